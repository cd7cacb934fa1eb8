// The second half of a double tap must not land on whatever has just appeared under the finger.
import { make } from "./dom.js";

export const DOUBLE_TAP_MS = 400;
let lastTap = { x: 0, y: 0, at: -Infinity };

addEventListener(
  "click",
  ({ x, y, detail }) => {
    if (detail) lastTap = { x, y, at: performance.now() };
  },
  true,
);

/** Cover the spot of the last tap with an invisible element, until a second tap would be a new one. */
export function blockDoubleTap() {
  const left = lastTap.at + DOUBLE_TAP_MS - performance.now();
  if (left <= 0) return;
  const blocker = make("div", { class: "tap-blocker" });
  Object.assign(blocker.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  blocker.addEventListener("mousedown", (event) => event.preventDefault()); // focus stays where it is
  document.body.append(blocker);
  setTimeout(() => blocker.remove(), left);
}

// A shaky finger lands twice within this time and distance. A deliberate second press takes longer.
const [BOUNCE_MS, BOUNCE_PX] = [100, 20];
let lastLanding = { x: 0, y: 0, timeStamp: -Infinity };

/** Return whether a click came so soon and so near the one before that it was the finger bouncing. */
export function isBounce({ x, y, detail, timeStamp }: MouseEvent) {
  if (!detail) return false;
  if (
    timeStamp - lastLanding.timeStamp < BOUNCE_MS &&
    Math.hypot(x - lastLanding.x, y - lastLanding.y) < BOUNCE_PX
  )
    return true;
  lastLanding = { x, y, timeStamp };
  return false;
}
