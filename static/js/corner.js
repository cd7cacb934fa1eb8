// Kings Corner: joins the three screens (choices, table, result) to the server.
import { watchKeys } from "./corner/keyboard.js";
import { enableLog } from "./corner/log.js";
import { Outbox } from "./corner/outbox.js";
import { Play } from "./corner/play.js";
import { watchPointer } from "./corner/pointer.js";
import { countResult, enableReset } from "./corner/record.js";
import { showTrouble } from "./corner/screens.js";
import { chosenOptions, rememberChoices, showSetup } from "./corner/setup.js";
import { all, on, one } from "./lib/dom.js";

const outbox = new Outbox(JSON.parse(one("#saved-table").textContent ?? "null"), { answered, showTrouble });
const play = new Play(outbox);

/**
 * @param {import("./corner/types.js").Table | null} before
 * @param {string} action
 * @param {string} problem
 */
function answered(before, action, problem) {
  const { table } = outbox;
  showDealing();
  if (table) countResult(table);
  if (!table || (problem && action === "new")) {
    play.stop();
    showSetup(table);
  } else if (problem) play.resume();
  else if (action === "new" || action === "next") play.begin();
  else play.follow(before, action);
}

/** @param {"new" | "next"} action */
function deal(action) {
  if (outbox.dealing) return;
  outbox.send(action, action === "new" ? chosenOptions() : {});
  showDealing();
}

function showDealing() {
  for (const button of all("[data-deal]")) button.setAttribute("aria-disabled", String(outbox.dealing));
}

on("submit", "#choices", (_, event) => {
  event.preventDefault();
  deal("new");
});
on("click", "#result [data-deal]", () => deal(outbox.table?.result?.gameWinners.length ? "new" : "next"));
on("click", "[data-menu]", () => {
  play.stop();
  showSetup(outbox.table);
});
on("click", "#resume", () => play.resume());
on("click", "#undo", () => play.undo());
on("click", "#hint", () => play.hint());
on("click", "#skip", () => play.skip());
on("click", "#end-turn, #stock", () => play.endTurn());

rememberChoices();
enableReset();
enableLog();
watchKeys(play);
watchPointer(play);
window.addEventListener("resize", () => play.draw());

showDealing();
if (outbox.table) {
  countResult(outbox.table);
  play.resume();
} else showSetup(null);
outbox.flush();
