// Keeping the screen on during a game. Browsers allow it only over HTTPS or on localhost.
import { listen, onLeaving } from "../lib/page.js";

const FORGOTTEN_MS = 30 * 60_000;

/**
 * Return a function that turns the screen's wake lock on or off. It lapses after 30 idle minutes.
 * @returns {(wanted: boolean) => void} to call whenever the game has changed
 */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  let [wanted, timer] = [false, 0];
  const release = () => {
    lock?.then((held) => held?.release());
    lock = null;
  };
  const update = () => {
    clearTimeout(timer);
    if (!wanted || document.hidden) return release();
    timer = setTimeout(release, FORGOTTEN_MS);
    // WebKit says yes only during a tap, and a phone that is saving power says no, so every tap asks again.
    lock = lock ?? navigator.wakeLock?.request("screen").catch(() => (lock = null));
  };
  listen(document, "visibilitychange", update);
  listen(window, "click", update);
  onLeaving(release);
  return (now) => {
    wanted = now;
    update();
  };
}
