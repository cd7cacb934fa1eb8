// Games in the JSON export's format (docs/files.md), so that they can be imported if they never arrive.

/** @typedef {import("./sheet.js").Sheet} Sheet */

/**
 * Return the contents of a JSON export of these games, with their waiting hands.
 * @param {import("./projection.js").Projection[]} projections
 */
export function exportOf(projections) {
  return { format: 1, games: projections.map(gameOf) };
}

/**
 * Return one game in the export's format.
 * @param {import("./projection.js").Projection} projection
 */
function gameOf({ sheet, parked }) {
  const { uid, day, title, stopped, rules } = sheet.game;
  return {
    id: uid,
    date: day,
    title,
    // An import refuses a hand that follows an unfinished one, so these go along as text.
    note: parked
      .map(
        ({ hand, entries }) =>
          `${hand}: ${entries.map(({ name, points }) => `${name} ${points}`).join(", ")}`,
      )
      .join("\n"),
    stopped,
    players: sheet.seats.map((seat) => seat.name),
    totals: byName(sheet, (seat) => sheet.total(seat)),
    rules: rules.stored,
    preset: rules.preset,
    rules_name: rules.saved_as,
    seats: byName(sheet, (seat) => ({
      first_hand: seat.first_hand,
      last_hand: seat.last_hand,
      starting_points: sheet.total(seat, 0),
      starts_level: seat.starting_points === null,
      breaks: seat.breaks,
    })),
    hands: sheet.hands
      .filter((hand) => sheet.hasScores(hand))
      .map((hand) => ({
        number: hand,
        dealer: sheet.dealer(hand).name,
        scores: byName(sheet, (seat) => sheet.points(hand, seat) ?? undefined),
        cards: byName(sheet, (seat) => sheet.cards(hand, seat).join(" ") || undefined),
      })),
    next_dealers: sheet.hasScores(sheet.hand) ? {} : { [sheet.hand]: sheet.dealer(sheet.hand).name },
  };
}

/**
 * Return an object that maps each player's name to `value(seat)`.
 * @param {Sheet} sheet
 * @param {(seat: import("./types.js").Seat) => unknown} value
 */
function byName(sheet, value) {
  return Object.fromEntries(sheet.seats.map((seat) => [seat.name, value(seat)]));
}
