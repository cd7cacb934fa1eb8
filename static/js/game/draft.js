// A hand while it is being entered. It is stored after every key, so a reload loses nothing.
import { sum } from "../core/deck_checks.js";
import { forget, keysUnder, load, save } from "../lib/storage.js";
import { newCommandFields } from "../sync/queue.js";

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
 * @property {{id: string, order: number} | null} replaces the waiting hand that this is a second look at
 */

/**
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
 * Take on what has happened on other phones: seats that came and went, and scores for cells not yet touched.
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

/** @param {Draft} draft */
export function isStarted(draft) {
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

/** @param {Cell} cell */
export function hasPoints(cell) {
  return (!isBlank(cell) && !isOut(cell)) || cell.shown !== null;
}

/**
 * NaN if it is blank or not a score.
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
 * @param {Cell} cell
 * @param {string} text
 * @param {string[]} [cards]
 */
export function writeCell(cell, text, cards = []) {
  Object.assign(cell, { text, cards, touched: true });
}

/**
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

/**
 * @param {string} from a game's uid
 * @param {string} to the uid of the game that it turned out to be
 */
export function moveDrafts(from, to) {
  for (const draft of storedDrafts(from)) {
    storeDraft({ ...draft, game: to });
    forgetDraft(draft);
  }
}

/**
 * What has been entered for the current hand and not yet saved, if anything has.
 * @param {Sheet} sheet
 */
export function halfEnteredScores(sheet) {
  const draft = storedDrafts(sheet.game.uid).find(({ hand, replaces }) => hand === sheet.hand && !replaces);
  const cells = draft?.cells.filter((cell) => cell.touched && pointsOf(cell, sheet, sheet.hand) >= 0) ?? [];
  return cells.map((cell) => ({ seat: cell.seat, points: pointsOf(cell, sheet, sheet.hand) }));
}
