// A game as it will stand once its waiting commands have reached the server.
import { arrivesAt, plays, Sheet } from "./sheet.ts";
import type { Command, Entry, Game, HandCommand, TieBreakCommand, UndoableCommand } from "./types.ts";
import { describeAdjustments } from "./wording.ts";

export interface Projection {
  sheet: Sheet;
  ready: Command[];
  parked: HandCommand[];
}

/**
 * Apply waiting commands to a copy of a game. Return its `sheet`, the `ready` commands in the order that the
 * server can take them, and the `parked` hands, which must wait until earlier hands are complete.
 * @param commands that game's, oldest first
 */
export function project(saved: Game, commands: Command[]): Projection {
  const game: Game = commands.length ? JSON.parse(JSON.stringify(saved)) : saved;
  const [ready, parked] = [[] as Command[], [...commands]];
  let sheet = new Sheet(game);
  for (;;) {
    const at = parked.findIndex((command) => !isAhead(command, sheet));
    if (at < 0) return { sheet, ready, parked: parked as HandCommand[] };
    const [command] = parked.splice(at, 1);
    ready.push(command);
    if (command.kind === "undo") applyStep(game, command.change, game.done, game.undone);
    else if (command.kind === "redo") applyStep(game, command.change, game.undone, game.done);
    else if (command.kind === "hand") applyHand(sheet, command);
    else if (command.kind === "stop") game.stopped = command.stopped;
    else if (command.kind === "finish") applyFinish(sheet, command.after);
    else if (command.kind === "play on") Object.assign(game, { finished_early: false, tie_break: null });
    else if (command.kind === "tie break") applyTieBreak(sheet, command);
    else if (command.kind === "take back" && command.taken.kind === "hand") revertHand(sheet, command.taken);
    // The server drops whatever could be redone, once there is a new change.
    if (isUndoable(command)) game.undone = [];
    const before = sheet;
    sheet = new Sheet(game);
    // As `keep_tie_break` does in scorekeeper/rules/endings.py.
    if (command.kind === "hand" && tiedSeats(before) !== tiedSeats(sheet)) game.tie_break = null;
    if (sheet.finished) game.stopped = false;
  }
}

/** Return whether a command is a change that Undo can take back. */
export function isUndoable(command: Command): command is UndoableCommand {
  return ["hand", "stop", "finish", "play on", "tie break"].includes(command.kind);
}

const tiedSeats = (sheet: Sheet) => sheet.tied.map((seat) => seat.number).join();

/** Finish the sheet's game, unless it has moved on from hand `after`. */
function applyFinish(sheet: Sheet, after: number) {
  if (!sheet.finished && sheet.played === after) sheet.game.finished_early = true;
}

/** Give the sheet's game its tie-break, unless the tie has changed. */
function applyTieBreak(sheet: Sheet, { tied, winner }: TieBreakCommand) {
  if (tiedSeats(sheet) === tied.join()) sheet.game.tie_break = winner;
}

/** Return whether a command scores a hand that the game has not reached yet. */
function isAhead(command: Command, sheet: Sheet) {
  return command.kind === "hand" && command.hand > sheet.hand && command.hand <= sheet.last;
}

/**
 * Write a waiting hand's scores, dealer and changes of players into the game.
 * @param sheet whose game is changed
 */
function applyHand(sheet: Sheet, { hand, entries, without, stayed = [] }: HandCommand) {
  const { game } = sheet;
  if (game.deleted || hand > sheet.last) return;
  for (const seat of game.seats) {
    if (stayed.includes(seat.number) && seat.last_hand === hand - 1)
      seat.last_hand = hand < sheet.hands.length ? hand : null;
  }
  for (const number of without) missHand(sheet, number, hand);
  game.dealers[hand] = sheet.dealer(hand).number;
  for (const { seat: number, points, cards, shown, adjustments } of entries) {
    const [seat, cell] = [sheet.seat(number), `${hand}:${number}`];
    const kept = sheet.adjustments(hand, number);
    if (seat && plays(seat, hand) && (points !== shown || cards.length))
      game.scores[cell] = [points, cards.join(" ")];
    if (game.scores[cell]) game.scores[cell][2] = adjustments ?? kept;
  }
}

/**
 * Make a player who was to join or come back at `hand` do so one hand later. Mirrors `miss_hand` in
 * scorekeeper/rules/seating.py.
 * @param sheet whose game is changed
 */
function missHand(sheet: Sheet, number: number, hand: number) {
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
 * @param sheet whose game is changed
 */
function revertHand(sheet: Sheet, { hand, entries }: HandCommand) {
  const { game } = sheet;
  const written = entries.filter(({ points, shown, adjustments }) => points !== shown || adjustments);
  const latest = game.done[game.done.length - 1];
  const arrived = ({ seat, points, adjustments }: Entry) =>
    (!adjustments ||
      describeAdjustments(adjustments) === describeAdjustments(sheet.adjustments(hand, seat))) &&
    game.scores[`${hand}:${seat}`]?.[0] === points &&
    `${hand}:${seat}` in (latest?.patch?.scores ?? {});
  if (written.some(arrived)) applyStep(game, latest.id, game.done, game.undone);
}

/** Undo or redo a change: apply the last step of `from`, if it has that id, and put its reverse on `to`. */
function applyStep(game: Game, id: number, from: Game["done"], to: Game["done"]) {
  const step = from[from.length - 1];
  if (step?.id !== id || !step.patch) return;
  const { scores, dealers, ...ending } = step.patch;
  const reverse = {
    scores: swap(game.scores, scores),
    dealers: swap(game.dealers, dealers),
    stopped: game.stopped,
    finished_early: game.finished_early,
    tie_break: game.tie_break,
  };
  Object.assign(game, ending);
  from.pop();
  to.push({ ...step, patch: reverse });
}

/** Write changes into a record, where null deletes, and return what they replaced. */
function swap<T>(record: Record<string, T>, changes: Record<string, T | null>) {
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
 * @param commands for one hand, oldest first
 */
export function withCorrections(commands: HandCommand[]) {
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
 * @param commands for one hand, oldest first
 */
export function mergeHands(commands: HandCommand[]): HandCommand {
  const entries = new Map<number, Entry>(); // by seat
  for (const entry of commands.flatMap((command) => command.entries)) {
    const earlier = entries.get(entry.seat);
    entries.set(entry.seat, earlier ? mergeEntries(earlier, entry) : entry);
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

/** Return one entry that does the work of two for the same seat. */
function mergeEntries(earlier: Entry, later: Entry): Entry {
  return {
    ...(later.points !== later.shown || later.cards.length ? later : earlier),
    shown: earlier.shown,
    adjustments: later.adjustments ?? earlier.adjustments,
    shown_adjustments: earlier.shown_adjustments ?? later.shown_adjustments,
  };
}

/** Return a hand with its cards counted by the sheet's rules. Its points are NaN for a card that they lack. */
export function recounted(command: HandCommand, sheet: Sheet): HandCommand {
  const entries = command.entries.map((entry) =>
    entry.cards.length ? { ...entry, points: sheet.count(command.hand, entry.cards) } : entry,
  );
  return { ...command, entries, rules: sheet.rules.key };
}
