// Sending one command, and reading the server's answer.
import { pathOf } from "../lib/addresses.js";
import { post } from "../lib/request.js";
import { storedGroup, storeGame, storeGroup } from "./copies.js";
import { failedKeys, removeCommand, storeCommand } from "./queue.js";

/**
 * @typedef {import("../core/types.js").Command} Command
 * @typedef {{seat: number, stored: number | null, submitted: number}} Clash
 *
 * @typedef {object} Failure
 * @property {"refused" | "gone" | "later"} kind "gone" is for a game or a link that the server no longer has
 * @property {string} message the server's reason, if it gave one
 * @property {boolean} [questioned]
 * @property {Clash[]} [clashes]
 * @property {import("../core/types.js").Game} [rival] another phone's rematch
 * @property {number} [revision] of the game, when it was refused
 * @property {number} retryAfterMs
 */

/**
 * Send one command. On success take it off the queue and return null; otherwise return why it failed.
 * @param {Command} command
 * @param {string} key
 * @returns {Promise<Failure | null>}
 */
export async function deliver(command, key) {
  if (command.untried) storeCommand({ ...command, untried: false });
  const askedAt = Date.now();
  const [path, fields] = asRequest(command);
  const url = pathOf(key, command.kind === "start" ? undefined : command.game) + path;
  const { status, data, errorText, gone, retryAfterMs } = await post(
    url,
    new URLSearchParams(fields),
    pathOf(key),
  );
  if (status === 200 && data?.uid === command.game) {
    storeGame(data, askedAt);
    const group = command.kind === "start" && storedGroup(key);
    if (group) storeGroup({ ...group, running: [...new Set([command.game, ...group.running])] });
    removeCommand(command);
    return null;
  }
  if (data?.state) storeGame(data.state, askedAt);
  if (data?.message) return { ...data, kind: "refused", revision: data.state?.revision, retryAfterMs };
  const kind = errorText && status === 400 ? "refused" : gone ? "gone" : "later";
  if (kind === "gone") failedKeys.add(key);
  return { kind, message: errorText, retryAfterMs };
}

/**
 * Return the path and the form fields that a command is posted with.
 * @param {Command} command
 * @returns {[path: string, fields: string[][]]}
 */
function asRequest(command) {
  if (command.kind === "start") return ["games/start/", startFields(command)];
  if (command.kind) return [`${command.kind}/`, pairs({ request: command.id, change: command.change })];
  return [command.takesBack ? "take-back/" : `hands/${command.hand}/`, handFields(command)];
}

/**
 * Return the form fields that start a game.
 * @param {import("../core/types.js").StartCommand} command
 */
function startFields({ game, dealt: { day, rules, seats, dealers }, zone, rematchOf, known }) {
  return pairs({
    ...{ uid: game, day, zone, rematch_of: rematchOf, known },
    ...{ player: seats.map((seat) => seat.name), dealer: dealers[1] - 1 },
    ...{ rules: JSON.stringify(rules.stored), preset: rules.preset, saved_as: rules.saved_as },
  });
}

/**
 * Return the form fields that save a hand. The server recognises a repeat by them, so a stored hand must
 * always give the same ones.
 * @param {import("../core/types.js").HandCommand} hand
 */
function handFields(hand) {
  const scores = hand.entries.flatMap(({ seat, points, cards, shown }) => [
    [`shown-${seat}`, String(shown ?? "")],
    cards.length ? [`cards-${seat}`, cards.join(" ")] : [`score-${seat}`, String(points)],
  ]);
  const others = pairs({
    ...{ request: hand.takesBack ?? hand.id, without: hand.without, stayed: hand.stayed ?? [] },
    ...{
      out: hand.stuck ? "nobody" : [],
      confirmed: hand.confirmed ? 1 : [],
      partial: hand.partial ? 1 : [],
    },
  });
  return [...scores, ...others];
}

/**
 * Return an object as [name, value] pairs, with one pair for each item of a list.
 * @param {Record<string, unknown>} fields
 */
function pairs(fields) {
  return Object.entries(fields).flatMap(([name, value]) =>
    [value].flat().map((item) => [name, String(item)]),
  );
}
