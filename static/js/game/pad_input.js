// Taps and a physical keyboard, turned into the pad's actions.
import { on } from "../lib/dom.js";
import { blockDoubleTap, isBounce } from "../lib/double_tap.js";
import { listen } from "../lib/page.js";
import { focusPad } from "./pad_view.js";
import { saveHand } from "./saving.js";

/** @typedef {import("./pad.js").Pad} Pad */

/** @type {Record<string, (pad: Pad, value: string) => void>} */
const TAPS = {
  out: (pad, seat) => pad.tapOut(seat ? Number(seat) : null),
  who: (pad) => pad.askWho(),
  select: (pad, seat) => pad.select(Number(seat)),
  mode: (pad, mode) => pad.setMode(mode),
  type: (pad, character) => pad.type(character),
  card: (pad, rank) => pad.addCard(rank),
  take: (pad, index) => pad.erase(Number(index)),
  erase: (pad) => pad.erase(),
  answer: (pad, answer) => pad.answer(Number(answer)),
  everyone: (pad) => pad.widen(),
  previous: (pad) => pad.move(-1),
  next: (pad) => pad.next(),
  save: (pad) => saveHand(pad),
  back: (pad) => pad.back(),
};

/** @type {Record<string, (pad: Pad) => void>} */
const KEYS = {
  Enter: (pad) => (pad.hasMore ? pad.next() : saveHand(pad)),
  Backspace: (pad) => pad.erase(),
  Delete: (pad) => pad.erase(),
  ArrowLeft: (pad) => pad.move(-1),
  ArrowUp: (pad) => pad.move(-1),
  ArrowRight: (pad) => pad.move(1),
  ArrowDown: (pad) => pad.move(1),
};

/** @type {Record<string, string>} */
const CARD_KEYS = { 1: "A", 0: "10", T: "10", "*": "joker", W: "joker" };

/**
 * Send taps, focus changes and keystrokes to whichever pad `current` returns.
 * @param {() => Pad | null} current
 */
export function listenToPad(current) {
  // Focus stays on the player's tile, so that Enter after a click moves on and does not repeat the key.
  on("mousedown", "#pad-entry button, .pad-foot button", (_, event) => event.preventDefault());

  on("click", "#pad [data-do]", (button, event) => {
    if (isBounce(event)) return;
    if (button.matches(".also-out")) blockDoubleTap(); // its player's tile takes its place
    const pad = current();
    pad?.act(() => TAPS[button.dataset.do ?? ""](pad, button.dataset.value ?? ""));
    if (pad && current() && (!button.isConnected || button.matches(".pad-foot *"))) focusPad(pad);
  });

  on("focusin", ".tile", (tile) => {
    const pad = current();
    const seat = Number(tile.dataset.value);
    if (pad && !pad.question && seat !== pad.cell.seat) pad.act(() => pad.select(seat));
  });

  let previousKey = "";
  listen(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const pad = current();
    const action =
      pad && !(event.ctrlKey || event.metaKey || event.altKey) && keyAction(pad, event, previousKey);
    if (!pad || !action) return;
    previousKey = event.key;
    event.preventDefault();
    if (!(event.repeat && event.key === "Enter")) pad.act(() => action(pad));
    if (current()) focusPad(pad);
  });
}

/**
 * Return what a keystroke does to the pad, or undefined to leave it to the browser.
 * @param {Pad} pad
 * @param {KeyboardEvent} event
 * @param {string} previousKey
 * @returns {((pad: Pad) => void) | undefined}
 */
function keyAction(pad, { key, target }, previousKey) {
  if (key === "Escape") return () => pad.back();
  const onOtherControl = target instanceof Element && target.matches("a, button:not(.tile)");
  if (pad.askingWho || pad.question || (onOtherControl && (key === "Enter" || key === " "))) return undefined;
  if (key.length > 1) return KEYS[key];
  // Whatever is typed goes in, to be refused by name: dropping the point from 3.5 would save 35.
  if (pad.mode === "numbers") return () => pad.type(key);
  const rank = CARD_KEYS[key.toUpperCase()] ?? key.toUpperCase();
  if (!pad.host.sheet().rules.cards.some((card) => card.rank === rank)) return undefined;
  return () => {
    if (previousKey + key === "10" && pad.cell.cards.slice(-1)[0] === "A") pad.erase();
    pad.addCard(rank);
  };
}
