// The figures that the scoreboard's templates show. Mirrors scorekeeper/views/game/board.py, which explains
// each field.
import { plays } from "./sheet.js";

export const MOST_COLUMNS = 8;

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {import("./types.js").Seat} Seat
 * @typedef {ReturnType<typeof row>} Row
 * @typedef {ReturnType<typeof board>} Board
 */

/**
 * Return everything that the scoreboard shows of a game: the current hand, the standings and the sheet.
 * @param {Sheet} sheet
 */
export function board(sheet, mostColumns = MOST_COLUMNS) {
  const { hand, played, rules } = sheet;
  const { wild, dealt } = rules.hands[hand - 1];
  const rows = sheet.seats.map((seat) => row(sheet, seat));
  const left = (/** @type {Row} */ each) => Number(each.last_hand !== null);
  const ranked = [...rows].sort((a, b) => left(a) - left(b) || (a.place ?? 0) - (b.place ?? 0));
  const size = Math.ceil(rows.length / Math.ceil(rows.length / mostColumns));
  return {
    hand,
    hands: sheet.hands.length,
    played,
    finished: sheet.finished,
    counting: counting(sheet),
    wild,
    wilds: rules.cards.find((card) => card.rank === wild)?.plural,
    dealt,
    takes: rules.dealer_takes_extra ? dealt + 1 : null,
    dealer: sheet.dealer(hand).label,
    order: rules.hands.map((each) => each.wild),
    rows,
    ranked,
    leaders: ranked.filter((each) => each.place === 1).map((each) => each.name),
    lead_changed: played === 1 || rows.some((each) => each.place === 1 && each.moved > 0),
    tables: rows.flatMap((_, at) =>
      at % size ? [] : [table(sheet, rows.slice(at, at + size), sheet.seats.slice(at, at + size))],
    ),
  };
}

/**
 * Return whether some, but not all, of the current hand's scores are in.
 * @param {Sheet} sheet
 */
function counting(sheet) {
  return !sheet.finished && sheet.hasScores(sheet.hand);
}

/**
 * Return one player's line in the standings.
 * @param {Sheet} sheet
 * @param {Seat} seat
 */
function row(sheet, seat) {
  const { hand, played } = sheet;
  const { number, name, label, heading, colour, mark, last_hand } = seat;
  const scores = sheet.hands.flatMap((each) => sheet.points(each, seat) ?? []);
  const rivals = sheet.seats.filter((rival) => rival.last_hand === null);
  const now = place(sheet, seat, played, rivals);
  const before =
    plays(seat, played) && plays(seat, played - 1) && place(sheet, seat, played - 1, sheet.playing(played));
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
    hands_won: scores.filter((points) => !points).length,
    worst: Math.max(0, ...scores),
  };
}

/**
 * Return a player's place among `rivals` after a hand, or null if they have left or no hand is complete.
 * @param {Sheet} sheet
 * @param {Seat} seat
 * @param {number} hand
 * @param {Seat[]} rivals
 */
function place(sheet, seat, hand, rivals) {
  if (seat.last_hand !== null || hand < 1) return null;
  return 1 + rivals.filter((rival) => sheet.total(rival, hand) < sheet.total(seat, hand)).length;
}

/**
 * Return the score sheet for some of the seats, with a line for each hand. A wide game needs several.
 * @param {Sheet} sheet
 * @param {Row[]} columns
 * @param {Seat[]} seats
 */
function table(sheet, columns, seats) {
  const lines = sheet.hands.map((hand) => {
    const dealer = hand <= sheet.hand && sheet.dealer(hand);
    const cells = seats.map((seat) => {
      const [points, total] = [sheet.points(hand, seat), sheet.total(seat, hand)];
      const caught_up = total - sheet.total(seat, hand - 1) - (points ?? 0);
      const { number, name } = seat;
      return {
        seat: number,
        name,
        plays: plays(seat, hand),
        points,
        total,
        dealt: dealer === seat,
        caught_up,
      };
    });
    return { hand, wild: sheet.rules.hands[hand - 1].wild, cells };
  });
  return {
    columns,
    lines,
    has_starts: seats.some((seat) => seat.first_hand > 1 || sheet.total(seat, 0) > 0),
  };
}
