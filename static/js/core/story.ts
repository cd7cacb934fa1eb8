// The one thing most worth saying about a finished game.
import type { Board } from "./board.ts";
import { plays, type Sheet } from "./sheet.ts";
import type { Seat } from "./types.ts";

const BIG_COMEBACK = 30;
const CLOSE_FINISH = 5;

/** Return a finished game's summary, in one line. */
export function story(sheet: Sheet, { ranked, leaders }: Board) {
  const [first, second] = ranked;
  const winner = sheet.seat(first.number) as Seat;
  const hands = sheet.hands.slice(0, sheet.last);
  // As in the records, only those who played every hand count as having been ahead.
  const rivals = sheet.seats.filter((seat) => hands.every((hand) => plays(seat, hand)));
  const behind = (others: typeof rivals, hand: number) =>
    sheet.total(winner, hand) - Math.min(...others.map((seat) => sheet.total(seat, hand)));
  const comeback = rivals.includes(winner) ? Math.max(...hands.map((hand) => behind(rivals, hand))) : 0;
  const leads = (hand: number) => plays(winner, hand) && behind(sheet.playing(hand), hand) <= 0;
  const since = Math.max(0, ...hands.filter((hand) => !leads(hand))) + 1;
  const margin = second.total - first.total;
  const { name } = first;
  if (sheet.tieWinner) return `${name} finished level on ${first.total}, and won the tie-break`;
  if (leaders.length > 1) return `Dead level on ${first.total} after the last hand`;
  if (comeback >= BIG_COMEBACK) return `${name} came from ${comeback} behind to win by ${margin}`;
  if (margin <= CLOSE_FINISH) return `A close one: ${name} beat ${second.name} by just ${margin}`;
  if (since === 1) return `${name} was never behind, and won by ${margin}`;
  if (since === sheet.last) return `${name} took the lead on the last hand, to win by ${margin}`;
  return `${name} led from hand ${since} on, and won by ${margin}`;
}
