// From Save hand to the queue, with whatever has to be asked on the way.

import { arrivesAt, type Sheet } from "../core/sheet.ts";
import { gettext, ngettext } from "../lib/language.ts";
import { joinNames } from "../lib/words.ts";
import type { Failure } from "../sync/delivery.ts";
import { findDoubts, findError, repeatsLastHand } from "./checks.ts";
import { type Cell, isBlank, toCommand, updateFromSheet, writeCell } from "./draft.ts";
import type { Pad } from "./pad.ts";

const stay = () => {};

/** Check the pad's hand and queue it, or else show the first error or question. `confirmed` skips the doubts. */
export function saveHand(pad: Pad, confirmed = false) {
  const { draft } = pad;
  const sheet = pad.host.sheet();
  updateFromSheet(draft, sheet);
  pad.question = null;
  if (askAboutLeavers(pad, sheet) || askAboutJoiners(pad, sheet)) return;
  pad.fault = findError(draft, sheet);
  if (!pad.fault && askAboutRepeat(pad, sheet)) return;
  const doubts = pad.fault || confirmed || draft.hand > sheet.last ? [] : findDoubts(draft, sheet);
  const culprit = (pad.fault ?? doubts[0])?.seats[0];
  if (draft.cells.some((cell) => cell.seat === culprit)) pad.select(culprit);
  if (doubts.length) askToConfirm(pad, doubts.map(({ text }) => text).join(" "));
  else if (!pad.fault) {
    pad.host.submit(toCommand(draft, sheet, confirmed));
    pad.finish();
  }
}

/** Show the server's refusal on the pad, as a question if it can be answered and otherwise as an error. */
export function explainRefusal(pad: Pad, failure: Failure) {
  const { reason, question } = failure;
  const sheet = pad.host.sheet();
  pad.askingWho = false;
  updateFromSheet(pad.draft, sheet);
  if (question === "clash") askWhoseScores(pad, failure);
  else if (question === "doubt") askToConfirm(pad, reason);
  else if (!askAboutLeavers(pad, sheet) && !askAboutJoiners(pad, sheet))
    pad.fault = { text: reason, seats: [] };
}

/** Ask whether to change unlikely scores or to save them anyway. */
function askToConfirm(pad: Pad, text: string) {
  pad.ask(text, [gettext("Change it"), stay], [gettext("Yes, save it"), () => saveHand(pad, true)]);
}

function keepLabel(points: number | null) {
  if (points === null) return gettext("Keep it empty");
  return points ? gettext("Keep %(value)s", { value: points }) : gettext("Keep “went out”");
}

function replaceLabel(points: number | null) {
  return points ? gettext("Use %(value)s", { value: points }) : gettext("Use “went out”");
}

/** Ask whether to keep another phone's scores or to use this one's, and then save again. */
function askWhoseScores(pad: Pad, { reason, clashes = [], adjustment_clashes: adjusted = [] }: Failure) {
  const settle = (mine: boolean) => {
    for (const { seat, stored } of clashes) {
      pad.select(seat);
      pad.cell.shown = stored;
      if (!mine) writeCell(pad.cell, String(stored ?? ""));
    }
    for (const { seat, stored } of adjusted) {
      pad.select(seat);
      pad.cell.shown_adjustments = stored;
      if (!mine) pad.cell.adjustments = stored;
    }
    saveHand(pad);
  };
  const only = clashes.length === 1 && !adjusted.length && clashes[0];
  const keep = only ? keepLabel(only.stored) : gettext("Keep theirs");
  const use = only ? replaceLabel(only.submitted) : gettext("Use mine");
  pad.select((clashes[0] ?? adjusted[0]).seat);
  pad.ask(reason, [keep, () => settle(false)], [use, () => settle(true)]);
}

/** If another phone has just saved these very scores, ask whether it is the same hand. Return whether it asked. */
function askAboutRepeat(pad: Pad, sheet: Sheet) {
  const { hand } = pad.draft;
  if (pad.isNewHand || !pad.host.savedElsewhere(hand - 1) || !repeatsLastHand(pad.draft, sheet)) return false;
  const anotherHand = () => {
    pad.isNewHand = true;
    saveHand(pad);
  };
  pad.ask(
    gettext("Another phone has just saved these very scores as hand %(hand)s. Is this the same hand?", {
      hand: hand - 1,
    }),
    [gettext("No, save hand %(hand)s", { hand }), anotherHand],
    [gettext("Yes, it is already saved"), () => pad.finish()],
  );
  return true;
}

/** If a score was entered for someone who has since left, ask whether they played. Return whether it asked. */
function askAboutLeavers(pad: Pad, sheet: Sheet) {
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
  const names = joinNames(gone.map((cell) => cell.name));
  pad.ask(
    ngettext(
      "%(names)s is marked as leaving before hand %(hand)s.",
      "%(names)s are marked as leaving before hand %(hand)s.",
      gone.length,
      { names, hand: draft.hand },
    ),
    canStay ? [gettext("They played it: keep their score"), played] : [gettext("Not yet"), stay],
    [gettext("Save without %(names)s", { names }), () => saveWithout(pad, gone)],
  );
  return true;
}

/** If only newcomers lack scores, ask whether they joined after this hand was played. Return whether it asked. */
function askAboutJoiners(pad: Pad, sheet: Sheet) {
  const { draft } = pad;
  const blank = draft.cells.filter(isBlank);
  const isNew = (cell: Cell) =>
    cell.shown === null &&
    sheet.seats.some((seat) => seat.number === cell.seat && arrivesAt(seat, draft.hand));
  if (!blank.length || !blank.every(isNew) || draft.cells.length - blank.length < 2) return false;
  const sitOut = () => {
    draft.without.push(...blank.map((cell) => cell.seat));
    saveWithout(pad, blank);
  };
  const names = joinNames(blank.map((cell) => cell.name));
  pad.select(blank[0].seat);
  pad.ask(
    gettext("There is no score for %(names)s. Did they join after hand %(hand)s was played?", {
      names,
      hand: draft.hand,
    }),
    [gettext("No, enter a score"), stay],
    [gettext("Yes, save without %(names)s", { names }), sitOut],
  );
  return true;
}

/** Remove these players from the draft and save the rest. Close the pad if nobody is left. */
function saveWithout(pad: Pad, cells: Cell[]) {
  pad.draft.cells = pad.draft.cells.filter((cell) => !cells.includes(cell));
  if (pad.draft.cells.length) saveHand(pad);
  else pad.finish();
}
