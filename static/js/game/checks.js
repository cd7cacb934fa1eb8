// Checks a hand before it is sent, so that slips are caught with no connection too. The server checks
// everything again.
import { deckDoubts } from "../core/deck_checks.js";
import { isBlank, pointsOf } from "./draft.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("../core/sheet.js").Sheet} Sheet
 * @typedef {import("../core/deck_checks.js").Doubt & {typed?: string, message?: string}} Problem
 */

/**
 * Return the problem with one player's entry if it is not a valid score, or else null.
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
 * Return the first reason why the hand cannot be saved, or null.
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
 * Return what looks unlikely about the hand, for the players to confirm before it is saved.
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
 * Return whether a new hand has exactly the scores of the hand before.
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
 * Return every score that the hand would have once the draft is saved, other phones' included.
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
