// From Save hand to the server's answer, with whatever has to be asked on the way.
// templates/game/_question.html words each question and its two answers.
import { arrivesAt } from "../core/sheet.js";
import { findDoubts, findError, repeatsLastHand } from "./checks.js";
import { forgetDraft, isBlank, toCommand, updateFromSheet, writeCell } from "./draft.js";

/**
 * @typedef {import("./pad.js").Pad} Pad
 * @typedef {import("./draft.js").Cell} Cell
 * @typedef {import("../core/sheet.js").Sheet} Sheet
 */

const stay = () => {};

/**
 * Check the pad's hand and submit it, or else show the first error or question. `confirmed` skips the doubts.
 * @param {Pad} pad
 */
export function saveHand(pad, confirmed = false) {
  const { draft } = pad;
  const sheet = pad.host.sheet();
  updateFromSheet(draft, sheet);
  pad.question = null;
  if (askAboutLeavers(pad, sheet) || askAboutJoiners(pad, sheet)) return;
  pad.fault = findError(draft, sheet);
  if (!pad.fault && askAboutRepeat(pad, sheet)) return;
  const doubted = pad.fault || confirmed ? [] : findDoubts(draft, sheet);
  const culprit = (pad.fault ?? doubted[0])?.who[0]?.seat;
  if (draft.cells.some((cell) => cell.seat === culprit)) pad.select(culprit);
  if (doubted.length) askToConfirm(pad, doubted);
  else if (!pad.fault) submit(pad, toCommand(draft, sheet, confirmed));
}

/**
 * Queue the hand and wait briefly for the server. Then close the pad, or show the refusal.
 * @param {Pad} pad
 * @param {import("../core/types.js").HandCommand} hand
 */
async function submit(pad, hand) {
  const { draft, host } = pad;
  pad.saving = true;
  const answer = host.submit(hand, draft.replaces);
  // The queue has the hand now, and a reload must not offer it a second time.
  forgetDraft(draft);
  draft.replaces = { id: hand.id, order: hand.order };
  const refusal = await answer;
  pad.saving = false;
  if (refusal) pad.act(() => explainRefusal(pad, refusal));
  else host.closed();
}

/**
 * Show the server's refusal on the pad, as a question if it can be answered and otherwise as an error.
 * @param {Pad} pad
 * @param {import("../sync/delivery.js").Failure} refusal
 */
export function explainRefusal(pad, { message, questioned, clashes }) {
  const [sheet, said] = [pad.host.sheet(), { kind: "", who: [], message }];
  pad.askingWho = false;
  updateFromSheet(pad.draft, sheet);
  if (clashes?.length) askWhoseScores(pad, message, clashes);
  else if (questioned) askToConfirm(pad, [said]);
  else if (!askAboutLeavers(pad, sheet) && !askAboutJoiners(pad, sheet)) pad.fault = said;
}

/**
 * Ask whether to change unlikely scores or to save them anyway.
 * @param {Pad} pad
 * @param {import("./checks.js").Problem[]} doubted
 */
function askToConfirm(pad, doubted) {
  pad.ask("confirm", { doubts: doubted }, [stay, () => saveHand(pad, true)]);
}

/**
 * Ask whether to keep another phone's scores or to use this one's, and then save again.
 * @param {Pad} pad
 * @param {string} message
 * @param {import("../sync/delivery.js").Clash[]} clashes
 */
function askWhoseScores(pad, message, clashes) {
  const settle = (/** @type {boolean} */ mine) => {
    for (const { seat, stored } of clashes) {
      pad.select(seat);
      pad.cell.shown = stored;
      if (!mine) writeCell(pad.cell, String(stored ?? ""));
    }
    saveHand(pad);
  };
  pad.select(clashes[0].seat);
  pad.ask("clash", { message, clashes }, [() => settle(false), () => settle(true)]);
}

/**
 * If the scores equal those that another phone has just saved, ask whether it is the same hand. Return
 * whether it asked.
 * @param {Pad} pad
 * @param {Sheet} sheet
 */
function askAboutRepeat(pad, sheet) {
  const { draft } = pad;
  if (pad.isNewHand || !pad.host.savedElsewhere(draft.hand - 1) || !repeatsLastHand(draft, sheet))
    return false;
  const anotherHand = () => {
    pad.isNewHand = true;
    saveHand(pad);
  };
  pad.ask("repeat", { hand: draft.hand, last: draft.hand - 1 }, [anotherHand, () => pad.abandon()]);
  return true;
}

/**
 * If a score was entered for someone who has since left, ask whether they played. Return whether it asked.
 * @param {Pad} pad
 * @param {Sheet} sheet
 */
function askAboutLeavers(pad, sheet) {
  const { draft } = pad;
  const playing = [...sheet.playing(draft.hand).map((seat) => seat.number), ...(draft.stayed ?? [])];
  const gone = draft.cells.filter((cell) => !playing.includes(cell.seat));
  if (!playing.length || !gone.length) return false;
  const canStay = gone.every((cell) => sheet.seat(cell.seat)?.last_hand === draft.hand - 1);
  if (!canStay && gone.length === draft.cells.length) return false;
  const played = () => {
    draft.stayed = [...(draft.stayed ?? []), ...gone.map((cell) => cell.seat)];
    saveHand(pad);
  };
  const about = { names: gone.map((cell) => cell.name), hand: draft.hand, can_stay: canStay };
  pad.ask("left", about, [canStay ? played : stay, () => saveWithout(pad, gone)]);
  return true;
}

/**
 * If only newcomers lack scores, ask whether they joined after this hand was played. Return whether it asked.
 * @param {Pad} pad
 * @param {Sheet} sheet
 */
function askAboutJoiners(pad, sheet) {
  const { draft } = pad;
  const blank = draft.cells.filter(isBlank);
  const isNew = (/** @type {Cell} */ cell) =>
    cell.shown === null &&
    sheet.seats.some((seat) => seat.number === cell.seat && arrivesAt(seat, draft.hand));
  if (!blank.length || !blank.every(isNew) || draft.cells.length - blank.length < 2) return false;
  const sitOut = () => {
    draft.without.push(...blank.map((cell) => cell.seat));
    saveWithout(pad, blank);
  };
  pad.select(blank[0].seat);
  pad.ask("joined", { names: blank.map((cell) => cell.name), hand: draft.hand }, [stay, sitOut]);
  return true;
}

/**
 * Remove these players from the draft and save the rest. Close the pad if nobody is left.
 * @param {Pad} pad
 * @param {Cell[]} cells
 */
function saveWithout(pad, cells) {
  pad.draft.cells = pad.draft.cells.filter((cell) => !cells.includes(cell));
  if (pad.draft.cells.length) saveHand(pad);
  else pad.abandon();
}
