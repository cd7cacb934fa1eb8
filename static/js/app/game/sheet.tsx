// The score sheet. One that is too wide is split into several tables, so that no column is cut off.

import type { Row } from "../../core/board.ts";
import type { Sheet } from "../../core/sheet.ts";
import { sheetLines } from "../../core/sheet_lines.ts";
import { describeAdjustments } from "../../core/wording.ts";
import { remSize } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/language.ts";
import { dayInWords } from "../../lib/words.ts";
import { correct } from "../pad/scoring.ts";
import { Chip, classes } from "../parts.tsx";
import { gamePath } from "../state.ts";

const MOST_COLUMNS = 8;

type Cell = ReturnType<typeof sheetLines>[number]["cells"][number];

export function ScoreSheet({ sheet, rows }: { sheet: Sheet; rows: Row[] }) {
  const running = location.search.includes("totals=running");
  const size = Math.ceil(rows.length / Math.ceil(rows.length / columnsThatFit(sheet)));
  const choice = (name: string, query: string, chosen: boolean) => (
    <a class="button" href={location.pathname + query} data-replace aria-current={chosen || undefined}>
      {name}
    </a>
  );
  return (
    <section id="sheet" class="sheet" aria-label={gettext("Score sheet")}>
      <div class="switch">
        {choice(gettext("Per hand"), "", !running)}
        {choice(gettext("Running totals"), "?totals=running", running)}
      </div>
      {rows.map(
        (_, at) =>
          at % size === 0 && <Table sheet={sheet} columns={rows.slice(at, at + size)} running={running} />,
      )}
      <AdjustmentNotes sheet={sheet} />
      <p class="legend">
        <i class="out">{sheet.rules.going_out ?? 0}</i> {pgettext("a player", "went out")} <i class="dealt" />{" "}
        {pgettext("a player", "dealt")}
        {sheet.game.scorer && (
          <span>
            {sheet.game.closed
              ? gettext("This game has closed, so only the owner can correct it")
              : gettext("Tap a score to correct it")}
          </span>
        )}
        {!sheet.finished && <span>{dayInWords(sheet.game.day)}</span>}
      </p>
    </section>
  );
}

/** A line for each score that the sheet marks with a star. */
function AdjustmentNotes({ sheet }: { sheet: Sheet }) {
  const notes = sheetLines(sheet).flatMap(({ hand, cells }) =>
    cells
      .filter((cell) => cell.adjustments.length)
      .map((cell) => (
        <li>
          {gettext("Hand %(hand)s", { hand })}, <bdi>{cell.name}</bdi>:{" "}
          {describeAdjustments(cell.adjustments)}
        </li>
      )),
  );
  return (
    notes.length > 0 && (
      <ul class="adjustment-notes" aria-label={gettext("Bonuses and penalties")}>
        {notes}
      </ul>
    )
  );
}

/** Return how many columns fit side by side, by the widths in sheet.css. Seven or more have smaller type. */
function columnsThatFit(sheet: Sheet) {
  const digits = Math.max(3, ...sheet.seats.map((seat) => String(sheet.total(seat)).length));
  const rem = remSize();
  const rems = (Math.min(innerWidth, 560) - 2.6 * Math.min(rem, 22)) / rem;
  const crowded = Math.min(Math.floor(rems / Math.max(2.15, 0.53 * digits)), MOST_COLUMNS);
  const seats = sheet.seats.length;
  // The smaller type is only used if each of the equal tables really gets seven columns.
  if (crowded > 6 && Math.floor(seats / Math.ceil(seats / crowded)) > 6) return crowded;
  return Math.max(2, Math.min(6, Math.floor(rems / (0.68 * digits + 0.1))));
}

function Table({ sheet, columns, running }: { sheet: Sheet; columns: Row[]; running: boolean }) {
  const seats = columns.flatMap(({ number }) => sheet.seat(number) ?? []);
  const scorer = sheet.editable;
  return (
    <table class={classes("grid", columns.length > 6 && "crowded")}>
      <thead>
        <tr>
          <th scope="col">
            {gettext("Hand")}
            <br />
            {pgettext("a column", "Wild")}
          </th>
          {columns.map((column) => (
            <th scope="col">
              <Chip of={column} />
              <span class="heading" aria-hidden="true">
                {column.heading}
              </span>
              <span class="unseen">{column.name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.some((seat) => seat.first_hand > 1 || sheet.total(seat, 0) !== 0) && (
          <tr class="starts">
            <th scope="row">{pgettext("of a game", "Start")}</th>
            {columns.map(({ start, number, name }) => (
              <td>
                {start && scorer ? (
                  <a
                    href={gamePath(`people/?open=${number}`)}
                    aria-label={gettext("%(name)s started on %(points)s", { name, points: start })}
                  >
                    {start}
                  </a>
                ) : (
                  start || ""
                )}
              </td>
            ))}
          </tr>
        )}
        {sheetLines(sheet, seats).map(({ hand, wild, multiplier, cells }) => (
          <tr>
            <th scope="row">
              {hand} <i>{wild}</i>
              {multiplier > 1 && <b class="times">×{multiplier}</b>}
            </th>
            {cells.map((cell) => (
              <Score hand={hand} cell={cell} running={running} scorer={scorer} />
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{gettext("Total")}</th>
          {columns.map(({ number, total }) => (
            <td id={`total-${number}`}>{total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Score({
  hand,
  cell,
  running,
  scorer,
}: {
  hand: number;
  cell: Cell;
  running: boolean;
  scorer: boolean;
}) {
  if (!cell.plays)
    return (
      <td class="absent">
        {cell.caught_up > 0 ? `+${cell.caught_up}` : cell.caught_up || ""}
        <span class="unseen"> {gettext("not playing")}</span>
      </td>
    );
  const shown = running ? cell.total : cell.counted;
  const extra = describeAdjustments(cell.adjustments);
  const label = [
    gettext("%(name)s, hand %(hand)s: %(points)s", { name: cell.name, hand, points: shown ?? "" }),
    !cell.points && pgettext("score", "out"),
    extra && gettext("with %(adjustments)s", { adjustments: extra }),
    cell.dealt && pgettext("a player", "dealt"),
  ]
    .filter(Boolean)
    .join(", ");
  const openPad = (event: Event) => {
    event.preventDefault();
    correct(hand, cell.seat);
  };
  return (
    <td class={classes(cell.points === 0 && "out", cell.dealt && "dealt", extra && "adjusted")}>
      {cell.points === null ? null : scorer ? (
        <a href={gamePath(`plain/${hand}/`)} aria-label={label} onClick={openPad}>
          {shown}
        </a>
      ) : (
        shown
      )}
    </td>
  );
}
