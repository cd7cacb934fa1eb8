// Commands that the server has not acknowledged yet. Each has its own storage key, so two tabs cannot overwrite
// each other's, and its own request key, so sending it twice does its work once.
import { newGame } from "../core/dealing.js";
import { project } from "../core/projection.js";
import { pathOf, readPath } from "../lib/addresses.js";
import { newRequestKey, newUid } from "../lib/request.js";
import { atRisk, forget, keysUnder, load, save } from "../lib/storage.js";
import { latestKey, savedGame, savedGames, savedGroup } from "./copies.js";

const PREFIX = "kings.waiting.";
const JOINED = "kings.joined";

/**
 * @typedef {import("../core/types.js").Command} Command
 * @typedef {import("../core/types.js").Game} Game
 */

/**
 * Oldest first.
 * @param {string} [game] every game's if left out
 * @returns {Command[]}
 */
export function waiting(game) {
  return keysUnder(PREFIX)
    .map(load)
    .filter((command) => [1, 2].includes(command?.version) && (!game || command.game === game))
    .sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

/** The uids of the games that have commands waiting, oldest first. */
export function waitingGames() {
  return [...new Set(waiting().map((command) => command.game))];
}

/**
 * What every new command for that game has.
 * @param {Game} game
 * @returns {import("../core/types.js").Queued}
 */
export function queued({ key, uid, group }) {
  const order = Math.max(Date.now(), ...waiting().map((command) => command.order + 1));
  return {
    version: 2,
    id: newRequestKey(),
    game: joinedInto(uid),
    group,
    path: pathOf(key, uid),
    order,
    untried: true,
  };
}

/** @param {Command} command */
export function keep(command) {
  save(PREFIX + command.id, command);
}

/** @param {{id: string}} command */
export function drop(command) {
  forget(PREFIX + command.id);
}

export function onlyInMemory() {
  return atRisk(PREFIX);
}

/**
 * @param {Pick<Game, "release" | "key" | "group">} whose
 * @param {import("../core/dealing.js").Table} table
 * @param {Game} [earlier] the game that this is a rematch of
 */
export function startGame(whose, table, earlier) {
  const dealt = newGame({ ...whose, uid: newUid() }, table, new Date());
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  const own = waiting().filter((each) => each.kind === "start" && each.rematchOf === earlier?.uid);
  const known = [...(earlier?.rematches.map(({ uid }) => uid) ?? []), ...own.map((each) => each.game)];
  /** @type {import("../core/types.js").StartCommand} */
  const command = { ...queued(dealt), kind: "start", dealt, zone, rematchOf: earlier?.uid ?? "", known };
  keep(command);
  return command;
}

/**
 * Queue the next undo or redo of a saved change.
 * @param {Game} game as projected
 * @param {"undo" | "redo"} kind
 */
export function queueStep(game, kind) {
  const [{ id, text }] = (kind === "undo" ? game.done : game.undone).slice(-1);
  /** @type {import("../core/types.js").StepCommand} */
  const command = { ...queued(game), kind, text, change: id };
  keep(command);
  return command;
}

/**
 * Undo a waiting hand. One that may have reached the server is taken back there too.
 * @param {import("../core/types.js").HandCommand} hand
 */
export function takeBack(hand) {
  if (!hand.untried) keep({ ...hand, id: newRequestKey(), takesBack: hand.id });
  drop(hand);
}

/**
 * A game as this phone knows it, with its waiting commands applied. Undefined if it has no copy.
 * @param {string} key
 * @param {string} game its uid or its number
 */
export function projected(key, game) {
  const saved = savedGame(key, game);
  const commands = waiting(saved?.uid ?? game);
  const start = commands.find((command) => command.kind === "start");
  const base = saved ?? (start && { ...start.dealt, key });
  return base && project(base, commands);
}

/** @type {Set<string>} the keys under which the server has not found a link or a game, since this page opened */
export const failedKeys = new Set();

/**
 * A command's own link or, if that may have been replaced, the latest by which the phone has seen its group.
 * @param {Command} command
 */
export function linkFor(command) {
  const group = command.group ?? savedGames().find((game) => game.uid === command.game)?.group;
  const own = readPath(command.path).key;
  const latest = (group && latestKey(group)) || own;
  return latest !== own && (failedKeys.has(own) || !savedGroup(own)) ? latest : own;
}

/**
 * @param {string} uid of a rematch that this phone started
 * @param {string} other the uid of the game that it turned out to be
 */
export function noteJoin(uid, other) {
  save(JOINED, { ...load(JOINED), [uid]: other });
}

/**
 * The uid of the game that this one turned out to be, or else its own.
 * @param {string} uid
 * @returns {string}
 */
export function joinedInto(uid) {
  return load(JOINED)?.[uid] ?? uid;
}

/** @param {StorageEvent} event */
export function touchesGames({ key }) {
  return /^kings\.(waiting|game)\./.test(key ?? "");
}
