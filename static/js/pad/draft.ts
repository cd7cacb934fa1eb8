// A hand while it is being entered. It is stored after every key, so a reload loses nothing.
import { sum } from "../core/deck_checks.ts";
import { netPoints, type Sheet } from "../core/sheet.ts";
import type { Adjusted, HandCommand } from "../core/types.ts";
import { forget, keysUnder, load, save } from "../lib/storage.js";
import { newCommandFields } from "../sync/queue.ts";

const PREFIX = "kings.draft.";

export interface Cell extends Adjusted {
  seat: number;
  name: string;
  /** As typed; empty when cards were tapped. */
  text: string;
  cards: string[];
  /** The points that the pad began with. */
  shown: number | null;
  touched: boolean;
}

/** A stored format: later releases must go on reading version 1. */
export interface Draft {
  version: 1;
  game: string;
  hand: number;
  /** In seat order. */
  cells: Cell[];
  /** A seat. */
  selected: number;
  stuck: boolean;
  /** The one seat being entered, on a player's own phone. */
  only: number | null;
  /** Joiners who turned out to have missed this hand, and leavers who turned out to have played it. */
  without: number[];
  stayed?: number[];
  /** The next digit starts the score again, as in a spreadsheet. */
  overwrite?: boolean;
  /** The bonus or penalty that is being typed for the selected player. */
  adjusting?: { bonus: boolean; points: string; reason: string };
  open: boolean;
  /** The refused waiting hand that this draft edits. */
  replaces: { id: string; order: number } | null;
}

