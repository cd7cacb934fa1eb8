// The phone's own copies of games and groups, each as the server last described it.
import { parsePath } from "../lib/addresses.js";
import { forget, keysUnder, load, save } from "../lib/storage.js";

const [GAMES, GROUPS, LINKS] = ["kings.game.", "kings.group.", "kings.link."];
const MOST_GAMES = 30;

/**
 * @typedef {import("../core/types.js").Game & {seenAt: number}} Game
 * @typedef {import("../core/types.js").Group} Group
 */

/**
 * Return the phone's copy of a game, if it has one under that link.
 * @param {string} key
 * @param {string} game its uid or its number
 * @returns {Game | undefined}
 */
export function storedGame(key, game) {
  const copy = load(`${GAMES}${key}.${game}`);
  return copy?.version === 2 ? copy : storedGames(key).find(({ id }) => String(id) === game);
}

/**
 * Return the phone's copies of games, the most recently seen first.
 * @param {string} [key] every link's if left out
 * @returns {Game[]}
 */
export function storedGames(key = "") {
  return keysUnder(GAMES + key)
    .map(load)
    .filter((game) => game?.version === 2)
    .sort((a, b) => b.seenAt - a.seenAt);
}

/**
 * Store the server's description of a game, unless the phone has a newer one. Answers can overtake each
 * other, and a restored backup turns revisions back, so a lower revision is taken only if it was asked for
 * after the copy was stored.
 * @param {import("../core/types.js").Game} game
 * @param {number} askedAt
 */
export function storeGame(game, askedAt = 0) {
  if (game.scorer) save(LINKS + game.group, game.key);
  const old = load(`${GAMES}${game.key}.${game.uid}`);
  if (!old || game.revision >= old.revision || askedAt > old.seenAt)
    save(`${GAMES}${game.key}.${game.uid}`, { ...game, seenAt: Date.now() });
}

/**
 * Return the link key and the uid of this page's game, or its number if the phone has no copy. If the server
 * rendered the page, first store the game's state from it.
 */
export function findPageGame() {
  const { key, game } = parsePath(location.pathname);
  const drawn = JSON.parse(document.querySelector("#game-state")?.textContent ?? "null");
  if (drawn) storeGame(drawn);
  return { key, game: String(drawn?.uid ?? storedGame(key, game)?.uid ?? game), fromServer: !!drawn };
}

/**
 * Delete the copies of all but the most recently seen games, and those in `needed`.
 * @param {string[]} needed the games that are running, or have commands waiting
 */
export function pruneGames(needed) {
  if (keysUnder(GAMES).length <= MOST_GAMES) return;
  for (const { key, uid } of storedGames().slice(MOST_GAMES))
    if (!needed.includes(uid)) forget(`${GAMES}${key}.${uid}`);
}

/**
 * Return the phone's copies of groups.
 * @returns {Group[]}
 */
export function storedGroups() {
  return keysUnder(GROUPS)
    .map(load)
    .filter((group) => group?.version === 2);
}

/**
 * Return the phone's copy of the group with that link key, if it has one.
 * @param {string} key
 */
export function storedGroup(key) {
  return storedGroups().find((group) => group.key === key);
}

/**
 * Store the server's description of a group, and note its link as the latest.
 * @param {Group} group
 */
export function storeGroup(group) {
  // A phone that has both the owner's link and a player's can go on by either.
  save(`${GROUPS}${group.uid}.${group.role}`, group);
  save(LINKS + group.uid, group.key);
}

/**
 * Return the link key by which the group with that uid was last seen.
 * @param {string} group
 * @returns {string | null}
 */
export function latestKey(group) {
  return load(LINKS + group);
}

/**
 * Delete the copies that were fetched by a link, except for the games in `needed`.
 * @param {string} key
 * @param {string[]} needed
 */
export function forgetLink(key, needed) {
  for (const name of keysUnder(GROUPS)) if (load(name)?.key === key) forget(name);
  for (const name of keysUnder(LINKS)) if (load(name) === key) forget(name);
  for (const { uid } of storedGames(key)) if (!needed.includes(uid)) forget(`${GAMES}${key}.${uid}`);
}
