// The choices before a deal, remembered from one visit to the next.
import { all, on, one } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { drawRecord } from "./record.js";
import { isShowing, showScreen } from "./screens.js";

const STORED = "kings.corner.choices";
const FORMAT = 1;

/** @param {import("./types.js").Table | null} table */
export function showSetup(table) {
  // From the board, the game may be over on the server while its last turns are still being shown.
  const finished = Boolean(table?.result?.gameWinners.length) && !isShowing("board");
  one("#unfinished").hidden = !table || finished;
  drawRecord();
  showScreen("setup");
}

export function chosenOptions() {
  /** @type {HTMLInputElement[]} */
  const chosen = all("#choices :checked");
  return Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
}

export function rememberChoices() {
  const stored = load(STORED);
  /** @type {HTMLInputElement[]} */
  const inputs = all("#choices input");
  for (const input of inputs) {
    if (stored?.format === FORMAT && stored.choices[input.name] === input.value) input.checked = true;
  }
  describeLevel();
  on("change", "#choices", () => {
    save(STORED, { format: FORMAT, choices: chosenOptions() });
    describeLevel();
  });
}

function describeLevel() {
  for (const line of all("[data-about]")) line.hidden = line.dataset.about !== chosenOptions().level;
}
