// Commands that the server has not acknowledged yet. Each has its own storage key, so two tabs cannot overwrite
// each other's, and its own request key, so sending it twice does its work once.

import { newGame, type Table } from "../core/dealing.ts";
import { project } from "../core/projection.ts";
import { Sheet } from "../core/sheet.ts";
import type {
  Command,
  CommandFields,
  Game,
  HandCommand,
  StartCommand,
  UndoableCommand,
} from "../core/types.ts";
import { parsePath, pathOf } from "../lib/addresses.ts";
import { newRequestKey, newUid } from "../lib/request.js";
import { forget, hasUnstored, keysUnder, load, save } from "../lib/storage.js";
import { latestKey, storedGame, storedGames, storedGroup, upgradedGame } from "./copies.ts";

const PREFIX = "kings.waiting.";

/** Return the commands of one game, or of all, that the server has not acknowledged, oldest first. */
export function waitingCommands(game?: string): Command[] {
  return keysUnder(PREFIX)
    .map(load)
    .filter((command) => [1, 2, 3].includes(command?.version) && (!game || command.game === game))
    .map(upgraded)
    .sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

/** Return a command in today's shape. Before version 3 a hand had no kind, and a take-back was a marked hand. */
function upgraded(
  stored: Command | (Omit<HandCommand, "kind"> & { kind?: never; takesBack?: string }),
): Command {
  if (stored.kind === "start") return { ...stored, dealt: upgradedGame(stored.dealt) };
  if (stored.kind) return stored;
  const hand = { ...stored, kind: "hand" as const };
  return stored.takesBack ? { ...stored, kind: "take back", taken: { ...hand, id: stored.takesBack } } : hand;
}

export function waitingHands(game?: string) {
  return waitingCommands(game).filter((command) => command.kind === "hand");
}

export function waitingStarts() {
  return waitingCommands().filter((command) => command.kind === "start");
}

/** Return the uids of the games that have commands waiting, oldest first. */
export function waitingGameUids() {
  return [...new Set(waitingCommands().map((command) => command.game))];
}

/** Return the fields that every new command has, with a new request key and the last place in the queue. */
export function newCommandFields({ key, uid, group }: Game): CommandFields {
  const order = Math.max(Date.now(), ...waitingCommands().map((command) => command.order + 1));
  return { version: 3, id: newRequestKey(), game: uid, group, path: pathOf(key, uid), order, untried: true };
}

/** Add a command to the queue, or replace the one with the same id. Return it. */
export function storeCommand<T extends Command>(command: T) {
  save(PREFIX + command.id, command);
  return command;
}

export function removeCommand(command: { id: string }) {
  forget(PREFIX + command.id);
}

/** Return whether storage refused a waiting command, so that closing the page would lose it. */
export function queueIsOnlyInMemory() {
  return hasUnstored(PREFIX);
}

/** Queue the start of a new game, perhaps as the rematch of an `earlier` one, and return the command. */
export function startGame(key: string, group: string, table: Table, earlier?: Game): StartCommand {
  const [dealt, seen] = [newGame({ key, group, uid: newUid() }, table, new Date()), storedGames(key)];
  // A rematch is not meant to stand beside a game in play: the server leads it there.
  const beside = seen.filter((game) => !(earlier && new Sheet(game).running)).map((game) => game.uid);
  return storeCommand({
    ...newCommandFields(dealt),
    kind: "start",
    dealt: { ...dealt, me: seen[0]?.me ?? null, merged: seen[0]?.merged ?? {} },
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "",
    rematchOf: earlier?.uid ?? "",
    known: [...beside, ...waitingGameUids()],
    newest: Math.max(0, ...seen.map((game) => game.id ?? 0)),
  });
}

/** Queue an undo or redo of the projected game's latest saved change, and return the command. */
export function queueStep(game: Game, kind: "undo" | "redo") {
  const [{ id, text }] = (kind === "undo" ? game.done : game.undone).slice(-1);
  return storeCommand({ ...newCommandFields(game), kind, text, change: id });
}

/** Remove a waiting command. If it may have reached the server, queue a command that undoes it there. */
export function takeBack(taken: UndoableCommand) {
  const { game, group, path, order } = taken;
  if (!taken.untried)
    storeCommand({ version: 3, id: newRequestKey(), game, group, path, order, kind: "take back", taken });
  removeCommand(taken);
}

/** Return the phone's copy of a game with its waiting commands applied, or undefined if it has none. */
export function projectedGame(key: string, uid: string) {
  const commands = waitingCommands(uid);
  const start = commands.find((command) => command.kind === "start");
  const base = storedGame(key, uid) ?? (start && { ...start.dealt, key });
  return base && project(base, commands);
}

/** The keys under which the server has not found a link or a game, since this page opened. */
export const failedKeys = new Set<string>();

/**
 * Return the key of the link to send a command by: its own or, if that may have been replaced, the latest by
 * which the phone has seen its group.
 */
export function linkKeyFor(command: Command) {
  const group = command.group ?? storedGames().find((game) => game.uid === command.game)?.group;
  const own = parsePath(command.path).key;
  const latest = (group && latestKey(group)) || own;
  return latest !== own && (failedKeys.has(own) || !storedGroup(own)) ? latest : own;
}
