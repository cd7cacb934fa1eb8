// What the bundles in one browser tab share. Each bundle has its own copy of every module, but not of this.

/**
 * @typedef {object} Tab
 * @property {Map<string, string>} unstored what localStorage would not take
 * @property {boolean} offline whether the last request went unanswered
 * @property {((url: URL, replace?: boolean) => Promise<boolean>) | null} showKept set once site.js has loaded
 */

const shared = /** @type {{kings?: Tab}} */ (globalThis);
shared.kings = shared.kings ?? { unstored: new Map(), offline: false, showKept: null };

export const tab = shared.kings;
