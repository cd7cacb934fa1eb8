// The pad's look at a hand before it is sent, so that slips are caught with no connection too.
// The server checks everything again.
import { deckDoubts } from "../core/deck_checks.js";
import { isBlank, pointsOf } from "./draft.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("../core/sheet.js").Sheet} Sheet
 * @typedef {import("../core/deck_checks.js").Doubt & {typed?: string, message?: string}} Problem
 */

/**
 * @param {import("./draft.js").Cell} cell
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @returns {Problem | null}
 */
export function checkCell(cell, draft, sheet) {
  const limit = sheet.rules.max_points;
  if (isBlank(cell) || pointsOf(cell, sheet, draft.hand) <= limit) return null;
  const absent = cell.cards.find((rank) => !sheet.value(draft.hand, rank));
  if (absent) return { kind: "no such card", who: [cell], typed: absent };
  return { kind: "unreadable", who: [cell], typed: cell.text, limit };
}

/**
 * Why the hand cannot be saved.
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @returns {Problem | null}
 */
export function findError(draft, sheet) {
  const bad = draft.cells.map((cell) => checkCell(cell, draft, sheet)).find(Boolean);
  if (bad) return bad;
  const missing = draft.cells.filter(isBlank);
  if (missing.length) return { kind: "missing", who: missing };
  const out = handScores(draft, sheet).filter((held) => held.points === 0);
  return out.length > 1 && !sheet.rules.last_turn ? { kind: "several out", who: out } : null;
}

/**
 * What to ask the table before saving.
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @returns {Problem[]}
 */
export function findDoubts(draft, sheet) {
  const held = handScores(draft, sheet);
  if (!held.some((each) => each.changed)) return [];
  const players = sheet.playing(draft.hand).filter(({ number }) => !draft.without.includes(number)).length;
  const stuck = held.length >= players && held.every((each) => each.points) && !draft.stuck;
  return [...deckDoubts(sheet, draft.hand, held, players), ...(stuck ? [{ kind: "stuck", who: [] }] : [])];
}

/**
 * Whether a new hand has the very scores of the one before.
 * @param {Draft} draft
 * @param {Sheet} sheet
 */
export function repeatsLastHand(draft, sheet) {
  const same = (/** @type {import("./draft.js").Cell} */ cell) =>
    cell.shown === null &&
    sheet.game.scores[`${draft.hand - 1}:${cell.seat}`]?.[0] === pointsOf(cell, sheet, draft.hand);
  return draft.only === null && draft.cells.every(same);
}

/**
 * The whole hand as it would stand, scores from other phones included.
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @returns {import("../core/deck_checks.js").HeldScore[]}
 */
function handScores({ hand, cells }, sheet) {
  return sheet.seats.flatMap((seat) => {
    const cell = cells.find((each) => each.seat === seat.number);
    const points = cell ? pointsOf(cell, sheet, hand) : sheet.points(hand, seat);
    const changed = !!cell?.touched && (points !== cell.shown || cell.cards.length > 0);
    const cards = cell?.cards ?? sheet.cards(hand, seat);
    return points === null ? [] : [{ seat: seat.number, name: seat.name, points, cards, changed }];
  });
}
