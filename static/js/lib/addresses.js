// Reading and making the addresses of groups and games.

// The scoreboard and the menu of this game, which no server has, serve on the phone for any game.
export const ANY_GAME = "00000000-0000-0000-0000-000000000000";

/**
 * Split a path into the link's key, the game's number or uid, and the rest. Each is "" if missing.
 * @param {string} path
 */
export function parsePath(path) {
  const [, typed = "", game = "", rest = ""] =
    path.match(/^\/g\/([^/]+)\/(?:games\/(\d+|[\da-f-]{36})\/)?(.*)/) ?? [];
  const key = typed
    .toLowerCase()
    .replace(/-/g, "")
    .replace(/.{4}(?=.)/g, "$&-");
  return { key, game, rest };
}

/**
 * Return the path of a group's page, or of one of its games.
 * @param {string} key
 * @param {string | number} [game] its number or uid; left out for the group
 */
export function pathOf(key, game) {
  return `/g/${key}/${game ? `games/${game}/` : ""}`;
}
