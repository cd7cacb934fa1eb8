// The figures that the scoreboard shows. Mirrors scorekeeper/views/game/board.py, which explains each field.

import { plays, type Sheet } from "./sheet.ts";
import type { Seat } from "./types.ts";

export type Row = ReturnType<typeof row>;
export type Board = ReturnType<typeof board>;

/** Return the current hand and the standings. */
export function board(sheet: Sheet) {
  const { hand, played, rules } = sheet;
  const { wild, dealt } = rules.hands[hand - 1];
  const rows = sheet.seats.map((seat) => row(sheet, seat));
  const left = (each: Row) => Number(!sheet.contenders.some(({ number }) => number === each.number));
  const ranked = [...rows].sort((a, b) => left(a) - left(b) || (a.place ?? 0) - (b.place ?? 0));
  return {
    hand,
    hands: sheet.hands.length,
    played,
    finished: sheet.finished,
    counting: counting(sheet),
    wild,
    wilds: rules.cards.find((card) => card.rank === wild)?.plural ?? "",
    multiplier: sheet.multiplier(hand),
    dealt,
    takes: rules.dealer_takes_extra ? dealt + 1 : null,
    dealer: sheet.dealer(hand).label,
    rows,
    ranked,
    leaders: ranked.filter((each) => each.place === 1).map((each) => each.name),
    tie_broken: !!sheet.tieWinner,
  };
}

/** Return what the last whole hand did for the only leader. One who is ahead by another's leaving just "has" it. */
export function leadChange(sheet: Sheet, leader: Row): "takes" | "keeps" | "has" {
  const { played } = sheet;
  const led = (hand: number) =>
    sheet.playing(hand).every((seat) => sheet.total(seat, hand) >= sheet.totals[leader.number][hand]);
  if (!led(played)) return "has";
  if (played === 1 || leader.moved > 0) return "takes";
  return led(played - 1) ? "keeps" : "has";
}

/** Return whether some, but not all, of the current hand's scores are in. */
function counting(sheet: Sheet) {
  return !sheet.finished && sheet.hasScores(sheet.hand);
}

/** Return one player's line in the standings. */
function row(sheet: Sheet, seat: Seat) {
  const { hand, played } = sheet;
  const { number, name, label, heading, colour, mark } = seat;
  const rivals = sheet.contenders;
  const stays = rivals.includes(seat);
  const byTotal = stays && played ? place(sheet, seat, played, rivals) : null;
  const now = byTotal === 1 && (sheet.tieWinner ?? seat) !== seat ? 2 : byTotal;
  const latest = counting(sheet) ? hand : played;
  const own = sheet.hands.filter((each) => each <= sheet.last && plays(seat, each));
  // Among the same rivals, so that nobody is said to rise when another leaves.
  const stayers = rivals.filter((rival) => plays(rival, played));
  const before = plays(seat, played) && plays(seat, played - 1) && place(sheet, seat, played - 1, stayers);
  return {
    number,
    name,
    label,
    heading,
    colour,
    mark,
    start: sheet.total(seat, 0),
    total: sheet.total(seat),
    place: now,
    gap: sheet.total(seat, played) - Math.min(...rivals.map((rival) => sheet.total(rival, played))),
    moved: before && now ? before - now : 0,
    last: sheet.points(latest, seat),
    last_counted: sheet.counted(latest, seat),
    plays: plays(seat, hand),
    deals: sheet.dealer(hand) === seat,
    arrives_at: plays(seat, hand) ? null : (own.find((each) => each > hand) ?? null),
    last_hand: stays ? null : (own[own.length - 1] ?? null),
  };
}

/** Return a player's place among `rivals` after a hand. */
function place(sheet: Sheet, seat: Seat, hand: number, rivals: Seat[]) {
  return 1 + rivals.filter((rival) => sheet.total(rival, hand) < sheet.total(seat, hand)).length;
}
