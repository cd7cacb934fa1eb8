// Draws the pad into templates/game/_pad.html.
import { all, make, one } from "../lib/dom.js";
import { morph } from "../lib/morph.js";
import { shieldLastTap } from "../lib/shield.js";
import { isBlank, isCorrection, isOut, pointsOf } from "./draft.js";

const NOT_DURABLE = "This browser’s storage is full or blocked. Don’t close the page before saving.";

/**
 * @typedef {import("./pad.js").Pad} Pad
 * @typedef {import("./state.js").HandRules} HandRules
 */

/** @param {Pad} pad */
export function drawPad(pad) {
  const sheet = pad.host.sheet();
  const rules = sheet.rules.hands[pad.draft.hand - 1];
  const step = pad.question ? "question" : pad.askingWho ? "who" : pad.mode;
  if (step !== one("#pad").dataset.step && !one("#pad").hidden) shieldLastTap();
  one("#pad").dataset.step = step;
  say("#pad-wild", rules.wild);
  say("#pad-title", title(pad.draft));
  const overtaken =
    !pad.saving && !pad.draft.replaces && !isCorrection(pad.draft) && sheet.isComplete(pad.draft.hand);
  say("#pad-worth", overtaken && sheet.state.seats.length ? "Already saved on another phone" : rules.worth);
  one("#pad-worth").classList.toggle("overtaken", overtaken);
  fill("#pad-outs", step === "who" ? pad.draft.cells.map(outButton) : []);
  fill(
    "#pad-seats",
    pad.draft.cells.map((cell) => tile(pad, cell, rules, sheet)),
  );
  fill(
    "#pad-tray",
    pad.cell.cards.map((rank, at) => heldCard(rank, at, rules)),
  );
  say("#pad-message", pad.fault?.message ?? working(pad, rules));
  one("#pad-message").classList.toggle("wrong", !!pad.fault);
  say("#pad-asked", pad.question?.message ?? "");
  say("#pad-no", pad.question?.no[0] ?? "");
  say("#pad-yes", pad.question?.yes[0] ?? "");
  drawKeys(pad, rules);
}

/** @param {import("./draft.js").Draft} draft */
function title(draft) {
  const stuck = draft.stuck && !draft.cells.some(isOut);
  return `Hand ${draft.hand}${isCorrection(draft) ? " · correction" : stuck ? " · nobody out" : ""}`;
}

/**
 * Keep the keyboard on the part of the pad that is showing.
 * @param {Pad} pad
 */
export function focusPad(pad) {
  const target = pad.question ? "#pad-asked" : pad.askingWho ? "#pad-outs button" : `#tile-${pad.cell.seat}`;
  one(target).focus({ preventScroll: true });
}

/**
 * @param {Pad} pad
 * @param {HandRules} rules
 */
function drawKeys(pad, rules) {
  for (const button of all("[data-do=mode]"))
    button.setAttribute("aria-pressed", String(button.dataset.value === pad.mode));
  for (const key of all("[data-do=card]")) {
    const rank = key.dataset.value ?? "";
    key.classList.toggle("wild", isWild(rank, rules));
    say(one("small", key), String(rules.values[rank]));
  }
  say("#pad-change-out", pad.draft.only === null ? "Who’s out?" : "I went out");
  one("#pad-next").hidden = pad.draft.only !== null;
  one("#pad-everyone").hidden = pad.draft.only === null;
  one("#pad-next").classList.toggle("primary", pad.hasMore);
  one("#pad-save").classList.toggle("primary", !pad.hasMore);
  one("#pad").setAttribute("aria-busy", String(pad.saving));
}

/**
 * The line under the players: whose score this is, and the sum so far.
 * @param {Pad} pad
 * @param {HandRules} rules
 */
function working(pad, rules) {
  const { cell } = pad;
  if (pad.saving) return "Saving…";
  if (isBlank(cell)) {
    const prompt = pad.mode === "cards" ? `Tap the cards ${cell.name} has left` : `Points for ${cell.name}`;
    return pad.durable ? prompt : NOT_DURABLE;
  }
  if (isOut(cell)) return `${cell.name} is out`;
  const parts = cell.cards.length ? cell.cards.map((rank) => rules.values[rank]) : cell.text.split("+");
  const points = pointsOf(cell, rules);
  return parts.length > 1 && points ? `${parts.join(" + ")} = ${points}` : `${cell.name}: ${parts.join("+")}`;
}

/**
 * @param {Pad} pad
 * @param {import("./draft.js").Cell} cell
 * @param {HandRules} rules
 * @param {import("./state.js").Sheet} sheet
 */
function tile(pad, cell, rules, sheet) {
  const label = sheet.state.seats.find((seat) => seat.number === cell.seat)?.label ?? cell.name;
  const points = pointsOf(cell, rules);
  const value = isOut(cell)
    ? "Out"
    : isBlank(cell)
      ? "–"
      : points < 1e6
        ? String(points)
        : cell.text.slice(0, 5);
  const attributes = {
    ...action("select", cell.seat),
    id: `tile-${cell.seat}`,
    class: `button tile${isOut(cell) ? " out" : ""}${pad.fault?.seats.includes(cell.seat) ? " wrong" : ""}`,
    "aria-label": `${cell.name}: ${isBlank(cell) ? "no score yet" : value}`,
    "aria-pressed": String(cell === pad.cell),
  };
  return make(
    "button",
    attributes,
    make("span", label.length > 9 ? { class: "long" } : {}, label),
    make("b", {}, value),
  );
}

/** @param {import("./draft.js").Cell} cell */
function outButton(cell) {
  return make("button", { ...action("out", cell.seat), class: "button" }, `${cell.name} went out`);
}

/**
 * @param {string} rank
 * @param {number} at
 * @param {HandRules} rules
 */
function heldCard(rank, at, rules) {
  const face = make(
    "span",
    { class: `pcard${isWild(rank, rules) ? " wild" : ""}` },
    rank === "joker" ? "★" : rank,
  );
  return make("button", { ...action("take", at), "aria-label": `Take back ${rank}` }, face);
}

/**
 * @param {string} rank
 * @param {HandRules} rules
 */
function isWild(rank, rules) {
  return rank === rules.wild || rank === "joker";
}

/**
 * @param {string} name
 * @param {number} value
 */
function action(name, value) {
  return { type: "button", "data-do": name, "data-value": String(value) };
}

/**
 * @param {string} selector
 * @param {Node[]} children
 */
function fill(selector, children) {
  morph(one(selector), make("div", {}, ...children));
}

/**
 * Leaves the same text alone, or screen readers would repeat it.
 * @param {string | Element} target
 * @param {string} text
 */
function say(target, text) {
  const element = typeof target === "string" ? one(target) : target;
  if (element.textContent !== text) element.textContent = text;
}
