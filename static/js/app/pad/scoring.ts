// What a scorer can do on the scoreboard: open the pad, save, and look again at a refused hand.

import { plays, type Sheet } from "../../core/sheet.ts";
import type { HandCommand, Seat } from "../../core/types.ts";
import { blockDoubleTap } from "../../lib/double_tap.ts";
import { gettext } from "../../lib/language.ts";
import { connection } from "../../lib/request.js";
import { joinNames } from "../../lib/words.ts";
import {
  type Draft,
  forgetDraft,
  fromCommand,
  isBlank,
  isOut,
  isStarted,
  newDraft,
  storedDrafts,
  unsavedAdjustments,
} from "../../pad/draft.ts";
import { Pad } from "../../pad/pad.ts";
import { explainRefusal } from "../../pad/saving.ts";
import type { Failure } from "../../sync/delivery.ts";
import { onlySeat } from "../../sync/own_seat.ts";
import { storeCommand, waitingCommands } from "../../sync/queue.ts";
import { addPadEntry } from "../router.ts";
import { app, draw, reactions, refresh, send, sender } from "../state.ts";
import { focusPad, pressKey } from "./keyboard.ts";

export const scoring = {
  pad: null as Pad | null,
  /** The game whose drafts have been looked at, and the hand that it was then on. */
  game: "",
  firstHand: 0,
  /** Its hands that have been saved from this page. */
  savedHere: new Set<number>(),
};

/** The control that opened the pad, which gets the focus back. */
let opener: Element | null = null;
/** The id of the hand that has just been saved. If that is refused at its first try, the pad comes back. */
let justSaved = "";

export function startScoring() {
  reactions.push(followGame);
  document.addEventListener("keydown", (event) => scoring.pad && pressKey(scoring.pad, event));
}

/** Return whether the screen on show has a pad. */
export function canScore() {
  return !!app.projection?.sheet.game.scorer && (app.screen === "scores" || app.screen === "sheet");
}

const currentSheet = () => app.projection?.sheet as Sheet;

/** Keep the pad with the game and the screen on show. */
function followGame() {
  const { pad } = scoring;
  if (pad && (!canScore() || pad.draft.game !== app.game)) {
    scoring.pad = null;
    // A draft that has moved to another phone's game opens again there.
    if (storedDrafts(pad.draft.game).length) pad.putAway();
  }
  if (canScore() && scoring.game !== app.game && currentSheet().seats.length) reopenDraft(currentSheet());
  const failure = sender.failures.get(justSaved);
  const asked = failure && sender.question;
  const isForPad = failure?.kind === "refused" && ["", "clash", "doubt"].includes(failure.question ?? "");
  if (asked?.command.id === justSaved && asked.command.kind === "hand" && isForPad && !scoring.pad) {
    if (canScore() && asked.command.game === app.game && !currentSheet().game.deleted)
      review(asked.command, failure);
  }
  if (failure) justSaved = "";
  document.body.classList.toggle("entering", !!scoring.pad);
}

/** On first seeing a game, bring back the pad if it was left open, and drop drafts that are of no more use. */
function reopenDraft(sheet: Sheet) {
  Object.assign(scoring, { game: app.game, firstHand: sheet.hand, savedHere: new Set() });
  for (const draft of storedDrafts(app.game)) {
    const overtaken = !draft.open && draft.hand <= sheet.played;
    // Until the next hand is saved, a hand that another phone got to first may yet be entered again by mistake.
    if (overtaken && draft.hand === sheet.played) scoring.firstHand = draft.hand;
    const isStale = overtaken && draft.hand < sheet.played && !unsavedAdjustments(draft, sheet).length;
    if (!isStarted(draft) || isStale) forgetDraft(draft);
    else if (draft.open && !scoring.pad) open(draft, () => {});
  }
}

