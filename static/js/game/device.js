// What browsers allow only over HTTPS or on localhost. On plain HTTP all of this does nothing.

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !wakeLock && !document.hidden && navigator.wakeLock) {
    // A phone that is saving power says no; the next return to the page asks again.
    wakeLock = navigator.wakeLock.request("screen").catch(() => null);
  } else if (!wanted && wakeLock) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = null;
  }
}

// Browsers let go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(false));

/** @param {string[]} paths pages that should open without a connection */
export function keepOffline(paths) {
  if (!navigator.serviceWorker) return;
  const register = () =>
    navigator.serviceWorker.register("/worker.js").then(
      () => tellWorker({ keep: paths }),
      () => {}, // private windows may refuse
    );
  if (document.readyState === "complete") register();
  else addEventListener("load", register);
}

/**
 * Bring the offline copy of a live page up to date.
 * @param {string} path
 * @param {string} html
 */
export function updateOffline(path, html) {
  if (navigator.serviceWorker) tellWorker({ path, html });
}

/** @param {object} message */
async function tellWorker(message) {
  (await navigator.serviceWorker.ready).active?.postMessage(message);
}