/** Return a draft of a hand with no cells yet: `updateFromSheet` adds them. */
export function newDraft(sheet: Sheet, hand: number, only: number | null): Draft {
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

/** Rebuild a draft's cells from the sheet's players and scores, keeping whatever has been typed. */
export function updateFromSheet(draft: Draft, sheet: Sheet) {
  const seats = sheet
    .playing(draft.hand)
    .filter(({ number }) => number === (draft.only ?? number) && !draft.without.includes(number));
  // The game was deleted, or this phone's player has left. The server will say so.
  if (!seats.length) return;
  const touched = draft.cells.filter((cell) => cell.touched);
  const cells = seats.map((seat) => {
    const [shown, cards] = [sheet.points(draft.hand, seat), sheet.cards(draft.hand, seat)];
    const stored = { text: cards.length ? "" : String(shown ?? ""), cards, shown, touched: false };
    const { adjustments, shown_adjustments } = draft.cells.find((cell) => cell.seat === seat.number) ?? {};
    return {
      ...stored,
      adjustments,
      shown_adjustments,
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

/** Return whether anything has been entered in a draft. */
export function isStarted(draft: Draft) {
  const isAdjusting = draft.open && !!draft.adjusting;
  return isAdjusting || draft.stuck || draft.cells.some((cell) => cell.touched || cell.adjustments);
}

/** Return whether every player in the draft already had a score when it was opened. */
export function isCorrection(draft: Draft) {
  return draft.cells.every((cell) => cell.shown !== null);
}

/** Return whether a cell has neither text nor cards. */
export function isBlank(cell: Cell) {
  return !cell.text && !cell.cards.length;
}

/** Return whether a cell's score is 0, which means that its player went out. */
export function isOut(cell: Cell) {
  return /^0+$/.test(cell.text);
}

/** Return a cell's bonuses and penalties: the pad's if it has changed them, or else the sheet's. */
export function adjustmentsOf(cell: Cell, sheet: Sheet, hand: number) {
  return cell.adjustments ?? sheet.adjustments(hand, cell.seat);
}

/** Return a draft's bonuses and penalties that the sheet lacks. Another phone may have given the same points. */
export function unsavedAdjustments({ cells, hand }: Draft, sheet: Sheet) {
  return cells.flatMap(({ seat, name, adjustments = [] }) => {
    const saved = sheet.adjustments(hand, seat).map(({ points }) => points);
    return adjustments
      .filter(({ points }) => !saved.includes(points))
      .map((given) => ({ seat, name, given }));
  });
}

/** Return the sum of a cell's cards or typed numbers, or NaN if it is blank or not a score. */
export function pointsOf(cell: Cell, sheet: Sheet, hand: number) {
  if (cell.cards.length) return sheet.count(hand, cell.cards);
  if (!/^\d+(\+\d+)*\+?$/.test(cell.text)) return Number.NaN;
  return sum(cell.text.split("+").map(Number));
}

/** Set a cell's text and cards, and mark it as touched. */
export function writeCell(cell: Cell, text: string, cards: string[] = []) {
  Object.assign(cell, { text, cards, touched: true });
}

/**
 * Give a seat 0 points, and clear anyone else's 0 unless `asWell`. With no seat, mark the hand as stuck.
 * @param seat null for nobody
 * @param asWell as those who are out already
 */
export function setWhoWentOut(draft: Draft, seat: number | null, asWell: boolean) {
  for (const cell of draft.cells) {
    if (cell.seat === seat) writeCell(cell, "0");
    else if (isOut(cell) && !(asWell && seat)) writeCell(cell, "");
  }
  draft.stuck = seat === null;
}

/** Return the command that saves a draft. */
export function toCommand(draft: Draft, sheet: Sheet, confirmed: boolean): HandCommand {
  const { hand, stuck, without, stayed } = draft;
  const entries = draft.cells.map((cell) => ({
    seat: cell.seat,
    name: cell.name,
    points: pointsOf(cell, sheet, hand),
    cards: cell.touched ? cell.cards : [],
    shown: cell.shown,
    adjustments: cell.adjustments,
    shown_adjustments: cell.shown_adjustments,
  }));
  const command = newCommandFields(sheet.game);
  const order = draft.replaces?.order ?? command.order;
  return {
    ...command,
    kind: "hand",
    order,
    hand,
    rules: sheet.rules.key,
    entries,
    stuck,
    confirmed,
    partial: draft.only !== null,
    without,
    stayed,
  };
}

/** Return a draft that holds a waiting hand's scores, so that they can be edited. */
export function fromCommand(command: HandCommand, sheet: Sheet): Draft {
  const cells = command.entries.map(({ seat, name, points, cards, shown, ...adjusted }) => {
    // A correction keeps the rest of its hand, if another phone has undone that meanwhile.
    const undone = points === shown && !sheet.game.scores[`${command.hand}:${seat}`];
    const touched = undone || points !== shown || cards.length > 0;
    return {
      ...adjusted,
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

/** Return the stored drafts of the game with that uid. */
export function storedDrafts(game: string): Draft[] {
  return keysUnder(`${PREFIX}${game}.`)
    .map(load)
    .filter((draft) => draft?.version === 1);
}

/**
 * Store a draft, replacing any other of the same hand.
 * @returns whether it will survive a reload
 */
export function storeDraft(draft: Draft): boolean {
  return save(storageKey(draft), draft);
}

/** Delete a stored draft. */
export function forgetDraft(draft: Draft) {
  forget(storageKey(draft));
}

function storageKey({ game, hand }: Draft) {
  return `${PREFIX}${game}.${hand}`;
}

/**
 * Return the seats, card points and worth that have been entered for the current hand but not saved. The
 * points are null for a player who has only a bonus or penalty so far.
 */
export function halfEnteredScores(sheet: Sheet) {
  const { hand } = sheet;
  const draft = storedDrafts(sheet.game.uid).find((each) => each.hand === hand && !each.replaces);
  return (draft?.cells ?? []).flatMap((cell): { seat: number; points: number | null; counted: number }[] => {
    const [{ seat }, points] = [cell, pointsOf(cell, sheet, hand)];
    const adjustments = adjustmentsOf(cell, sheet, hand);
    if (cell.touched && points >= 0)
      return [{ seat, points, counted: sheet.worth(hand, points, adjustments) }];
    return cell.adjustments?.length ? [{ seat, points: null, counted: netPoints(adjustments) }] : [];
  });
}
