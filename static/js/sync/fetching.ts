// Bringing the phone's copies up to date.

import { pathOf } from "../lib/addresses.ts";
import { request } from "../lib/request.js";
import { forgetLink, pruneGames, storeGame, storeGroup } from "./copies.ts";
import { waitingGameUids } from "./queue.ts";

/** Fetch a game by its uid or its number, unless it is still at revision `since`, and store it. */
export async function fetchGame(key: string, game: string, since?: number) {
  const askedAt = Date.now();
  const reply = await request(pathOf(key, game) + (since === undefined ? "" : `?since=${since}`));
  if (reply.data?.version === 3) storeGame(reply.data, askedAt);
  return reply;
}

/** How many fetches of a group have begun, and the last that was stored. An older answer must not land on it. */
let [begun, stored] = [0, 0];

/** Fetch a group and its latest games, and store them. A link that no longer works is forgotten. */
export async function fetchGroup(key: string, query = "") {
  const [askedAt, turn] = [Date.now(), ++begun];
  const reply = await request(pathOf(key) + query);
  if (reply.gone) forgetLink(key, waitingGameUids());
  if (reply.data?.roster && reply.data.version === 3 && turn > stored) {
    stored = turn;
    storeGroup(reply.data, askedAt);
    pruneGames([...waitingGameUids(), ...reply.data.running]);
  }
  return reply;
}
