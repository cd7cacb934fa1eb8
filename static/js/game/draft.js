// A hand while it is being entered. It is stored after every key, so a reload loses nothing.
import { sum } from "../core/deck_checks.js";
import { forget, keysUnder, load, save } from "../lib/storage.js";
import { newCommandFields, uidAfterJoin } from "../sync/queue.js";

const PREFIX = "kings.draft.";

/**
 * @typedef {import("../core/sheet.js").Sheet} Sheet
 * @typedef {import("../core/types.js").HandCommand} HandCommand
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
 * @property {number[]} [stayed] leavers who turned out to have played it
 * @property {boolean} [overwrite] the next digit starts the score again, as in a spreadsheet
 * @property {boolean} open
 * @property {{id: string, order: number} | null} replaces the refused waiting hand that this draft edits
 */

/**
 * Return a draft of a hand with no cells yet: `updateFromSheet` adds them.
 * @param {Sheet} sheet
 * @param {number} hand
 * @param {number | null} only
 * @returns {Draft}
 */
export function newDraft(sheet, hand, only) {
  const game = sheet.game.uid;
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
 * Rebuild a draft's cells from the sheet's players and scores, keeping whatever has been typed.
 * @param {Draft} draft
 * @param {Sheet} sheet
 */
export function updateFromSheet(draft, sheet) {
  const seats = sheet
    .playing(draft.hand)
    .filter(({ number }) => number === (draft.only ?? number) && !draft.without.includes(number));
  // The game was deleted, or this phone's player has left. The server will say so.
  if (!seats.length) return;
  const touched = draft.cells.filter((cell) => cell.touched);
  const cells = seats.map((seat) => {
    const [shown, cards] = [sheet.points(draft.hand, seat), sheet.cards(draft.hand, seat)];
    const stored = { text: cards.length ? "" : String(shown ?? ""), cards, shown, touched: false };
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

/**
 * Return whether anything has been entered in a draft.
 * @param {Draft} draft
 */
export function isStarted(draft) {
  return draft.stuck || draft.cells.some((cell) => cell.touched);
}

/**
 * Return whether every player in the draft already had a score when it was opened.
 * @param {Draft} draft
 */
export function isCorrection(draft) {
  return draft.cells.every((cell) => cell.shown !== null);
}

/**
 * Return whether a cell has neither text nor cards.
 * @param {Cell} cell
 */
export function isBlank(cell) {
  return !cell.text && !cell.cards.length;
}

/**
 * Return whether a cell's score is 0, which means that its player went out.
 * @param {Cell} cell
 */
export function isOut(cell) {
  return /^0+$/.test(cell.text);
}

/**
 * Return whether a cell has an entry other than 0, or had a score when the pad opened.
 * @param {Cell} cell
 */
export function hasPoints(cell) {
  return (!isBlank(cell) && !isOut(cell)) || cell.shown !== null;
}

/**
 * Return the sum of a cell's cards or typed numbers, or NaN if it is blank or not a score.
 * @param {Cell} cell
 * @param {Sheet} sheet
 * @param {number} hand
 */
export function pointsOf(cell, sheet, hand) {
  if (cell.cards.length) return sum(cell.cards.map((rank) => sheet.value(hand, rank)));
  if (!/^\d+(\+\d+)*\+?$/.test(cell.text)) return Number.NaN;
  return sum(cell.text.split("+").map(Number));
}

/**
 * Set a cell's text and cards, and mark it as touched.
 * @param {Cell} cell
 * @param {string} text
 * @param {string[]} [cards]
 */
export function writeCell(cell, text, cards = []) {
  Object.assign(cell, { text, cards, touched: true });
}

/**
 * Give a seat 0 points, and clear anyone else's 0 unless `asWell`. With no seat, mark the hand as stuck.
 * @param {Draft} draft
 * @param {number | null} seat null for nobody
 * @param {boolean} asWell as those who are out already
 */
export function setWhoWentOut(draft, seat, asWell) {
  for (const cell of draft.cells) {
    if (cell.seat === seat) writeCell(cell, "0");
    else if (isOut(cell) && !(asWell && seat)) writeCell(cell, "");
  }
  draft.stuck = seat === null;
}

/**
 * Return the command that saves a draft.
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @param {boolean} confirmed
 * @returns {HandCommand}
 */
export function toCommand(draft, sheet, confirmed) {
  const { hand, stuck, without, stayed } = draft;
  const entries = draft.cells.map((cell) => ({
    seat: cell.seat,
    name: cell.name,
    points: pointsOf(cell, sheet, hand),
    cards: cell.touched ? cell.cards : [],
    shown: cell.shown,
  }));
  const command = newCommandFields(sheet.game);
  const order = draft.replaces?.order ?? command.order;
  return {
    ...command,
    order,
    hand,
    entries,
    stuck,
    confirmed,
    partial: draft.only !== null,
    without,
    stayed,
  };
}

/**
 * Return a draft that holds a waiting hand's scores, so that they can be edited.
 * @param {HandCommand} command
 * @param {Sheet} sheet
 * @returns {Draft}
 */
export function fromCommand(command, sheet) {
  const cells = command.entries.map(({ seat, name, points, cards, shown }) => {
    // A correction keeps the rest of its hand, if another phone has undone that meanwhile.
    const undone = points === shown && !sheet.game.scores[`${command.hand}:${seat}`];
    const touched = undone || points !== shown || cards.length > 0;
    return {
      seat,
      name,
      text: cards.length ? "" : String(points),
      cards,
      shown: undone ? null : shown,
      touched,
    };
  });
  return {
    ...newDraft(sheet, command.hand, command.partial ? cells[0].seat : null),
    cells,
    stuck: command.stuck,
    without: command.without,
    stayed: command.stayed,
  };
}

/**
 * Return the stored drafts of the game with that uid.
 * @param {string} game
 * @returns {Draft[]}
 */
export function storedDrafts(game) {
  return keysUnder(`${PREFIX}${game}.`)
    .map(load)
    .filter((draft) => draft?.version === 1);
}

/**
 * Store a draft, replacing any other of the same hand.
 * @param {Draft} draft
 * @returns {boolean} whether it will survive a reload
 */
export function storeDraft(draft) {
  return save(storageKey(draft), draft);
}

/**
 * Delete a stored draft.
 * @param {Draft} draft
 */
export function forgetDraft(draft) {
  forget(storageKey(draft));
}

/**
 * Return where a draft is stored. An open pad may still name a game that has since been joined into another.
 * @param {Draft} draft
 */
function storageKey({ game, hand }) {
  return `${PREFIX}${uidAfterJoin(game)}.${hand}`;
}

/**
 * Move a game's stored drafts to the game that it was joined into.
 * @param {string} from a game's uid
 * @param {string} to
 */
export function moveDrafts(from, to) {
  for (const draft of storedDrafts(from)) {
    storeDraft({ ...draft, game: to });
    forget(`${PREFIX}${from}.${draft.hand}`);
  }
}

/**
 * Return the seats and points that have been entered for the current hand but not saved.
 * @param {Sheet} sheet
 */
export function halfEnteredScores(sheet) {
  const draft = storedDrafts(sheet.game.uid).find(({ hand, replaces }) => hand === sheet.hand && !replaces);
  const cells = draft?.cells.filter((cell) => cell.touched && pointsOf(cell, sheet, sheet.hand) >= 0) ?? [];
  return cells.map((cell) => ({ seat: cell.seat, points: pointsOf(cell, sheet, sheet.hand) }));
}
