// A line for each player, under a line about the hand just played.

import { type Board, leadChange, type Row } from "../../core/board.ts";
import type { Sheet } from "../../core/sheet.ts";
import { gettext, pgettext } from "../../lib/language.ts";
import { load, save } from "../../lib/storage.js";
import { ordinal, signed } from "../../lib/words.ts";
import { halfEnteredScores } from "../../pad/draft.ts";
import { onlySeat } from "../../sync/own_seat.ts";
import { enter } from "../pad/scoring.ts";
import { Chip, classes, Icon } from "../parts.tsx";
import { draw, gamePath } from "../state.ts";

const SORT_KEY = "kings.sort";

interface Props {
  sheet: Sheet;
  board: Board;
}

export function Standings({ sheet, board }: Props) {
  const drafted = sheet.running ? halfEnteredScores(sheet) : [];
  const only = onlySeat(sheet);
  return (
    <>
      <p class="news">
        <News sheet={sheet} board={board} isDrafted={drafted.length > 0} />
      </p>
      <ol
        id="standings"
        class={classes("standings", board.rows.length > 6 && "crowded")}
        aria-label={gettext("Standings")}
      >
        {(load(SORT_KEY)?.byPlace ? board.ranked : board.rows).map((row) => (
          <li key={row.number} id={`row-${row.number}`} class={classes(row.place === 1 && "first")}>
            <span class="badge">
              <Chip of={row} crowned={row.place === 1} />
              {sheet.running && row.deals && <b class="dealer">{pgettext("a badge", "Dealer")}</b>}
            </span>{" "}
            <Name sheet={sheet} board={board} row={row} />{" "}
            <span class="score">
              <b class="total">{row.total}</b>{" "}
              {drafted.length ? (
                <Last {...drafted.find(({ seat }) => seat === row.number)} pending />
              ) : (
                <Last points={row.last ?? undefined} counted={row.last_counted ?? 0} />
              )}
            </span>{" "}
            {sheet.editable && sheet.running && (
              <button
                type="button"
                class="button"
                aria-label={gettext("%(name)s went out", { name: row.name })}
                disabled={!row.plays || (only && only.number !== row.number)}
                onClick={() => enter(row.number)}
              >
                {pgettext("went out", "Out")}
              </button>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

function News({ sheet, board, isDrafted }: Props & { isDrafted: boolean }) {
  const [leader] = board.ranked;
  if (isDrafted || board.counting)
    return (
      <b>
        {isDrafted
          ? gettext("Hand %(hand)s is half entered.", { hand: board.hand })
          : gettext("Hand %(hand)s is being counted.", { hand: board.hand })}
      </b>
    );
  if (!board.played) {
    const [before, button, after] = gettext("Tap <b>Out</b> beside whoever goes out.").split(/<\/?b>/);
    return (
      sheet.editable &&
      sheet.running && (
        <span>
          {before}
          <b>{button}</b>
          {after} {gettext("A wild can stand in for any other card.")}
        </span>
      )
    );
  }
  const name = leader.label;
  const lead = {
    takes: gettext("%(name)s takes the lead.", { name }),
    keeps: gettext("%(name)s keeps the lead.", { name }),
    has: gettext("%(name)s has the lead.", { name }),
  };
  return (
    <>
      <Icon name="tick" />
      <span>
        <b>{gettext("Hand %(hand)s scored.", { hand: board.played })}</b>{" "}
        {board.leaders.length > 1 ? gettext("The lead is shared.") : lead[leadChange(sheet, leader)]}
      </span>
    </>
  );
}

/** A player's name and place, which open their card. */
function Name({ sheet, board, row }: Props & { row: Row }) {
  const letters = [...row.name].length;
  const isShortened = letters > 22 || (letters > 13 && board.rows.length > 6);
  return (
    <a class={classes("who", letters > 13 && "long")} href={gamePath(`seats/${row.number}/`)}>
      {isShortened && (
        <b class="short" aria-hidden="true">
          {row.label}
        </b>
      )}
      <b class={classes(isShortened && "unseen")}>{row.name}</b>{" "}
      <small>
        <Place sheet={sheet} board={board} row={row} />
      </small>
    </a>
  );
}

function Place({ sheet, board, row }: Props & { row: Row }) {
  if (row.arrives_at) return gettext("Plays from hand %(hand)s", { hand: row.arrives_at });
  if (row.last_hand)
    return row.plays && !board.finished
      ? gettext("Leaves after hand %(hand)s", { hand: row.last_hand })
      : gettext("Left after hand %(hand)s", { hand: row.last_hand });
  if (board.counting && sheet.running && row.last === null) return gettext("still to score");
  const [move, moved] =
    row.moved > 0
      ? ["up", pgettext("in the standings", "up")]
      : ["down", pgettext("in the standings", "down")];
  const gap = row.gap ? gettext("%(gap)s behind", { gap: row.gap }) : gettext("Leading");
  return (
    row.place && (
      <>
        <b>{ordinal(row.place)}</b> {row.moved !== 0 && <i class={move} role="img" aria-label={moved} />}
        {!board.counting && ` · ${gap}`}
      </>
    )
  );
}

/** What the latest hand added to a player's total. `points` are those of their cards, or null if uncounted. */
function Last({
  points,
  counted = 0,
  pending,
}: {
  points?: number | null;
  counted?: number;
  pending?: boolean;
}) {
  return (
    points !== undefined && (
      <span class={classes("last", pending ? "pending" : !points && "out")}>
        {points !== 0
          ? signed(counted)
          : counted
            ? gettext("out, %(points)s", { points: signed(counted) })
            : pgettext("a player", "went out")}
        {pending && <span class="unseen">, {gettext("not saved yet")}</span>}
      </span>
    )
  );
}

export function SortButton() {
  const byPlace = !!load(SORT_KEY)?.byPlace;
  const toggle = () => {
    save(SORT_KEY, { version: 1, byPlace: !byPlace });
    draw();
  };
  return (
    <button
      type="button"
      class="button"
      id="sort"
      aria-label={gettext("Sort by place")}
      aria-pressed={byPlace}
      onClick={toggle}
    >
      <Icon name="sort" />
      <span>{gettext("Sort")}</span>
    </button>
  );
}
