// One player in this game: their gap, what they need in the last hand, and their record against the others.

import { useEffect, useState } from "preact/hooks";
import { type Board, board, type Row } from "../../core/board.ts";
import { neededToWin } from "../../core/last_hand.ts";
import type { Sheet } from "../../core/sheet.ts";
import type { Seat } from "../../core/types.ts";
import { parsePath, pathOf } from "../../lib/addresses.ts";
import { gettext, pgettext } from "../../lib/language.ts";
import { connection, request } from "../../lib/request.js";
import { joinNames, ordinal } from "../../lib/words.ts";
import { Chip, Empty } from "../parts.tsx";
import { app } from "../state.ts";
import { GamePage } from "./frame.tsx";

/** How often a player finished ahead of, level with and behind each other, by that other's id. */
type Meetings = Record<number, [ahead: number, level: number, behind: number]>;

export function PlayerCard({ sheet }: { sheet: Sheet }) {
  const seat = sheet.seat(Number(parsePath(location.pathname).rest.split("/")[1]));
  const shown = board(sheet);
  const row = shown.rows.find(({ number }) => number === seat?.number);
  if (!seat || !row)
    return (
      <GamePage title={gettext("Player")}>
        <Empty text={gettext("That player is no longer in this game.")} />
      </GamePage>
    );
  const needed = neededToWin(sheet, seat);
  return (
    <GamePage
      title={seat.name}
      subtitle={
        sheet.finished
          ? gettext("Game over")
          : gettext("Hand %(hand)s of %(hands)s", { hand: shown.hand, hands: shown.hands })
      }
    >
      <section class="panel player-card">
        <Chip of={seat} crowned={row.place === 1} />
        <p>
          {row.place && <b>{ordinal(row.place)}</b>} {gapInWords(shown, row)}
        </p>
        <b class="total">{row.total}</b>
      </section>
      {needed && (
        <section class="felt needed">
          <h2>{gettext("To win")}</h2>
          <p>{needed}</p>
        </section>
      )}
      {sheet.running && sheet.rules.ends_at && !row.last_hand && row.total < sheet.rules.ends_at && (
        <p class="hint">
          {gettext("The game ends when a total reaches %(total)s. %(name)s is %(points)s short of that.", {
            total: sheet.rules.ends_at,
            name: seat.name,
            points: sheet.rules.ends_at - row.total,
          })}
        </p>
      )}
      {sheet.game.scorer && <Record key={seat.number} sheet={sheet} seat={seat} />}
    </GamePage>
  );
}

function gapInWords({ ranked, leaders, finished, tie_broken }: Board, row: Row) {
  if (row.last_hand) return gettext("Their last hand is hand %(hand)s", { hand: row.last_hand });
  if (!row.place)
    return finished
      ? gettext("The game ended before their first hand")
      : gettext("No hand has been scored yet");
  if (tie_broken && !row.gap)
    return row.place === 1 ? gettext("Won the tie-break") : gettext("Lost the tie-break");
  if (row.gap) return gettext("%(points)s behind %(names)s", { points: row.gap, names: joinNames(leaders) });
  if (leaders.length > 1)
    return gettext("Level with %(names)s", { names: joinNames(leaders.filter((name) => name !== row.name)) });
  return gettext("%(points)s ahead of %(name)s", { points: ranked[1].gap, name: ranked[1].name });
}

function Record({ sheet, seat }: { sheet: Sheet; seat: Seat }) {
  const [meetings, setMeetings] = useState<Meetings | null | undefined>(seat.player ? undefined : {});
  const path = `${pathOf(app.key)}players/${seat.player}/`;
  useEffect(() => {
    if (seat.player)
      request(`${path}rivals/`).then(({ status, data }) => setMeetings(status === 200 ? data : null));
  }, [seat.player, connection.offline]);
  if (meetings === undefined) return null;
  if (!meetings) return <p class="hint">{gettext("Their record against the others needs the server.")}</p>;
  return (
    <section class="stack against">
      <h2>{gettext("Against the others here")}</h2>
      <div class="panel">
        <table class="night">
          <thead>
            <tr>
              {[
                gettext("Finished games"),
                gettext("Ahead"),
                pgettext("with a rival", "Level"),
                gettext("Behind"),
              ].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.seats
              .filter((other) => other !== seat)
              .map((other) => (
                <tr>
                  <th scope="row">
                    <span>
                      <Chip of={other} />
                      <bdi>{other.label}</bdi>
                    </span>
                  </th>
                  {(meetings[other.player ?? 0] ?? [0, 0, 0]).map((games) => (
                    <td>{games}</td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
