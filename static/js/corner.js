// Kings Corner: joins the screens to the server.

import { cameBackToMenu, isOnEntry, watchHistory } from "./corner/back.js";
import { Controller } from "./corner/controller.js";
import {
  enableSharing,
  isStreakAtStake,
  isTodaysFirstTry,
  isYesterdaysFirstTry,
  today,
} from "./corner/daily.js";
import { watchKeys } from "./corner/keyboard.js";
import { enableLog } from "./corner/log.js";
import { isDeal, Outbox } from "./corner/outbox.js";
import { watchPointer } from "./corner/pointer.js";
import { forgetRecordCopy, saveRecordCopy, uploadRecordCopy } from "./corner/record.js";
import { isOldResult } from "./corner/result.js";
import {
  clearLastingNotice,
  ignoreTapsBriefly,
  isShowing,
  showNotice,
  showScreen,
} from "./corner/screens.js";
import { chosenOptions, drawSetup, isUnfinished, rememberChoices, showSetup } from "./corner/setup.js";
import { all, on, one } from "./lib/dom.js";
import { gettext } from "./lib/language.ts";
import "./suit_choice.ts";

const outbox = new Outbox(JSON.parse(one("#saved").textContent ?? ""), { onAnswer, onDelay });
const controller = new Controller(outbox);
let dealOnceConfirmed = () => {};

/**
 * Show what the server's answer to `action` leads to: the menu, a new deal or the next turns.
 * @param {import("./corner/types.js").Table | null} before
 * @param {string} action
 * @param {string} problem
 */
function onAnswer(before, action, problem) {
  // A merge goes unasked, and must not wipe out the refusal that led to it.
  if (action !== "merge" || problem) showNotice(problem, true);
  else clearLastingNotice();
  showDealing();
  if (action === "reset") forgetRecordCopy(); // an answer that came in between will have made a new one
  saveRecordCopy(outbox.record);
  drawSetup(outbox);
  if (action === "merge" || action === "reset") return;
  // The cookie may have gone since the page opened.
  if (!outbox.table || (isDeal(action) && !problem)) uploadRecordCopy(outbox);
  if (!outbox.table || (problem && !isShowing("board"))) showMenu();
  else if (problem) controller.resume();
  else if (isDeal(action)) controller.showDeal();
  else controller.showAnswer(before, action);
}

/**
 * Say that the server has not answered yet.
 * @param {string} text
 */
function onDelay(text) {
  showNotice(text);
  if (outbox.dealing && isShowing("question")) showMenu(); // it is too late to keep playing
  controller.explainWait();
}

/**
 * Ask the server for a deal, unless one is already on its way.
 * @param {string} action
 * @param {Record<string, string>} [fields]
 */
function deal(action, fields) {
  if (outbox.dealing) return;
  outbox.add(action, fields);
  showDealing();
}

/**
 * Deal, asking first if that would throw away a game in play.
 * @type {typeof deal}
 */
function askThenDeal(action, fields) {
  dealOnceConfirmed = () => deal(action, fields);
  const wouldBeLost = isUnfinished(outbox.table) && !isTodaysFirstTry(outbox.table);
  one("#yesterday-at-stake").hidden = !isYesterdaysFirstTry(outbox.table);
  one("#streak-at-stake").hidden = !isStreakAtStake(outbox);
  if (wouldBeLost && !outbox.dealing) showScreen("question");
  else dealOnceConfirmed();
}

/** Dim the buttons that deal or resume while a deal is on its way, and restore them afterwards. */
function showDealing() {
  for (const button of all("[data-deal], [data-resume]"))
    button.setAttribute("aria-disabled", String(outbox.dealing));
}

/** Go back to the game in play, unless a deal that will replace it is on its way. */
function resume() {
  if (outbox.table && !outbox.dealing) controller.resume();
}

function showMenu() {
  controller.stop();
  showSetup(outbox);
}

on("submit", "#choices", (_, event) => {
  event.preventDefault();
  askThenDeal("new", chosenOptions());
});
on("click", "#play-daily", () => {
  if (outbox.table?.day === today() && !outbox.table.result) resume();
  else askThenDeal("daily", { day: today() });
});
on("click", "#end-game", () => dealOnceConfirmed());
on("click", "#deal-on", () => deal(isUnfinished(outbox.table) ? "next" : "another"));
on("click", "#same-deal", () => deal("same"));
on("click", "#show-missed", () => controller.showMissedChance());
on("click", "[data-menu]", showMenu);
on("click", "[data-resume]", resume);
on("click", "#undo", () => controller.undo());
on("click", "#hint", (_, { detail }) => detail > 1 || controller.hint()); // a double tap on Skip ends here
on("click", "#skip", () => controller.skip());
on("click", "#end-turn, #stock", (button) => {
  if (!controller.scene.canAct) return;
  if (button.id === "stock") controller.tapStock();
  else controller.endTurn();
  ignoreTapsBriefly(button); // at the fast pace, the next turn can begin within a double tap
});
on("click", "#reset", () => {
  if (!confirm(gettext("Forget every hand and game that you have played, and your streak?"))) return;
  forgetRecordCopy();
  outbox.addRecordChange({ action: "reset" });
  one("#record-title").focus();
});

rememberChoices();
enableSharing(outbox);
enableLog();
watchKeys(controller);
watchPointer(controller);
watchHistory(() => (isOnEntry("table") ? resume() : showMenu()));
window.addEventListener("online", () => outbox.send());
window.addEventListener("resize", () => controller.draw());
document.addEventListener("visibilitychange", () => drawSetup(outbox)); // it may be a new day

showDealing();
if (outbox.table && !cameBackToMenu() && !isOldResult(outbox.table)) controller.resume();
else showSetup(outbox);
saveRecordCopy(outbox.record);
uploadRecordCopy(outbox);
outbox.send();
