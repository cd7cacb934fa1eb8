// The one thing most worth saying about a finished game.
import { plays } from "./sheet.js";

const BIG_COMEBACK = 30;
const CLOSE_FINISH = 5;

/**
 * Return the facts for a finished game's one-line summary. `kind` names a sentence in
 * templates/game/_story.html.
 * @param {import("./sheet.js").Sheet} sheet
 * @param {import("./board.js").Board} board
 */
export function story(sheet, { ranked, leaders }) {
  const [first, second] = ranked;
  const winner = /** @type {import("./types.js").Seat} */ (sheet.seat(first.number));
  // As in the records, only those who played every hand count as having been ahead.
  const rivals = sheet.seats.filter((seat) => sheet.hands.every((hand) => plays(seat, hand)));
  const behind = (/** @type {typeof rivals} */ others, /** @type {number} */ hand) =>
    sheet.total(winner, hand) - Math.min(...others.map((seat) => sheet.total(seat, hand)));
  const comeback = rivals.includes(winner) ? Math.max(...sheet.hands.map((hand) => behind(rivals, hand))) : 0;
  const leads = (/** @type {number} */ hand) => plays(winner, hand) && behind(sheet.playing(hand), hand) <= 0;
  const since = Math.max(0, ...sheet.hands.filter((hand) => !leads(hand))) + 1;
  const margin = second.total - first.total;
  const kinds = {
    tie: leaders.length > 1,
    comeback: comeback >= BIG_COMEBACK,
    close: margin <= CLOSE_FINISH,
    throughout: since === 1,
    "last hand": since === sheet.hands.length,
    "took the lead": true,
  };
  const kind = Object.entries(kinds).find(([, holds]) => holds)?.[0];
  return { kind, name: first.name, runner_up: second.name, total: first.total, margin, comeback, since };
}
