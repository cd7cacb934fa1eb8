// Keeps the house rules' summary and the hints in their empty boxes true as choices are made.
import { all, on, one } from "./lib/dom.js";

const panel = one(".house-rules");
const changes = /** @type {HTMLInputElement[]} */ (all(".changes input", panel));
const forgetButton = one("[data-forget-changes]", panel);
const isChanged = () => changes.some((input) => input.value.trim());

/**
 * @param {string} name
 * @returns {HTMLInputElement | null} the box of that name, or the chosen radio button
 */
function field(name) {
  return panel.querySelector(`[name=rules-${name}]:checked, [name=rules-${name}][type=text]`);
}

/** @returns {Record<string, string>} what the chosen preset puts in each box */
function presetValues() {
  return JSON.parse(field("preset")?.dataset.values ?? "{}");
}

function showHints() {
  const hints = presetValues();
  const listed = field("wilds")?.value.match(/[^\s,+]+/g);
  if (listed) hints.hands = String(listed.length);
  hints.joker_value = field("wild_value")?.value.trim() || (hints.wild_value ?? "");
  for (const input of changes) input.placeholder = hints[input.name.replace("rules-", "")] ?? "";
  forgetButton.hidden = !isChanged();
}

function showTitle() {
  const parts = [`${field("preset")?.value ?? "Kings"}${isChanged() ? " with changes" : ""}`];
  const dealt = field("cards_dealt")?.value.trim();
  if (field("decks")?.value === "2") parts.push("two decks");
  if (dealt && dealt !== String(presetValues().cards_dealt)) parts.push(`${dealt} cards each`);
  one("[data-rules-title]", panel).textContent = parts.join(", ");
}

function refresh() {
  showHints();
  showTitle();
}

panel.addEventListener("input", refresh);
on("click", "[data-forget-changes]", () => {
  for (const input of changes) input.value = "";
  one(".changes > summary", panel).focus();
  refresh();
});
// Going Back restores what was typed, after this script has run and with no input event.
addEventListener("pageshow", () => {
  const [problem] = all(".invalid", panel);
  showHints();
  if (!problem) return showTitle();
  all("[aria-invalid]", panel)[0]?.focus();
  problem.scrollIntoView({ block: "center" });
});
