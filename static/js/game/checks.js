// The pad's look at a hand before it is sent, so that slips are caught with no connection too.
// The limits come from the server as data, and the server checks everything again.
import { isBlank, pointsOf } from "./draft.js";
import { joinNames } from "./state.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./state.js").Sheet} Sheet
 * @typedef {{message: string, seats: number[]}} Fault
 * @typedef {{seat: number, name: string, points: number, cards: string[], changed: boolean}} Held
 */

/**
 * @param {import("./draft.js").Cell} cell
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @returns {Fault | null}
 */
export function unreadable(cell, draft, sheet) {
  const { maxPoints, hands } = sheet.rules;
  if (isBlank(cell) || pointsOf(cell, hands[draft.hand - 1]) <= maxPoints) return null;
  const typed = cell.text || "That";
  return {
    message: `${cell.name}: ${typed} is not a score. Use a whole number up to ${maxPoints}.`,
    seats: [cell.seat],
  };
}

/**
 * Why the hand cannot be saved.
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @returns {Fault | null}
 */
export function fault(draft, sheet) {
  const bad = draft.cells.map((cell) => unreadable(cell, draft, sheet)).find(Boolean);
  if (bad) return bad;
  const missing = draft.cells.filter(isBlank);
  if (missing.length)
    return about(missing, missing.length > 1 ? "still need a score." : "still needs a score.");
  const out = table(draft, sheet).filter((held) => held.points === 0);
  return out.length > 1 ? about(out, `cannot ${out.length > 2 ? "all" : "both"} go out.`) : null;
}

/**
 * What to ask the table before saving, as one question.
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @returns {Fault | null}
 */
export function doubt(draft, sheet) {
  const hand = table(draft, sheet);
  if (!hand.some((held) => held.changed)) return null;
  const rules = sheet.rules.hands[draft.hand - 1];
  const alone = hand.flatMap((held) => (held.changed ? doubtAlone(held, rules, sheet.rules.cardsDealt) : []));
  const found =
    [alone, overdrawn(hand, sheet.rules), tooHighTogether(hand, rules)].find((some) => some.length) ?? [];
  const nobodyOut =
    hand.length + draft.without.length >= sheet.playing(draft.hand).length &&
    hand.every((held) => held.points);
  if (nobodyOut && !draft.stuck)
    found.push({ message: "Nobody went out, so this would be a stuck hand.", seats: [] });
  found.push(...secondOwnScore(draft, sheet));
  if (!found.length) return null;
  return { message: found.map((one) => one.message).join(" "), seats: found.flatMap((one) => one.seats) };
}

/**
 * The table may have dealt again while this hand still waits for someone's score.
 * @param {Draft} draft
 * @param {Sheet} sheet
 */
function secondOwnScore({ only, hand, cells }, sheet) {
  if (only === null || only !== sheet.state.me || cells[0].shown === null || sheet.isComplete(hand))
    return [];
  return [
    about(
      cells,
      `already has ${cells[0].shown} in hand ${hand}, which others have yet to finish. This replaces it.`,
    ),
  ];
}

/**
 * The whole hand as it would stand, scores from other phones included.
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @returns {Held[]}
 */
function table(draft, sheet) {
  return sheet.playing(draft.hand).flatMap((seat) => {
    const cell = draft.cells.find((one) => one.seat === seat.number);
    const score = cell
      ? { cards: cell.cards, points: pointsOf(cell, sheet.rules.hands[draft.hand - 1]) }
      : sheet.score(draft.hand, seat);
    const changed = !!cell?.touched && (score?.points !== cell.shown || cell.cards.length > 0);
    return score
      ? [{ seat: seat.number, name: seat.name, points: score.points, cards: score.cards, changed }]
      : [];
  });
}

/**
 * @param {Held} held
 * @param {import("./state.js").HandRules} rules
 * @param {number} cardsDealt
 */
function doubtAlone(held, { ceilings, holes }, cardsDealt) {
  const { points, cards } = held;
  if (cards.length > cardsDealt)
    return [about([held], `has ${cards.length} cards, but nobody holds more than ${cardsDealt}.`)];
  if (points > ceilings[0])
    return [about([held], `has ${points}, but the most this hand allows is ${ceilings[0]}.`)];
  return holes.includes(points)
    ? [about([held], `has ${points}, but no cards add up to that in this hand.`)]
    : [];
}

/**
 * @param {Held[]} hand
 * @param {import("./state.js").Rules} rules
 */
function overdrawn(hand, rules) {
  return rules.cards.flatMap(({ rank, plural, copies }) => {
    const holders = hand.filter((held) => held.cards.includes(rank));
    const count = holders.flatMap((held) => held.cards).filter((card) => card === rank).length;
    if (count <= copies || !holders.some((held) => held.changed)) return [];
    return [
      about(
        holders,
        `${holders.length > 1 ? "have" : "has"} ${count} ${plural}, but only ${copies} are in play.`,
      ),
    ];
  });
}

/**
 * @param {Held[]} hand
 * @param {import("./state.js").HandRules} rules
 */
function tooHighTogether(hand, { ceilings }) {
  const highest = [...hand].sort((a, b) => b.points - a.points);
  let together = 0;
  for (const [at, held] of highest.entries()) {
    together += held.points;
    if (together <= ceilings[at]) continue;
    const holders = highest.slice(0, at + 1);
    if (at === 0 || !holders.some((one) => one.changed)) break;
    return [about(holders, `have ${together} between them, but the cards allow ${ceilings[at]} at most.`)];
  }
  return [];
}

/**
 * @param {{seat: number, name: string}[]} people
 * @param {string} predicate
 * @returns {Fault}
 */
function about(people, predicate) {
  return {
    message: `${joinNames(people.map((one) => one.name))} ${predicate}`,
    seats: people.map((one) => one.seat),
  };
}
