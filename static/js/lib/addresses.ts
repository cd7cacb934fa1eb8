// Reading and making the addresses of groups and games.

const GROUP_SCREENS = { "": "play", "games/new/": "new game", "rules/counter/": "counter" } as const;
const GAME_SCREENS = {
  "": "scores",
  "sheet/": "sheet",
  "more/": "menu",
  "me/": "own seat",
  "seats/": "card",
  "rules/counter/": "counter",
} as const;

export type Screen =
  (typeof GROUP_SCREENS)[keyof typeof GROUP_SCREENS] | (typeof GAME_SCREENS)[keyof typeof GAME_SCREENS];

/** Split a path into the link's key, the game's number or uid, and the rest. Each is "" if missing. */
export function parsePath(path: string) {
  const [, typed = "", game = "", rest = ""] =
    path.match(/^\/g\/([^/]+)\/(?:games\/(\d+|[\da-f-]{36})\/)?(.*)/) ?? [];
  const key = typed
    .toLowerCase()
    .replace(/-/g, "")
    .replace(/.{4}(?=.)/g, "$&-");
  return { key, game, rest };
}

/** Return the app's screen at a path under a link, or undefined if the server draws that page. */
export function screenAt(path: string): Screen | undefined {
  const { key, game, rest } = parsePath(path);
  const screens = new Map<string, Screen>(Object.entries(game ? GAME_SCREENS : GROUP_SCREENS));
  return key ? screens.get(rest.replace(/^seats\/\d+\/$/, "seats/")) : undefined;
}

/** Return the path of a group's page or, given its number or uid, of one of its games. */
export function pathOf(key: string, game?: string | number) {
  return `/g/${key}/${game ? `games/${game}/` : ""}`;
}
