// State that all bundles in one browser tab share. It is global because each bundle has its own copy of every
// module.

/**
 * @typedef {object} SharedState
 * @property {Map<string, string>} unstored what localStorage would not take
 * @property {boolean} offline whether the last request went unanswered
 * @property {((url: URL, replace?: boolean) => Promise<boolean>) | null} showCached set once site.js has loaded
 * @property {() => void} [startGame] set once game.js has loaded
 * @property {(page: import("../game/game_page.js").GamePage) => void} [startScoreboard] set once site.js has loaded
 */

const scope = /** @type {{kings?: SharedState}} */ (globalThis);
scope.kings = scope.kings ?? { unstored: new Map(), offline: false, showCached: null };

export const shared = scope.kings;
