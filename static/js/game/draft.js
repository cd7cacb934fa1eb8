// A hand while it is being entered. It is stored after every key, so a reload loses nothing.
import { newRequestKey } from "../lib/request.js";
import { forget, keysUnder, load, save } from "../lib/storage.js";
import { nextOrder } from "./outbox.js";

const PREFIX = "kings.draft.";

/**
 * @typedef {import("./state.js").Sheet} Sheet
 * @typedef {import("./state.js").HandRules} HandRules
 *
 * @typedef {object} Cell
 * @property {number} seat
 * @property {string} name
 * @property {string} text as typed; empty when cards were tapped
 * @property {string[]} cards
 * @property {number | null} shown the points that the pad began with
 * @property {boolean} touched
 *
 * @typedef {object} Draft A stored format: later releases must go on reading version 1.
 * @property {1} version
 * @property {string} game
 * @property {number} hand
 * @property {Cell[]} cells in seat order
 * @property {number} selected a seat
 * @property {boolean} stuck
 * @property {number | null} only the one seat being entered, on a player's own phone
 * @property {number[]} without joiners who turned out to have missed this hand
 * @property {boolean} open
 * @property {{id: string, order: number} | null} replaces the waiting hand that this is a second look at
 */

/**
 * @param {Sheet} sheet
 * @param {number} hand
 * @param {number | null} only
 * @returns {Draft}
 */
export function newDraft(sheet, hand, only) {
  const game = sheet.state.uid;
  return {
    version: 1,
    game,
    hand,
    cells: [],
    selected: 0,
    stuck: sheet.isStuck(hand),
    only,
    without: [],
    open: false,
    replaces: null,
  };
}

/**
 * Take on what has happened on other phones: seats that came and went, and scores for cells not yet touched.
 * @param {Draft} draft
 * @param {Sheet} sheet
 */
export function catchUp(draft, sheet) {
  const seats = sheet
    .playing(draft.hand)
    .filter(({ number }) => number === (draft.only ?? number) && !draft.without.includes(number));
  // The game was deleted, or this phone's player has left. The server will say so.
  if (!seats.length) return;
  const touched = draft.cells.filter((cell) => cell.touched);
  const cells = seats.map((seat) => {
    const score = sheet.score(draft.hand, seat);
    const text = score && !score.cards.length ? String(score.points) : "";
    const stored = { text, cards: [...(score?.cards ?? [])], shown: score?.points ?? null, touched: false };
    return {
      ...stored,
      ...touched.find((cell) => cell.seat === seat.number),
      seat: seat.number,
      name: seat.name,
    };
  });
  const orphans = touched.filter(
    (cell) => !isBlank(cell) && !seats.some((seat) => seat.number === cell.seat),
  );
  draft.cells = [...cells, ...orphans];
}

/** @param {Draft} draft */
export function isBegun(draft) {
  return draft.stuck || draft.cells.some((cell) => cell.touched);
}

/** @param {Draft} draft */
export function isCorrection(draft) {
  return draft.cells.every((cell) => cell.shown !== null);
}

/** @param {Cell} cell */
export function isBlank(cell) {
  return !cell.text && !cell.cards.length;
}

/** @param {Cell} cell */
export function isOut(cell) {
  return /^0+$/.test(cell.text);
}

/**
 * NaN if it is blank or not a score.
 * @param {Cell} cell
 * @param {HandRules} rules
 */
export function pointsOf(cell, rules) {
  if (cell.cards.length) return cell.cards.reduce((sum, rank) => sum + rules.values[rank], 0);
  if (!/^\d+(\+\d+)*\+?$/.test(cell.text)) return Number.NaN;
  return cell.text.split("+").reduce((sum, part) => sum + Number(part), 0);
}

/**
 * @param {Cell} cell
 * @param {string} text
 * @param {string[]} [cards]
 */
export function write(cell, text, cards = []) {
  Object.assign(cell, { text, cards, touched: true });
}

/**
 * @param {Draft} draft
 * @param {number | null} seat null for nobody
 */
export function sayWhoWentOut(draft, seat) {
  for (const cell of draft.cells) {
    if (cell.seat === seat) write(cell, "0");
    else if (isOut(cell)) write(cell, "");
  }
  draft.stuck = seat === null;
}

/**
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @param {boolean} confirmed
 * @returns {import("./outbox.js").WaitingHand}
 */
export function toWaitingHand(draft, sheet, confirmed) {
  const { game, hand, stuck, without } = draft;
  const entries = draft.cells.map((cell) => ({
    seat: cell.seat,
    name: cell.name,
    points: pointsOf(cell, sheet.rules.hands[hand - 1]),
    cards: cell.touched ? cell.cards : [],
    shown: cell.shown,
  }));
  const order = draft.replaces?.order ?? nextOrder(game);
  const partial = draft.only !== null;
  return {
    version: 1,
    id: newRequestKey(),
    game,
    path: sheet.state.path,
    order,
    hand,
    entries,
    stuck,
    confirmed,
    partial,
    without,
  };
}

/**
 * @param {import("./outbox.js").WaitingHand} waiting
 * @param {Sheet} sheet
 * @returns {Draft}
 */
export function fromWaitingHand(waiting, sheet) {
  const cells = waiting.entries.map(({ seat, name, points, cards, shown }) => {
    const touched = points !== shown || cards.length > 0;
    return { seat, name, text: cards.length ? "" : String(points), cards, shown, touched };
  });
  return {
    ...newDraft(sheet, waiting.hand, waiting.partial ? cells[0].seat : null),
    cells,
    stuck: waiting.stuck,
    without: waiting.without,
  };
}

/**
 * @param {string} game
 * @returns {Draft[]}
 */
export function storedDrafts(game) {
  return keysUnder(`${PREFIX}${game}.`)
    .map(load)
    .filter((draft) => draft?.version === 1);
}

/**
 * @param {Draft} draft
 * @returns {boolean} whether it will survive a reload
 */
export function storeDraft(draft) {
  return save(`${PREFIX}${draft.game}.${draft.hand}`, draft);
}

/** @param {Draft} draft */
export function forgetDraft(draft) {
  forget(`${PREFIX}${draft.game}.${draft.hand}`);
}
