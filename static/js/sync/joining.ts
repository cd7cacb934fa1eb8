// Settling a game that two phones each started.

import type { Game, StartCommand } from "../core/types.ts";
import { load, save } from "../lib/storage.js";
import { forgetDraft, storeDraft, storedDrafts } from "../pad/draft.ts";
import { storeGame } from "./copies.ts";
import { removeCommand, storeCommand, waitingCommands } from "./queue.ts";

const JOINED = "kings.joined";

/** Mark this phone's game as a different one from the other phone's, so that the server accepts it. */
export function keepBoth(start: StartCommand, rival: Game) {
  storeCommand({ ...start, known: [...start.known, rival.uid] });
}

/** Drop this phone's game, and move its commands and drafts to the other phone's, whose `seats` may differ. */
export function join(start: StartCommand, rival: Game, seats: number[]) {
  const game = rival.uid;
  const moved = (seat: number) => seats[seat - 1];
  const reseated = <T extends { seat: number }>(each: T) => ({ ...each, seat: moved(each.seat) });
  storeGame(rival);
  save(JOINED, { ...load(JOINED), [start.game]: game });
  for (const draft of storedDrafts(start.game)) {
    const [selected, only] = [moved(draft.selected), draft.only && moved(draft.only)];
    if (seats.length) storeDraft({ ...draft, game, cells: draft.cells.map(reseated), selected, only });
    forgetDraft(draft);
  }
  removeCommand(start);
  for (const command of waitingCommands()) {
    if (command.kind === "start" && command.rematchOf === start.game)
      storeCommand({ ...command, rematchOf: game });
    else if (command.game !== start.game) continue;
    else if (command.kind === "hand")
      storeCommand({ ...command, game, entries: command.entries.map(reseated) });
    else if (command.kind === "tie break") {
      const [winner, shown] = [command.winner, command.shown].map((seat) => seat && moved(seat));
      storeCommand({ ...command, game, winner, shown, tied: command.tied.map(moved).sort() });
    } else storeCommand({ ...command, game });
  }
}

/** Return the uid of the game that this one was joined into, or its own uid if it was not. */
export function uidAfterJoin(uid: string): string {
  return load(JOINED)?.[uid] ?? uid;
}
