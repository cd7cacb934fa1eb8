// Keeping the screen on during a game. Browsers allow it only over HTTPS or on localhost.
const FORGOTTEN_MS = 30 * 60_000;

/**
 * Return a function that turns the screen's wake lock on or off. It lapses after 30 idle minutes.
 * @returns to call whenever the game has changed
 */
export function keepAwake(): (wanted: boolean) => void {
  let lock: Promise<WakeLockSentinel | null> | null = null;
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
  document.addEventListener("visibilitychange", update);
  addEventListener("click", update);
  return (now) => {
    wanted = now;
    update();
  };
}
