// The app's one state: where it is, and what the server last said with the waiting commands applied.
// Views only read it. Whatever changes a copy or the queue calls `refresh`.

import type { Projection } from "../core/projection.ts";
import type { Command, Group, Schedule } from "../core/types.ts";
import { pathOf, type Screen } from "../lib/addresses.ts";
import { connection } from "../lib/request.js";
import { storedGroup } from "../sync/copies.ts";
import { uidAfterJoin } from "../sync/joining.ts";
import { nextGame } from "../sync/next_game.ts";
import { projectedGame } from "../sync/queue.ts";
import { QueueSender } from "../sync/sender.ts";

const QUIET_MS = 1500;

export interface Message {
  text: string;
  tone: string;
}

export const app = {
  /** Undefined on a page that the server draws. */
  screen: undefined as Screen | undefined,
  key: "",
  /** The uid of the game on show, or its number while the phone has no copy. "" on the group's screens. */
  game: "",
  projection: undefined as Projection | undefined,
  /** The uid of the game in play, if the one on show is over. */
  next: undefined as string | undefined,
  group: undefined as Group | undefined,
  /** The rules that the counter offers outside a group. */
  presets: undefined as Schedule[] | undefined,
  /** Why the server will not show this game or group, or "". */
  gone: "",
  /** What the server said along with the page. */
  messages: [] as Message[],
  toast: null as Message | null,
  /** The commands that are on their way for the first time, which nobody need hear about yet. */
  quiet: new Set<string>(),
  /** The screens that a scoreboard's first load can do without, once they have come. */
  later: undefined as typeof import("./later.ts") | undefined,
};

export const sender = new QueueSender(refresh, (text) => say(text, "error"));

/** What runs after each `refresh`, before the screen is drawn. */
export const reactions: (() => void)[] = [];

/** Draw the state as it is. */
export let draw = () => {};

export function drawWith(render: () => void) {
  draw = render;
}

/** Read the game and the group from the phone's storage again, and draw. */
export function refresh() {
  app.game = app.game && uidAfterJoin(app.game);
  // A game whose link has been replaced is no longer stored, but stays on show.
  const shown = app.projection?.sheet.game.uid === app.game ? app.projection : undefined;
  app.projection = (app.game && projectedGame(app.key, app.game)) || shown;
  app.next = app.projection && nextGame(app.projection.sheet);
  app.group = storedGroup(app.key);
  for (const react of reactions) react();
  draw();
}

/** Return the path of the game on show, or of one of its pages. */
export function gamePath(rest = "") {
  return pathOf(app.key, app.projection?.sheet.game.id ?? app.game) + rest;
}

/** Start sending a command that has just been queued. It is kept out of the banner while an answer is due. */
export function send({ id }: Command) {
  if (!connection.offline) app.quiet.add(id);
  setTimeout(() => app.quiet.delete(id) && draw(), QUIET_MS);
  queueMicrotask(() => sender.send()); // by then, any command that it replaces has gone
}

/** Show a sentence for a few seconds, in place of any earlier one. */
export function say(text: string, tone: "" | "undo" | "warning" | "error" = "") {
  const toast = { text, tone };
  app.toast = toast;
  draw();
  const hide = () => {
    if (app.toast === toast) app.toast = null;
    draw();
  };
  setTimeout(hide, tone === "warning" || tone === "error" ? 7000 : 4000);
}
