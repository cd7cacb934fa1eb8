// The game in play, for a phone that is showing one which is over.

import { localDay } from "../core/dealing.ts";
import type { Sheet } from "../core/sheet.ts";
import { storedGroup } from "./copies.ts";
import { ownSeat } from "./own_seat.ts";
import { projectedGame, waitingStarts } from "./queue.ts";

const DAY_MS = 24 * 3_600_000;

/** Return the uid of the running game that this phone's player, or else this table, has gone on to. */
export function nextGame(sheet: Sheet) {
  const { key, next, deleted } = sheet.game;
  if (sheet.running || deleted) return undefined;
  const own = ownSeat(sheet)?.player;
  const running = next.filter(({ uid }) => projectedGame(key, uid)?.sheet.running ?? true);
  const chosen = running.find(({ players }) => own && players.includes(own));
  return (chosen ?? running.find((each) => each.same_table))?.uid ?? startedSince(sheet);
}

/** Return a later game of the same people that the phone knows of, and the server has not named. */
function startedSince(sheet: Sheet) {
  const { key, uid, id } = sheet.game;
  const names = sheet.playing(sheet.hand).map((seat) => seat.name);
  const unsent = waitingStarts().map((start) => start.game);
  const later = [...unsent.slice(unsent.indexOf(uid) + 1), ...((id && storedGroup(key)?.running) || [])];
  return later.find((each) => {
    const other = projectedGame(key, each)?.sheet;
    const shared = other?.seats.filter((seat) => names.includes(seat.name)).length ?? 0;
    const isRecent = other && other.game.day >= localDay(new Date(Date.now() - DAY_MS));
    return isRecent && other.running && (other.game.id ?? Infinity) > (id ?? 0) && 2 * shared > names.length;
  });
}
