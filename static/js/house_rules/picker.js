// Fills the house rules' boxes for the game that is picked, as HouseRulesForm would without a script.
import { all, make, one } from "../lib/dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Box */
/** @typedef {{boxes: Record<string, string>, hints: Record<string, string>, line: string}} Offer */

/** @param {HTMLElement} picker */
const boxesOf = (picker) => /** @type {Box[]} */ (all("[data-box]", picker));
/** @param {HTMLElement} picker */
const radiosOf = (picker) => /** @type {HTMLInputElement[]} */ (all("[name=rules-preset]", picker));
/** @param {HTMLElement} picker */
const shownOf = (picker) => /** @type {HTMLInputElement} */ (one("[name=rules-shown]", picker));
/** @param {Box} box */
const ruleOf = (box) => box.name.replace("rules-", "");

/**
 * Return the values, hints and summary of a preset or saved set of rules.
 * @param {HTMLElement} picker
 * @returns {Offer} the one whose values the boxes began with
 */
function shownOffer(picker) {
  const radio = radiosOf(picker).find(({ value }) => value === shownOf(picker).value);
  return JSON.parse(radio?.dataset.offer ?? '{"boxes": {}, "hints": {}, "line": ""}');
}

/**
 * Return the boxes that the user has changed.
 * @param {HTMLElement} picker
 * @returns {Box[]} Typing what an empty box means changes nothing.
 */
function changedBoxes(picker) {
  const { boxes } = shownOffer(picker);
  return boxesOf(picker).filter((box) => {
    const hint = box.getAttribute("placeholder");
    return (box.value.trim() || hint) !== (boxes[ruleOf(box)] || hint);
  });
}

/**
 * Set each box's placeholder to the value that leaving it empty would give.
 * @param {HTMLElement} picker
 */
function showHints(picker) {
  const { hints } = shownOffer(picker);
  const typed = Object.fromEntries(boxesOf(picker).map((box) => [ruleOf(box), box.value.trim()]));
  const listed = typed.wilds?.match(/[^\s,+]+/g);
  if (listed) hints.hands = String(listed.length);
  if (hints.joker_value === hints.wild_value && Number(typed.wild_value)) {
    hints.joker_value = String(typed.wild_value);
  }
  for (const box of boxesOf(picker)) {
    if (box instanceof HTMLInputElement) box.placeholder = hints[ruleOf(box)] ?? box.placeholder;
  }
}

/**
 * Highlight the changed boxes, and show the Reset button if there are any.
 * @param {HTMLElement} picker
 */
function showChanges(picker) {
  showHints(picker);
  const changed = changedBoxes(picker);
  for (const box of boxesOf(picker)) box.classList.toggle("changed", changed.includes(box));
  for (const sign of all("[data-changed], [data-reset]", picker)) sign.hidden = !changed.length;
}

/**
 * Fill every box but those in `kept` with the chosen rules' values.
 * @param {HTMLElement} picker
 * @param {Box[]} kept
 */
function fillBoxes(picker, kept) {
  const { boxes } = shownOffer(picker);
  for (const box of boxesOf(picker)) {
    if (!kept.includes(box)) box.value = boxes[ruleOf(box)] ?? "";
  }
}

/**
 * Refill the boxes if other rules have been chosen, keeping what the user typed.
 * @param {HTMLElement} picker
 */
function followChoice(picker) {
  const chosen = radiosOf(picker).find(({ checked }) => checked)?.value;
  if (chosen && chosen !== shownOf(picker).value) {
    const typed = changedBoxes(picker).filter((box) => box.value.trim());
    shownOf(picker).value = chosen;
    fillBoxes(picker, typed);
    const outline = one(".outline", picker);
    outline.textContent = "";
    outline.append(make("b", {}, `${chosen}:`), " ", make("span", {}, shownOffer(picker).line));
  }
  showChanges(picker);
}

/** Start the page's house rules picker. */
export function startRulesPicker() {
  const picker = one(".rules-picker");
  picker.addEventListener("input", () => followChoice(picker));
  one("[data-reset]", picker).addEventListener("click", () => {
    fillBoxes(picker, []);
    one("summary", picker).focus();
    showChanges(picker);
  });
  followChoice(picker); // a chip may have been tapped before the script arrived
  picker.querySelector(".invalid")?.scrollIntoView({ block: "center" });
}
