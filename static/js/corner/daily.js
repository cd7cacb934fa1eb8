// The deal of the day: today's standing, and a result to share that gives no card away.
import { on, one } from "../lib/dom.js";
import { isShowing, showScreen, showTrouble } from "./screens.js";
import { counted } from "./words.js";

/** @import {DailyResult, Saved} from "./types.js" */

/**
 * The date on this device, as 2026-12-25.
 * @param {number} [daysAgo]
 */
export function today(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/** @param {DailyResult} daily */
const outcome = ({ won, played, left }) =>
  won ? `Won in ${counted(played.length, "turn")}` : `Lost with ${counted(left, "card")} left`;

/** @param {DailyResult} daily */
export const streakText = ({ streak }) => `Streak: ${counted(streak, "day")}`;

/** @param {Saved} saved */
export function drawDaily({ table, record: { daily } }) {
  const done = daily && daily.day >= today();
  let line = "The same cards for everyone.";
  if (done) line = `${outcome(daily)}. ${streakText(daily)}. Back tomorrow!`;
  else if (daily?.day === today(1)) line = `${streakText(daily)}. Keep it going!`;
  one("#daily-line").textContent = line;
  one("#daily [data-share]").hidden = !done;
  one("#play-daily").textContent =
    table?.day === today() && !table.result ? "Go on" : done ? "Practise" : "Play";
}

/** @param {Saved} saved */
export function enableSharing(saved) {
  /** @type {HTMLTextAreaElement} */
  const field = one("#share-text");
  /** @type {"board" | "setup"} */
  let cameFrom = "setup";
  one("#send").hidden = !navigator.share;
  on("click", "[data-share]", () => {
    if (saved.record.daily) field.value = shareText(saved.record.daily);
    cameFrom = isShowing("board") ? "board" : "setup";
    showScreen("share");
  });
  on("click", "#send", () => navigator.share({ text: field.value }).catch(() => {})); // it rejects on Cancel
  on("click", "#copy", () => {
    field.select();
    field.setSelectionRange(0, field.value.length);
    // The old command is the only one that plain HTTP has.
    showTrouble(document.execCommand("copy") ? "Copied." : "The text is selected, ready to copy.", true);
  });
  on("click", "#shared", () => showScreen(cameFrom));
}

/**
 * A square for each turn: no card played, one or two, or more.
 * @param {DailyResult} daily
 */
function shareText(daily) {
  const squares = daily.played.map((cards) => (cards > 2 ? "🟩" : cards ? "🟨" : "⬜")).join("");
  return [
    `Kings Corner ${daily.day}`,
    outcome(daily),
    squares + (daily.won ? "👑" : ""),
    streakText(daily),
    location.origin + location.pathname,
  ].join("\n");
}
