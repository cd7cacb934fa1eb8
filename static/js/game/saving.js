// From Save hand to the server's answer, with whatever has to be asked on the way.
import { doubt, fault } from "./checks.js";
import { catchUp, forgetDraft, isBlank, toWaitingHand, write } from "./draft.js";
import { joinNames } from "./state.js";

/**
 * @typedef {import("./pad.js").Pad} Pad
 * @typedef {import("./draft.js").Cell} Cell
 */

/** @param {Pad} pad */
export function saveHand(pad, confirmed = false) {
  const { draft } = pad;
  const sheet = pad.host.sheet();
  catchUp(draft, sheet);
  pad.question = null;
  if (askAboutLeavers(pad, sheet) || askAboutJoiners(pad, sheet)) return;
  pad.fault = fault(draft, sheet);
  const doubted = pad.fault || confirmed ? null : doubt(draft, sheet);
  const [culprit] = (pad.fault ?? doubted)?.seats ?? [];
  if (draft.cells.some((cell) => cell.seat === culprit)) pad.select(culprit);
  if (doubted) askToConfirm(pad, doubted.message);
  else if (!pad.fault) submit(pad, toWaitingHand(draft, sheet, confirmed));
}

/**
 * @param {Pad} pad
 * @param {import("./outbox.js").WaitingHand} hand
 */
async function submit(pad, hand) {
  const { draft, host } = pad;
  pad.saving = true;
  const answer = host.submit(hand, draft.replaces);
  // The outbox has the hand now, and a reload must not offer it a second time.
  forgetDraft(draft);
  if (draft.replaces) draft.replaces = { id: hand.id, order: hand.order };
  const refusal = await answer;
  pad.saving = false;
  if (refusal) pad.act(() => explainRefusal(pad, refusal));
  else host.closed();
}

/**
 * @param {Pad} pad
 * @param {import("./outbox.js").Refusal} refusal
 */
export function explainRefusal(pad, { message, questioned, clashes }) {
  pad.askingWho = false;
  const sheet = pad.host.sheet();
  if (clashes.length) askWhoseScores(pad, message, clashes);
  else if (questioned) askToConfirm(pad, message);
  else if (!askAboutLeavers(pad, sheet) && !askAboutJoiners(pad, sheet)) pad.fault = { message, seats: [] };
}

/**
 * @param {Pad} pad
 * @param {string} message
 */
function askToConfirm(pad, message) {
  pad.ask(message, ["Change it", () => {}], ["Yes, save it", () => saveHand(pad, true)]);
}

/**
 * @param {Pad} pad
 * @param {string} message
 * @param {import("./outbox.js").Clash[]} clashes
 */
function askWhoseScores(pad, message, clashes) {
  const settle = (/** @type {boolean} */ mine) => {
    for (const { seat, stored } of clashes) {
      pad.select(seat);
      pad.cell.shown = stored;
      if (!mine) write(pad.cell, String(stored ?? ""));
    }
    saveHand(pad);
  };
  const [{ seat, stored, submitted }] = clashes;
  const [keep, use] = clashes.length > 1 ? ["theirs", "mine"] : [stored ?? "it empty", submitted];
  pad.select(seat);
  pad.ask(message, [`Keep ${keep}`, () => settle(false)], [`Use ${use}`, () => settle(true)]);
}

/**
 * A score was entered for someone who has since been marked as gone.
 * @param {Pad} pad
 * @param {import("./state.js").Sheet} sheet
 */
function askAboutLeavers(pad, sheet) {
  const { draft } = pad;
  const playing = sheet.playing(draft.hand).map((seat) => seat.number);
  const gone = draft.cells.filter((cell) => !playing.includes(cell.seat));
  if (!playing.length || !gone.length || gone.length === draft.cells.length) return false;
  const message = `${names(gone)} left before hand ${draft.hand}.`;
  pad.ask(message, ["Not yet", () => {}], [`Save without ${names(gone)}`, () => saveWithout(pad, gone)]);
  return true;
}

/**
 * A newcomer is often added between playing a hand and scoring it.
 * @param {Pad} pad
 * @param {import("./state.js").Sheet} sheet
 */
function askAboutJoiners(pad, sheet) {
  const { draft } = pad;
  const newcomers = sheet.state.seats.filter((seat) => seat.joined && seat.firstHand === draft.hand);
  const blank = draft.cells.filter(isBlank);
  const isNew = (/** @type {Cell} */ cell) =>
    cell.shown === null && newcomers.some((seat) => seat.number === cell.seat);
  if (!blank.length || !blank.every(isNew) || draft.cells.length - blank.length < 2) return false;
  const sitOut = () => {
    draft.without.push(...blank.map((cell) => cell.seat));
    saveWithout(pad, blank);
  };
  pad.select(blank[0].seat);
  const message = `There is no score for ${names(blank)}. Did they join after hand ${draft.hand} was played?`;
  pad.ask(message, ["No, enter a score", () => {}], [`Yes, save without ${names(blank)}`, sitOut]);
  return true;
}

/**
 * @param {Pad} pad
 * @param {Cell[]} cells
 */
function saveWithout(pad, cells) {
  pad.draft.cells = pad.draft.cells.filter((cell) => !cells.includes(cell));
  saveHand(pad);
}

/** @param {Cell[]} cells */
function names(cells) {
  return joinNames(cells.map((cell) => cell.name));
}
