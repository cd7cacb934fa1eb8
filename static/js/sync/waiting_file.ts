// The waiting games as a JSON export, so that they can be imported if they never arrive.

import { exportedFile, exportedGame } from "../core/export.ts";
import { project } from "../core/projection.ts";
import type { Game } from "../core/types.ts";
import { storedGame } from "./copies.ts";
import { linkKeyFor, projectedGame, waitingCommands, waitingGameUids, waitingHands } from "./queue.ts";

/** Return the contents of a file that holds every waiting score. */
export function waitingFile() {
  const games = waitingGameUids().map((uid) => {
    const commands = waitingCommands(uid);
    const key = linkKeyFor(commands[0]);
    const played = gameAsPlayed(key, uid);
    const projection = played ? project(played, commands) : projectedGame(key, uid);
    return exportedGame(uid, projection?.sheet, waitingHands(uid));
  });
  return exportedFile(games.filter((game) => game.players.length));
}

/** Return the game as its waiting hands knew it, if it has since been deleted or given other rules. */
export function gameAsPlayed(key: string, uid: string): Game | undefined {
  const [saved, hands] = [storedGame(key, uid), waitingHands(uid)];
  const earlier = saved?.earlier;
  if (!earlier || saved.deleted) return earlier;
  const wasPlayedBy = hands.some(({ rules = earlier.rules.key }) => rules === earlier.rules.key);
  return wasPlayedBy ? { ...saved, rules: earlier.rules } : undefined;
}
