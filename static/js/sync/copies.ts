// The phone's own copies of games and groups, each as the server last described it.

import { BLANK_GAME } from "../core/dealing.ts";
import type { Game, Group } from "../core/types.ts";
import { forget, keysUnder, load, save } from "../lib/storage.js";

const [GAMES, GROUPS, LINKS] = ["kings.game.", "kings.group.", "kings.link."];
const MOST_GAMES = 30;

export interface Copy extends Game {
  seenAt: number;
  /** The game before it was deleted or given other rules, which waiting hands may have been scored on. */
  earlier?: Game;
}

/** Return a stored game of version 2 or 3 in today's shape. */
export function upgradedGame<T extends Game>(game: T): T {
  if (game.version === 3) return game;
  const rules = { ...(game.rules as Game["rules"]), title: game.rules.name, lacks: {}, most_players: 6 };
  return { ...BLANK_GAME, ...game, version: 3, me: null, rules };
}

/** Return the phone's copy of the game with that uid, if it has one under that link. */
export function storedGame(key: string, uid: string): Copy | undefined {
  const copy = load(`${GAMES}${key}.${uid}`);
  return copy ? upgradedGame(copy) : undefined;
}

/** Return the phone's copies of games under one link, or under all, the most recently seen first. */
export function storedGames(key = ""): Copy[] {
  return keysUnder(GAMES + key)
    .map(load)
    .filter(Boolean)
    .map(upgradedGame)
    .sort((a, b) => b.seenAt - a.seenAt);
}

/**
 * Store the server's description of a game, unless the phone has a newer one. Answers can overtake each
 * other, and a restored backup turns revisions back, so a lower revision is taken only if it was asked for
 * after the copy was stored.
 */
export function storeGame(game: Game, askedAt = 0) {
  if (game.scorer) save(LINKS + game.group, game.key);
  const old = storedGame(game.key, game.uid);
  if (old && game.revision < old.revision && askedAt <= old.seenAt) return;
  const isReplaced = old && !old.deleted && (game.deleted || game.rules.key !== old.rules.key);
  const earlier = isReplaced ? { ...old, earlier: undefined } : old?.earlier;
  save(`${GAMES}${game.key}.${game.uid}`, { ...game, earlier, seenAt: Date.now() });
}

/** Delete the copies of all but the most recently seen games, and those in `needed`. */
export function pruneGames(needed: string[]) {
  if (keysUnder(GAMES).length <= MOST_GAMES) return;
  for (const { key, uid } of storedGames().slice(MOST_GAMES))
    if (!needed.includes(uid)) forget(`${GAMES}${key}.${uid}`);
}

/** Return the phone's copies of groups. */
export function storedGroups(): Group[] {
  return keysUnder(GROUPS)
    .map(load)
    .filter((group) => group?.version === 3);
}

/** Return the phone's copy of the group with that link key, if it has one. */
export function storedGroup(key: string) {
  return storedGroups().find((group) => group.key === key);
}

/** Store the server's description of a group and its games, and note its link as the latest. */
export function storeGroup({ games = [], ...group }: Group & { games?: Game[] }, askedAt = 0) {
  for (const game of games) storeGame(game, askedAt);
  // A phone that has both the owner's link and a player's can go on by either.
  save(`${GROUPS}${group.uid}.${group.role}`, group);
  save(LINKS + group.uid, group.key);
}

/** Return the link key by which the group with that uid was last seen. */
export function latestKey(group: string): string | null {
  return load(LINKS + group);
}

/** Delete the copies that were fetched by a link, except for the games in `needed`. */
export function forgetLink(key: string, needed: string[]) {
  for (const name of keysUnder(GROUPS)) if (load(name)?.key === key) forget(name);
  for (const name of keysUnder(LINKS)) if (load(name) === key) forget(name);
  for (const { uid } of storedGames(key)) if (!needed.includes(uid)) forget(`${GAMES}${key}.${uid}`);
}
