// A game as it will stand once its waiting commands have reached the server.
import { arrivesAt, plays, Sheet } from "./sheet.js";

/**
 * @typedef {import("./types.js").Game} Game
 * @typedef {import("./types.js").Command} Command
 * @typedef {import("./types.js").HandCommand} HandCommand
 * @typedef {{sheet: Sheet, ready: Command[], parked: HandCommand[]}} Projection
 */

/**
 * Apply waiting commands to a copy of a game. Return its `sheet`, the `ready` commands in the order that the
 * server can take them, and the `parked` hands, which must wait until earlier hands are complete.
 * @param {Game} saved
 * @param {Command[]} commands that game's, oldest first
 * @returns {Projection}
 */
export function project(saved, commands) {
  const game = commands.length ? JSON.parse(JSON.stringify(saved)) : saved;
  const [ready, parked] = [/** @type {Command[]} */ ([]), [...commands]];
  let sheet = new Sheet(game);
  for (;;) {
    const at = parked.findIndex((command) => !isAhead(command, sheet));
    if (at < 0) return { sheet, ready, parked: /** @type {HandCommand[]} */ (parked) };
    const [command] = parked.splice(at, 1);
    ready.push(command);
    if (command.kind === "undo") applyStep(game, command.change, game.done, game.undone);
    else if (command.kind === "redo") applyStep(game, command.change, game.undone, game.done);
    else if (!command.kind) (command.takesBack ? revertHand : applyHand)(sheet, command);
    sheet = new Sheet(game);
  }
}

/**
 * Return whether a command scores a hand that the game has not reached yet.
 * @param {Command} command
 * @param {Sheet} sheet
 */
function isAhead(command, sheet) {
  return (
    !command.kind && !command.takesBack && command.hand > sheet.hand && command.hand <= sheet.hands.length
  );
}

/**
 * Write a waiting hand's scores, dealer and changes of players into the game.
 * @param {Sheet} sheet whose game is changed
 * @param {HandCommand} command
 */
function applyHand(sheet, { hand, entries, without, stayed = [] }) {
  const { game } = sheet;
  if (game.deleted || hand > sheet.hands.length) return;
  for (const seat of game.seats) {
    if (stayed.includes(seat.number) && seat.last_hand === hand - 1)
      seat.last_hand = hand < sheet.hands.length ? hand : null;
  }
  for (const number of without) missHand(sheet, number, hand);
  game.dealers[hand] = sheet.dealer(hand).number;
  for (const { seat: number, points, cards, shown } of entries) {
    const seat = sheet.seat(number);
    if (seat && plays(seat, hand) && (points !== shown || cards.length))
      game.scores[`${hand}:${number}`] = [points, cards.join(" ")];
  }
  game.undone = [];
}

/**
 * Make a player who was to join or come back at `hand` do so one hand later. Mirrors `miss_hand` in
 * scorekeeper/rules/seating.py.
 * @param {Sheet} sheet whose game is changed
 * @param {number} number
 * @param {number} hand
 */
function missHand(sheet, number, hand) {
  const seat = sheet.seat(number);
  if (!seat || !arrivesAt(seat, hand) || sheet.points(hand, seat) !== null) return;
  if (sheet.game.dealers[hand] === number) sheet.game.dealers[hand] = sheet.nextSeat(seat, hand).number;
  const away = seat.breaks.find((each) => each.last_hand + 1 === hand);
  if (hand < (seat.last_hand ?? sheet.hands.length)) {
    if (away) away.last_hand = hand;
    else seat.first_hand = hand + 1;
  } else if (away) {
    Object.assign(seat, {
      last_hand: away.first_hand - 1,
      breaks: seat.breaks.filter((each) => each !== away),
    });
  } else {
    sheet.seats.splice(sheet.seats.indexOf(seat), 1);
  }
}

/**
 * Undo a hand that was taken back, if the game's latest change shows that it reached the server.
 * @param {Sheet} sheet whose game is changed
 * @param {HandCommand} command
 */
function revertHand({ game }, { hand, entries }) {
  const written = entries.filter(({ points, shown }) => points !== shown);
  const latest = game.done[game.done.length - 1];
  const arrived = ({ seat, points } = written[0]) =>
    game.scores[`${hand}:${seat}`]?.[0] === points && `${hand}:${seat}` in (latest?.patch?.scores ?? {});
  if (written.some(arrived)) applyStep(game, latest.id, game.done, game.undone);
}

/**
 * Undo or redo a change: apply the last step of `from`, if it has that id, and put its reverse on `to`.
 * @param {Game} game
 * @param {number} id
 * @param {Game["done"]} from
 * @param {Game["done"]} to
 */
function applyStep(game, id, from, to) {
  const step = from[from.length - 1];
  if (step?.id !== id || !step.patch) return;
  const { scores, dealers, stopped = game.stopped } = step.patch;
  const reverse = {
    scores: swap(game.scores, scores),
    dealers: swap(game.dealers, dealers),
    stopped: game.stopped,
  };
  game.stopped = stopped;
  from.pop();
  to.push({ ...step, patch: reverse });
}

/**
 * Write changes into a record, where null deletes, and return what they replaced.
 * @template T
 * @param {Record<string, T>} record
 * @param {Record<string, T | null>} changes
 */
function swap(record, changes) {
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, record[key] ?? null]));
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) delete record[key];
    else record[key] = value;
  }
  return before;
}

/**
 * Return the first command, and the later ones that correct it. A score that was entered without seeing the one
 * before it, as in each of two rematches that were then joined, is no correction and must not replace it.
 * @param {HandCommand[]} commands for one hand, oldest first
 */
export function withCorrections(commands) {
  const chain = commands.slice(0, 1);
  for (const command of commands.slice(1)) {
    const { entries } = mergeHands(chain);
    const overwritesUnseen = command.entries.some(({ seat, points, shown }) =>
      entries.some((earlier) => earlier.seat === seat && ![points, shown].includes(earlier.points)),
    );
    if (!overwritesUnseen) chain.push(command);
  }
  return chain;
}

/**
 * Return one command that does the work of a hand and its later corrections.
 * @param {HandCommand[]} commands for one hand, oldest first
 * @returns {HandCommand}
 */
export function mergeHands(commands) {
  /** @type {Map<number, import("./types.js").Entry>} by seat */
  const entries = new Map();
  for (const entry of commands.flatMap((command) => command.entries)) {
    const earlier = entries.get(entry.seat);
    if (!earlier) entries.set(entry.seat, entry);
    else if (entry.points !== entry.shown || entry.cards.length)
      entries.set(entry.seat, { ...entry, shown: earlier.shown });
  }
  return {
    ...commands[0],
    entries: [...entries.values()],
    stuck: commands[commands.length - 1].stuck,
    confirmed: commands.some((command) => command.confirmed),
    partial: commands.every((command) => command.partial),
    without: commands.flatMap((command) => command.without),
    stayed: commands.flatMap((command) => command.stayed ?? []),
  };
}
