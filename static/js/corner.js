// Kings Corner: joins the screens to the server.
import { enableSharing, today } from "./corner/daily.js";
import { watchKeys } from "./corner/keyboard.js";
import { enableLog } from "./corner/log.js";
import { isDeal, Outbox } from "./corner/outbox.js";
import { Play } from "./corner/play.js";
import { watchPointer } from "./corner/pointer.js";
import { forgetCopy, handOverCopy, keepCopy } from "./corner/record.js";
import { isOldResult } from "./corner/result.js";
import { isShowing, showScreen, showTrouble } from "./corner/screens.js";
import { chosenOptions, drawSetup, isUnfinished, rememberChoices, showSetup } from "./corner/setup.js";
import { all, on, one } from "./lib/dom.js";

const outbox = new Outbox(JSON.parse(one("#saved").textContent ?? ""), { answered, delayed });
const play = new Play(outbox);
let dealOnceConfirmed = () => {};

/**
 * @param {import("./corner/types.js").Table | null} before
 * @param {string} action
 * @param {string} problem
 */
function answered(before, action, problem) {
  showTrouble(problem, true);
  showDealing();
  if (action === "reset") forgetCopy(); // an answer that came in between will have made a new one
  keepCopy(outbox);
  if (action === "merge" || action === "reset") drawSetup(outbox);
  else if (!outbox.table || (problem && !isShowing("board"))) showMenu();
  else if (problem) play.resume();
  else if (isDeal(action)) play.begin();
  else play.follow(before, action);
}

/** @param {string} text */
function delayed(text) {
  showTrouble(text);
  play.explainWait();
}

/**
 * @param {string} action
 * @param {Record<string, string>} [fields]
 */
function deal(action, fields) {
  if (outbox.dealing) return;
  outbox.send(action, fields);
  showDealing();
}

/** @type {typeof deal} */
function askThenDeal(action, fields) {
  dealOnceConfirmed = () => deal(action, fields);
  if (isUnfinished(outbox.table) && !outbox.dealing) showScreen("question");
  else dealOnceConfirmed();
}

function showDealing() {
  for (const button of all("[data-deal]")) button.setAttribute("aria-disabled", String(outbox.dealing));
}

function showMenu() {
  play.stop();
  showSetup(outbox);
}

on("submit", "#choices", (_, event) => {
  event.preventDefault();
  askThenDeal("new", chosenOptions());
});
on("click", "#play-daily", () => {
  if (outbox.table?.day === today() && !outbox.table.result) play.resume();
  else askThenDeal("daily", { day: today() });
});
on("click", "#end-game", () => dealOnceConfirmed());
on("click", "#deal-on", () => deal(isUnfinished(outbox.table) ? "next" : "another"));
on("click", "#same-deal", () => deal("same"));
on("click", "#show-missed", () => play.showMissedChance());
on("click", "[data-menu]", showMenu);
on("click", "[data-resume]", () => play.resume());
on("click", "#undo", () => play.undo());
on("click", "#hint", () => play.hint());
on("click", "#skip", () => play.skip());
on("click", "#end-turn", () => play.endTurn());
on("click", "#stock", () => play.tapStock());
on("click", "#reset", () => {
  if (!confirm("Forget every hand and game that you have played, and your streak?")) return;
  forgetCopy();
  outbox.sendAboutRecord({ action: "reset" });
  one("#record-title").focus();
});

rememberChoices();
enableSharing(outbox);
enableLog();
watchKeys(play);
watchPointer(play);
window.addEventListener("resize", () => play.draw());

showDealing();
if (outbox.table && !isOldResult(outbox.table)) play.resume();
else showSetup(outbox);
handOverCopy(outbox);
outbox.flush();
