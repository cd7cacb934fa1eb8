// The deal of the day: today's standing, and a result to share that gives no card away.

import { enableCopying } from "../lib/copy.js";
import { on, one } from "../lib/dom.js";
import { gettext, ngettext, pgettext } from "../lib/language.ts";
import { dayInWords } from "../lib/words.ts";
import { isShowing, showScreen } from "./screens.js";

/** @import {DailyResult, Saved, Table} from "./types.js" */

/**
 * Return the date on this device, as 2026-12-25.
 * @param {number} [daysAgo]
 */
export function today(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/**
 * Return words such as "Won in 5 turns".
 * @param {DailyResult} daily
 */
const outcomeText = ({ won, played, left }) =>
  won
    ? ngettext("Won in %(count)s turn", "Won in %(count)s turns", played.length)
    : ngettext("Lost with %(count)s card left", "Lost with %(count)s cards left", left);

/** @param {DailyResult} daily */
export const streakText = ({ streak }) => ngettext("Streak: %(count)s day", "Streak: %(count)s days", streak);

/**
 * Return whether this is the try at today's deal that counts. The server keeps it if another game is dealt.
 * @param {Table | null} table
 */
export const isTodaysFirstTry = (table) => table?.day === today() && !table.practice;

/**
 * Return whether this is an unfinished first try at yesterday's deal, which can still add to a streak.
 * @param {Table | null} table
 */
export const isYesterdaysFirstTry = (table) => table?.day === today(1) && !table.practice && !table.result;

/**
 * Return whether there is a streak that ends unless yesterday's deal is finished.
 * @param {Saved} saved
 */
export const isStreakAtStake = ({ table, record }) =>
  isYesterdaysFirstTry(table) && record.daily?.day === today(2);

/**
 * Update the menu's panel for the deal of the day: new, begun or finished.
 * @param {Saved} saved
 */
export function drawDaily(saved) {
  const { table } = saved;
  const { daily, pausedDay } = saved.record;
  const begun = pausedDay === today() || (table?.day === today() && !table.result);
  const done = daily && daily.day >= today();
  let line = gettext("The same cards for everyone.");
  if (done) line = `${outcomeText(daily)}. ${streakText(daily)}. ${gettext("Come back tomorrow!")}`;
  else if (begun) line = gettext("Your cards are as you left them.");
  else if (isStreakAtStake(saved)) line = gettext("To keep your streak, finish yesterday’s deal first.");
  else if (daily?.day === today(1)) line = `${streakText(daily)}. ${gettext("Keep it going!")}`;
  one("#daily-line").textContent = line;
  one("#daily [data-share]").hidden = !done;
  const start = done ? pgettext("Kings Corner", "Practise") : gettext("Play");
  one("#play-daily").textContent = begun ? pgettext("Kings Corner", "Go on") : start;
}

/**
 * Make the Share buttons open the screen with the day's result as text.
 * @param {Saved} saved
 */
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
  enableCopying();
  on("click", "#shared", () => showScreen(cameFrom));
}

/**
 * Return the result as text to share, with a square for each turn: no card played, one or two, or more.
 * @param {DailyResult} daily
 */
function shareText(daily) {
  const squares = daily.played.map((cards) => (cards > 2 ? "🟩" : cards ? "🟨" : "⬜")).join("");
  return [
    `Kings Corner, ${dayInWords(daily.day)}`,
    outcomeText(daily),
    squares + (daily.won ? "👑" : ""),
    streakText(daily),
    location.origin + location.pathname,
  ].join("\n");
}
