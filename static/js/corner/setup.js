// The menu: the choices before a deal, and the pace and sound, all remembered from one visit to the next.
import { all, on, one } from "../lib/dom.js";
import { gettext, pgettext } from "../lib/language.ts";
import { load, save } from "../lib/storage.js";
import { drawDaily } from "./daily.js";
import { drawRecord } from "./record.js";
import { isShowing, showScreen } from "./screens.js";

/** @import {Saved, Table} from "./types.js" */

const STORAGE_KEY = "kings.corner.choices";
const FORMAT = 1;

/**
 * Return whether there is a game that nobody has won yet.
 * @param {Table | null} table
 */
export const isUnfinished = (table) => Boolean(table) && !table?.result?.gameWinners.length;

/**
 * Switch to the menu, which offers to resume a game in play.
 * @param {Saved} saved
 */
export function showSetup(saved) {
  // The game may be over on the server while its last turns are still being shown.
  const watching = isShowing("board") && !isShowing("result");
  one("#unfinished").hidden = !saved.table || !(watching || isUnfinished(saved.table));
  one("#choices [data-deal]").textContent = isUnfinished(saved.table)
    ? gettext("New game")
    : pgettext("button that deals cards", "Deal");
  drawSetup(saved);
  showScreen("setup");
}

/**
 * Update the menu's record and its deal of the day.
 * @param {Saved} saved
 */
export function drawSetup(saved) {
  drawRecord(saved.record);
  drawDaily(saved);
}

/**
 * Return the checked radio buttons in a part of the menu, as values by name.
 * @param {string} [within]
 */
export function chosenOptions(within = "#choices") {
  /** @type {HTMLInputElement[]} */
  const chosen = all(`${within} [type=radio]:checked`);
  return Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
}

/**
 * Return the chosen pace or sound.
 * @param {"pace" | "sound"} name
 */
export const setting = (name) => chosenOptions("#settings")[name];

/** Restore the menu's choices from the last visit, and store them whenever they change. */
export function rememberChoices() {
  const stored = load(STORAGE_KEY);
  /** @type {HTMLInputElement[]} */
  const inputs = all("#setup [type=radio]");
  for (const input of inputs) {
    if (stored?.format === FORMAT && stored.choices[input.name] === input.value) input.checked = true;
  }
  describeChoices();
  on("change", "#setup", () => {
    save(STORAGE_KEY, { format: FORMAT, choices: chosenOptions("#setup") });
    describeChoices();
  });
}

/** Show the lines that describe the chosen level and length of game. */
function describeChoices() {
  const { level, target } = chosenOptions();
  for (const line of all("[data-about]"))
    line.hidden = !line.matches(`[data-about~="${level}"], [data-about~="${target}"]`);
}
