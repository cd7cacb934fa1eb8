// Commands that the server has not acknowledged yet. Each has its own storage key, so two tabs cannot overwrite
// each other's, and its own request key, so sending it twice does its work once.
import { newGame } from "../core/dealing.js";
import { project } from "../core/projection.js";
import { parsePath, pathOf } from "../lib/addresses.js";
import { newRequestKey, newUid } from "../lib/request.js";
import { forget, hasUnstored, keysUnder, load, save } from "../lib/storage.js";
import { latestKey, storedGame, storedGames, storedGroup } from "./copies.js";

const PREFIX = "kings.waiting.";
const JOINED = "kings.joined";

/**
 * @typedef {import("../core/types.js").Command} Command
 * @typedef {import("../core/types.js").Game} Game
 */

/**
 * Return the commands that the server has not acknowledged, oldest first.
 * @param {string} [game] every game's if left out
 * @returns {Command[]}
 */
export function waitingCommands(game) {
  return keysUnder(PREFIX)
    .map(load)
    .filter((command) => [1, 2].includes(command?.version) && (!game || command.game === game))
    .sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

/**
 * Return whether a command saves a hand, and is not a start, an undo, a redo or a take-back.
 * @param {Command} command
 * @returns {command is import("../core/types.js").HandCommand & {takesBack: undefined}}
 */
export function savesHand(command) {
  return !command.kind && !command.takesBack;
}

/** Return the uids of the games that have commands waiting, oldest first. */
export function waitingGameUids() {
  return [...new Set(waitingCommands().map((command) => command.game))];
}

/**
 * Return the fields that every new command has, with a new request key and the last place in the queue.
 * @param {Game} game
 * @returns {import("../core/types.js").CommandFields}
 */
export function newCommandFields({ key, uid, group }) {
  const order = Math.max(Date.now(), ...waitingCommands().map((command) => command.order + 1));
  return {
    version: 2,
    id: newRequestKey(),
    game: uidAfterJoin(uid),
    group,
    path: pathOf(key, uid),
    order,
    untried: true,
  };
}

/**
 * Add a command to the queue, or replace the one with the same id.
 * @param {Command} command
 */
export function storeCommand(command) {
  save(PREFIX + command.id, command);
}

/**
 * Take a command off the queue.
 * @param {{id: string}} command
 */
export function removeCommand(command) {
  forget(PREFIX + command.id);
}

/** Return whether storage refused a waiting command, so that closing the page would lose it. */
export function queueIsOnlyInMemory() {
  return hasUnstored(PREFIX);
}

/**
 * Queue the start of a new game, and return the command.
 * @param {Pick<Game, "release" | "key" | "group">} whose
 * @param {import("../core/dealing.js").Table} table
 * @param {Game} [earlier] the game that this is a rematch of
 */
export function startGame(whose, table, earlier) {
  const dealt = newGame({ ...whose, uid: newUid() }, table, new Date());
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  const own = waitingCommands().filter((each) => each.kind === "start" && each.rematchOf === earlier?.uid);
  const known = [...(earlier?.rematches.map(({ uid }) => uid) ?? []), ...own.map((each) => each.game)];
  /** @type {import("../core/types.js").StartCommand} */
  const command = {
    ...newCommandFields(dealt),
    kind: "start",
    dealt,
    zone,
    rematchOf: earlier?.uid ?? "",
    known,
  };
  storeCommand(command);
  return command;
}

/**
 * Queue an undo or redo of the game's latest saved change, and return the command.
 * @param {Game} game as projected
 * @param {"undo" | "redo"} kind
 */
export function queueStep(game, kind) {
  const [{ id, text }] = (kind === "undo" ? game.done : game.undone).slice(-1);
  /** @type {import("../core/types.js").StepCommand} */
  const command = { ...newCommandFields(game), kind, text, change: id };
  storeCommand(command);
  return command;
}

/**
 * Remove a waiting hand. If it may have reached the server, queue a command that undoes it there.
 * @param {import("../core/types.js").HandCommand} hand
 */
export function takeBack(hand) {
  if (!hand.untried) storeCommand({ ...hand, id: newRequestKey(), takesBack: hand.id });
  removeCommand(hand);
}

/**
 * Return the stored copy of a game with its waiting commands applied, or undefined if there is none.
 * @param {string} key
 * @param {string} game its uid or its number
 */
export function projectedGame(key, game) {
  const saved = storedGame(key, game);
  const commands = waitingCommands(saved?.uid ?? game);
  const start = commands.find((command) => command.kind === "start");
  const base = saved ?? (start && { ...start.dealt, key });
  return base && project(base, commands);
}

/** @type {Set<string>} the keys under which the server has not found a link or a game, since this page opened */
export const failedKeys = new Set();

/**
 * Return the key of the link to send a command by: its own or, if that may have been replaced, the latest by
 * which the phone has seen its group.
 * @param {Command} command
 */
export function linkKeyFor(command) {
  const group = command.group ?? storedGames().find((game) => game.uid === command.game)?.group;
  const own = parsePath(command.path).key;
  const latest = (group && latestKey(group)) || own;
  return latest !== own && (failedKeys.has(own) || !storedGroup(own)) ? latest : own;
}

/**
 * Record that a rematch started on this phone was joined into another phone's.
 * @param {string} uid
 * @param {string} other the uid of the other phone's game
 */
export function recordJoin(uid, other) {
  save(JOINED, { ...load(JOINED), [uid]: other });
}

/**
 * Return the uid of the game that this one was joined into, or its own uid if it was not.
 * @param {string} uid
 * @returns {string}
 */
export function uidAfterJoin(uid) {
  return load(JOINED)?.[uid] ?? uid;
}

/**
 * Return whether another tab's change to storage concerns a game or the queue.
 * @param {StorageEvent} event
 */
export function isGameStorageEvent({ key }) {
  return /^kings\.(waiting|game)\./.test(key ?? "");
}
