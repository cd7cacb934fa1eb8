// Following everything that happens in a group.
import { pathOf } from "../lib/addresses.js";
import { LiveUpdates } from "../sync/live.js";

/**
 * Call `fetch` now and whenever anything in the group changes, one call at a time.
 * @param {string} key
 * @param {() => Promise<boolean>} fetch gets the news, and says whether the server answered
 * @param {number} pollMs
 */
export function followGroup(key, fetch, pollMs) {
  let seen = "";
  const isNews = (/** @type {string} */ stamp) => {
    const before = seen;
    seen = stamp;
    return stamp !== before;
  };
  // Fetches take turns, so that an older answer never lands on a newer. One that is waiting serves for all.
  let last = Promise.resolve(true);
  let isWaiting = false;
  const inTurn = () => {
    const run = () => {
      isWaiting = false;
      return fetch();
    };
    if (!isWaiting) last = last.then(run, run);
    isWaiting = true;
    return last;
  };
  const live = new LiveUpdates({ stream: () => `${pathOf(key)}events/`, isNews, fetch: inTurn, pollMs });
  live.start();
  live.poll();
}
