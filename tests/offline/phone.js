// A phone with no screen: the real queue, sender and projection, on a connection that the test switches.
import { createHash } from "node:crypto";
import { rematchTable } from "../../static/js/core/dealing.ts";
import { playersNamed } from "../../static/js/core/players.ts";
import { fromCommand, newDraft, toCommand, updateFromSheet, writeCell } from "../../static/js/pad/draft.ts";
import { storedGames, storedGroup } from "../../static/js/sync/copies.ts";
import { fetchGroup } from "../../static/js/sync/fetching.ts";
import { join, keepBoth, uidAfterJoin } from "../../static/js/sync/joining.ts";
import {
  projectedGame,
  queueStep,
  removeCommand,
  startGame,
  storeCommand,
  takeBack,
  waitingCommands,
  waitingGameUids,
  waitingHands,
} from "../../static/js/sync/queue.ts";
import { QueueSender } from "../../static/js/sync/sender.ts";

const TOKEN = "t".repeat(32);
const realFetch = fetch;
const sender = new QueueSender(
  () => {},
  () => {},
);
sender.schedule = () => {}; // the test says when
let [origin, key, connection, game] = ["", "", "up", ""];

// With no localStorage, everything stays in this process's memory.
globalThis.document = { cookie: `csrftoken=${TOKEN}` };
globalThis.fetch = async (path, options) => {
  if (connection === "down") throw new TypeError("No connection");
  const response = await realFetch(origin + path, {
    ...options,
    signal: null, // a busy computer must not look like a lost connection
    headers: { ...options.headers, Cookie: document.cookie },
  });
  if (connection === "answers lost") throw new TypeError("No answer");
  return response;
};

const sheetOf = (uid = uidAfterJoin(game)) => projectedGame(key, uid)?.sheet;

/** Replace the clock and the random bytes, so that a run with the same seed does exactly the same. */
function makeRepeatable(seed) {
  let [now, draws] = [0, 0];
  Date.now = () => ++now;
  crypto.getRandomValues = (bytes) =>
    createHash("shake128", { outputLength: bytes.length }).update(`${seed} ${draws++}`).digest();
}

/** Open a group's link on the server at `address`. */
export async function visit(address, groupKey, seed) {
  makeRepeatable(seed);
  [origin, key] = [address, groupKey];
  await fetchGroup(key);
}

/** Set the connection to "up", "down" or "answers lost". */
export function setConnection(state) {
  connection = state;
}

/** Fetch the group and send the queue. Return how many commands are still waiting. */
export async function sync() {
  await fetchGroup(key);
  await sender.refetchAndSend();
  return waitingCommands().length;
}

/** Start a game of two hands with these players. */
export function start(names) {
  const group = storedGroup(key);
  const table = {
    rules: group.rules.find((rules) => rules.name === "Two hands"),
    players: playersNamed(names, group.roster),
    dealer: 0,
  };
  game = startGame(key, group.uid, table).game;
}

/** Go to the group's latest game, as far as this phone knows. */
export function follow() {
  game = storedGames(key).sort((a, b) => b.id - a.id)[0]?.uid ?? game;
}

/**
 * Score the next hand or correct the first, and return the points replaced. After the last hand, start a
 * rematch and return null.
 */
export function play(points, correcting, uid = uidAfterJoin(game)) {
  const sheet = sheetOf(uid);
  if (!sheet) return null;
  if (sheet.finished && !correcting) {
    game =
      sheet.game.next.find((each) => each.same_table && sheetOf(each.uid))?.uid ??
      startGame(key, sheet.game.group, rematchTable(sheet), sheet.game).game;
    return null;
  }
  const draft = newDraft(sheet, correcting ? 1 : sheet.hand, null);
  updateFromSheet(draft, sheet);
  const replaced = draft.cells[1].shown;
  writeCell(draft.cells[0], "0");
  writeCell(draft.cells[1], String(points));
  storeCommand(toCommand(draft, sheet, true));
  return { replaced };
}

/** Press Undo. Return the points taken back, if the hand was still waiting. */
export function undo() {
  const sheet = sheetOf();
  const hand = sheet && waitingHands(sheet.game.uid).pop();
  if (hand) takeBack(hand);
  else if (sheet?.game.done.length) queueStep(sheet.game, "undo");
  return hand?.entries[1].points;
}

/** Answer the phone's question. Return its kind, and any points that the answer gave up. */
export function answer(yes, points) {
  const { command, failure } = sender.question ?? {};
  if (failure?.rival) {
    (yes ? join : keepBoth)(command, failure.rival, failure.seats);
    sender.failures.clear();
    return { asked: "rematch" };
  }
  if (failure) {
    const sheet = sheetOf(command.game);
    const draft = { ...fromCommand(command, sheet), replaces: command };
    for (const { seat, stored } of failure.clashes ?? [])
      draft.cells.find((cell) => cell.seat === seat).shown = stored;
    if (yes) storeCommand(toCommand(draft, sheet, true));
    removeCommand(command);
    return {
      asked: failure.clashes ? "clash" : "review",
      givenUp: yes ? null : command.entries[1].points,
    };
  }
  const blocked = waitingGameUids().find((uid) => projectedGame(key, uid).parked.length);
  return blocked && play(points, false, blocked) ? { asked: "missing hand" } : { asked: null };
}
