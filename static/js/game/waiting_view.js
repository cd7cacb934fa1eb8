// Says how many hands are waiting, why, and what is in them.
import { make, one } from "../lib/dom.js";
import { morph } from "../lib/morph.js";
import { onlyInMemory } from "./outbox.js";

const AT_RISK = "This browser’s storage is full or blocked. Keep this page open until they are saved.";

/**
 * @param {import("./outbox.js").WaitingHand[]} hands
 * @param {string} trouble what is in the way, if someone has to act on it
 * @param {Node[]} remedies buttons or links
 */
export function drawWaiting(hands, trouble, remedies) {
  const count = new Set(hands.filter((hand) => !hand.takesBack).map((hand) => `${hand.game}:${hand.hand}`))
    .size;
  const headline = `${count > 1 ? `${count} hands are` : count ? "1 hand is" : "An undo is"} waiting to be saved`;
  const reasons = [trouble, onlyInMemory() ? AT_RISK : ""].filter(Boolean);
  const wasOpen = document.querySelector("#waiting details[open]");
  const list = make(
    "details",
    reasons.length || wasOpen ? { open: "" } : {},
    make("summary", {}, make("span", { role: "status" }, headline)),
    make("div", {}, ...remedies),
    make(
      "p",
      { role: "status" },
      reasons.join(" ") || "Kept safe on this phone, and sent as soon as the server answers.",
    ),
    make("ul", {}, ...hands.map((hand) => make("li", {}, describe(hand)))),
  );
  show(list, trouble ? "error" : "warning");
}

/** @param {string} text nothing is shown if it is empty */
export function drawConnection(text) {
  show(text ? make("p", { role: "status" }, text) : null, "warning");
}

/**
 * @param {Node | null} content
 * @param {string} tone
 */
function show(content, tone) {
  const box = one("#waiting");
  box.hidden = !content;
  box.className = `notice ${tone}`;
  morph(box, make("div", {}, ...(content ? [content] : [])));
}

/** @param {import("./outbox.js").WaitingHand} hand */
export function describe({ hand, entries, takesBack }) {
  return `${takesBack ? "Undo hand" : "Hand"} ${hand}: ${entries.map(({ name, points }) => `${name} ${points || "out"}`).join(", ")}`;
}
