// localStorage that never throws. When it is full or blocked, values last as long as the page does.
/** @type {Map<string, string>} what localStorage would not take */
const unstored = new Map();

/**
 * Return the value stored under a key.
 * @param {string} key
 * @returns {any} null if there is nothing readable
 */
export function load(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Store a value as JSON, in memory if localStorage will not take it.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast the page
 */
export function save(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

/**
 * Delete the value stored under a key.
 * @param {string} key
 */
export function forget(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to forget.
  }
}

/**
 * Return the stored keys that start with a prefix.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Blocked storage lists nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/**
 * Return whether a value under this prefix is only in memory, so that closing the page would lose it.
 * @param {string} prefix
 */
export function hasUnstored(prefix) {
  return [...unstored.keys()].some((key) => key.startsWith(prefix));
}
