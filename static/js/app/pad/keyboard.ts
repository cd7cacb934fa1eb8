// A physical keyboard on the pad, and where its focus goes.

import type { Pad } from "../../pad/pad.ts";
import { saveHand } from "../../pad/saving.ts";

const KEYS: Record<string, (pad: Pad) => void> = {
  Enter: (pad) => (pad.hasMore ? pad.next() : saveHand(pad)),
  Backspace: (pad) => pad.erase(),
  Delete: (pad) => pad.erase(),
  ArrowLeft: (pad) => pad.move(-1),
  ArrowUp: (pad) => pad.move(-1),
  ArrowRight: (pad) => pad.move(1),
  ArrowDown: (pad) => pad.move(1),
};
const CARD_KEYS: Record<string, string> = { 1: "A", 0: "10", T: "10", "*": "joker", W: "joker" };

let previousKey = "";

/** Move the focus to the open pad's question, its bonus or penalty, its first Out button, or the selected player. */
export function focusPad(pad: Pad) {
  const asked = pad.question || pad.draft.adjusting;
  const target = asked ? "#pad-asked" : pad.askingWho ? "#pad-outs button" : `#tile-${pad.cell.seat}`;
  document.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
}

export function pressKey(pad: Pad, event: KeyboardEvent) {
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && keyAction(pad, event);
  if (!action) return;
  event.preventDefault();
  if (!(event.repeat && event.key === "Enter")) pad.act(() => action(pad));
  previousKey = event.key;
  if (pad.draft.adjusting) document.getElementById("adjust-points")?.focus();
  else focusPad(pad);
}

/** Return what a keystroke does to the pad, or undefined to leave it to the browser. */
function keyAction(pad: Pad, { key, target }: KeyboardEvent): ((pad: Pad) => void) | undefined {
  if (pad.draft.adjusting) return key === "Escape" ? () => delete pad.draft.adjusting : undefined;
  if (key === "Escape") return () => pad.back();
  if (/^[-−–]$/.test(key) && !pad.question) return () => pad.adjust(true);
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
