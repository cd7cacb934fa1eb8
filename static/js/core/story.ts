// The one thing most worth saying about a finished game.

import { gettext } from "../lib/language.ts";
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
  if (sheet.tieWinner)
    return gettext("%(name)s finished level on %(total)s, and won the tie-break", {
      name,
      total: first.total,
    });
  if (leaders.length > 1)
    return gettext("Dead level on %(total)s after the last hand", { total: first.total });
  if (comeback >= BIG_COMEBACK)
    return gettext("%(name)s came from %(behind)s behind to win by %(margin)s", {
      name,
      behind: comeback,
      margin,
    });
  if (margin <= CLOSE_FINISH)
    return gettext("A close one: %(name)s beat %(second)s by just %(margin)s", {
      name,
      second: second.name,
      margin,
    });
  if (since === 1) return gettext("%(name)s was never behind, and won by %(margin)s", { name, margin });
  if (since === sheet.last)
    return gettext("%(name)s took the lead on the last hand, to win by %(margin)s", { name, margin });
  return gettext("%(name)s led from hand %(hand)s on, and won by %(margin)s", { name, hand: since, margin });
}