/** Open the pad on the next hand to score, with seat `out` marked as having gone out. */
export function enter(out?: number) {
  const sheet = currentSheet();
  const own = onlySeat(sheet);
  const only = own && plays(own, sheet.hand) ? own : undefined;
  const openOn = (hand: number) => {
    const seat = only?.number ?? null;
    const begun = storedDrafts(app.game).find(
      (draft) => draft.hand === hand && [seat, null].includes(draft.only),
    );
    return open(
      begun ? { ...begun, open: false } : newDraft(sheet, hand, seat),
      (pad) => out && markOut(pad, out),
    );
  };
  const next = only ? nextOwnHand(sheet, only) : sheet.hand;
  // In touch with the table, a second score for an unfinished hand may as well be a correction as the next hand.
  const isInTouch = !connection.offline && waitingCommands(app.game).every(({ id }) => app.quiet.has(id));
  if (!only || next === sheet.hand || !isInTouch) return openOn(next);
  const pad = openOn(sheet.hand);
  const onward = () => {
    pad.draft.open = false;
    forgetDraft(pad.draft);
    scoring.pad = null;
    openOn(next);
  };
  const text = gettext("%(name)s already has %(points)s in hand %(hand)s, which others have yet to finish.", {
    name: only.name,
    points: sheet.points(sheet.hand, only) ?? 0,
    hand: sheet.hand,
  });
  pad.act(() =>
    pad.ask(
      text,
      [gettext("Correct hand %(hand)s", { hand: sheet.hand }), () => {}],
      [gettext("Go on to hand %(hand)s", { hand: next }), onward],
    ),
  );
}

/** Mark a seat as out. Where several may be, an earlier mark may have been a slip, so ask about it. */
function markOut(pad: Pad, seat: number) {
  pad.wentOut(seat);
  const others = pad.draft.cells.filter((cell) => cell.seat !== seat && cell.touched && isOut(cell));
  const isOnlyMarks = pad.draft.cells.every((cell) => isBlank(cell) || isOut(cell));
  if (!others.length || !isOnlyMarks) return;
  const unmark = () => {
    for (const cell of others) pad.tapOut(cell.seat);
  };
  const names = joinNames(others.map((cell) => cell.name));
  pad.ask(
    gettext("Did %(names)s go out too?", { names }),
    [gettext("Yes, they did"), () => {}],
    [gettext("No, only %(name)s", { name: currentSheet().seat(seat)?.name ?? "" }), unmark],
  );
}

/** Return the first hand that this phone's own player has no score in, saved or waiting. */
function nextOwnHand(sheet: Sheet, seat: Seat) {
  const parked = app.projection?.parked.map((command) => command.hand) ?? [];
  const isOpen = (hand: number) => sheet.points(hand, seat) === null && !parked.includes(hand);
  return sheet.hands.find((hand) => plays(seat, hand) && isOpen(hand)) ?? sheet.hand;
}

/** Open the pad on a score of the sheet. */
export function correct(hand: number, seat: number) {
  const sheet = currentSheet();
  open(newDraft(sheet, hand, sheet.isComplete(hand) ? null : seat), (pad) => pad.select(seat));
}

/** Open the pad on a hand that the server has turned down. It stays in the queue until it is saved again. */
export function review(command: HandCommand, failure: Failure) {
  const draft = {
    ...fromCommand(command, currentSheet()),
    replaces: { id: command.id, order: command.order },
  };
  open(draft, (pad) => explainRefusal(pad, failure));
}

function open(draft: Draft, begin: (pad: Pad) => void) {
  scoring.pad?.putAway();
  opener = document.activeElement;
  const pad = new Pad(draft, {
    sheet: currentSheet,
    savedElsewhere: (hand) => hand >= scoring.firstHand && !scoring.savedHere.has(hand),
    submit,
    redraw: () => scoring.pad === pad && draw(),
    closed: close,
  });
  scoring.pad = pad;
  blockDoubleTap();
  if (scrollY) scrollTo(0, 0);
  document.body.classList.add("entering");
  pad.act(() => begin(pad));
  focusPad(pad);
  addPadEntry(() => {
    const shown = scoring.pad;
    shown?.back();
    return !!shown;
  });
  return pad;
}

function close() {
  scoring.pad = null;
  blockDoubleTap();
  refresh();
  // Never on Rematch, where one Enter too many would start a game.
  const places = [opener, ...["score-hand", "headline"].map((id) => document.getElementById(id))];
  const place = places.find(
    (each): each is HTMLElement => each instanceof HTMLElement && !!each.offsetParent,
  );
  place?.focus({ preventScroll: true });
}

/** Put a hand in the queue, where it is safe whatever happens next, and start sending it. */
function submit(hand: HandCommand) {
  scoring.savedHere.add(hand.hand);
  justSaved = connection.offline ? "" : hand.id;
  send(storeCommand(hand));
}
