// Sending one command, and reading the server's answer.

import type { Adjustment, Command, Game } from "../core/types.ts";
import { pathOf } from "../lib/addresses.ts";
import { post } from "../lib/request.js";
import { storedGroup, storeGame, storeGroup } from "./copies.ts";
import { failedKeys, removeCommand, storeCommand, waitingHands } from "./queue.ts";

export interface Clash {
  seat: number;
  stored: number | null;
  submitted: number;
}

export interface Failure {
  /** "gone" is for a game or a link that the server no longer has, and "later" for no answer. */
  kind: "refused" | "gone" | "later";
  reason: string;
  question?: "" | "clash" | "doubt" | "recount" | "cut" | "finished" | "rival";
  clashes?: Clash[];
  adjustment_clashes?: { seat: number; stored: Adjustment[] }[];
  /** Another phone's game for this table and, if the two can be joined, each of these players' seats in it. */
  rival?: Game;
  seats?: number[] | null;
  /** Of the game, when it was refused. */
  revision?: number;
  retryAfterMs: number;
}

/** Send one command. On success take it off the queue and return null; otherwise return why it failed. */
export async function deliver(command: Command, key: string): Promise<Failure | null> {
  if (command.untried) storeCommand({ ...command, untried: false });
  const now = Date.now();
  const sent = { ...command, now, scored: waitingHands(command.game).length > 0 };
  const body = new Blob([JSON.stringify(sent)], { type: "application/json" });
  const { data, errorText, gone, retryAfterMs } = await post(`${pathOf(key)}commands/`, body, pathOf(key));
  if (data?.game) storeGame(data.game, now);
  if (data?.answer === "done") {
    const group = command.kind === "start" && storedGroup(key);
    if (group) storeGroup({ ...group, running: [...new Set([command.game, ...group.running])] });
    removeCommand(command);
    return null;
  }
  if (gone) failedKeys.add(key);
  const kind = gone ? "gone" : data?.answer ? "refused" : "later";
  return { ...data, kind, reason: errorText, revision: data?.game?.revision, retryAfterMs };
}
