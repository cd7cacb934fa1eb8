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
  const left = (each: Row) => Number(each.last_hand !== null);
  const ranked = [...rows].sort((a, b) => left(a) - left(b) || (a.place ?? 0) - (b.place ?? 0));
  return {
    hand,
    hands: sheet.hands.length,
    played,
    finished: sheet.finished,
    counting: counting(sheet),
    wild,
    wilds: rules.cards.find((card) => card.rank === wild)?.plural ?? "",
    dealt,
    takes: rules.dealer_takes_extra ? dealt + 1 : null,
    dealer: sheet.dealer(hand).label,
    rows,
    ranked,
    leaders: ranked.filter((each) => each.place === 1).map((each) => each.name),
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
  const { number, name, label, heading, colour, mark, last_hand } = seat;
  const rivals = sheet.seats.filter((rival) => rival.last_hand === null);
  const now = place(sheet, seat, played, rivals);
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
    last: sheet.points(counting(sheet) ? hand : played, seat),
    plays: plays(seat, hand),
    deals: sheet.dealer(hand) === seat,
    arrives_at: plays(seat, hand)
      ? null
      : (sheet.hands.slice(hand).find((each) => plays(seat, each)) ?? null),
    last_hand,
  };
}

/** Return a player's place among `rivals` after a hand, or null if they have left or no hand is complete. */
function place(sheet: Sheet, seat: Seat, hand: number, rivals: Seat[]) {
  if (seat.last_hand !== null || hand < 1) return null;
  return 1 + rivals.filter((rival) => sheet.total(rival, hand) < sheet.total(seat, hand)).length;
}
