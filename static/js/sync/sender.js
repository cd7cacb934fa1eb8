// Sends the queue. A command that the server turns down holds back only those that depend on it.
import { mergeHands, withCorrections } from "../core/projection.js";
import { Sheet } from "../core/sheet.js";
import { moveDrafts } from "../game/draft.js";
import { pathOf } from "../lib/addresses.js";
import { newRequestKey, request } from "../lib/request.js";
import { storedGame, storeGame } from "./copies.js";
import { deliver } from "./delivery.js";
import {
  linkKeyFor,
  projectedGame,
  recordJoin,
  removeCommand,
  storeCommand,
  waitingCommands,
  waitingGameUids,
} from "./queue.js";

const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 8000];
const REFETCH_MS = 15_000;

/**
 * @typedef {import("../core/types.js").Command} Command
 * @typedef {import("../core/types.js").HandCommand} HandCommand
 * @typedef {import("../core/types.js").StartCommand} StartCommand
 * @typedef {import("./delivery.js").Failure} Failure
 */

export class QueueSender {
  /**
   * @param {() => void} onChange called whenever the queue, a copy or a setback may have changed
   * @param {(message: string) => void} onNotice for an undo that came too late, which needs no answer
   */
  constructor(onChange, onNotice) {
    this.onChange = onChange;
    this.onNotice = onNotice;
    /** @type {Map<string, Failure & {key: string}>} by command */
    this.failures = new Map();
    /** @type {Promise<void> | null} */
    this.run = null;
    this.retries = 0;
    this.notBefore = 0;
    this.timer = 0;
    this.stopped = false;
  }

  /** Resolves when nothing more can be sent for now. */
  send() {
    if (!this.run && Date.now() >= this.notBefore) {
      this.run = this.sendAll().finally(() => {
        this.run = null;
        this.schedule();
      });
    }
    return this.run ?? Promise.resolve();
  }

  stop() {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  async sendAll() {
    for (let command = this.next(); command && !this.stopped; command = this.next()) {
      const key = linkKeyFor(command);
      const failure = await deliver(command, key);
      this.failures.delete(command.id);
      if (failure && !this.resolveAutomatically(command, failure))
        this.failures.set(command.id, { ...failure, key });
      this.retries = failure?.kind === "later" ? this.retries + 1 : 0;
      this.notBefore = failure?.retryAfterMs ? Date.now() + failure.retryAfterMs : 0;
      if (!this.stopped) this.onChange();
      if (this.retries) return;
    }
    this.retries = 0;
  }

  schedule() {
    clearTimeout(this.timer);
    if (this.stopped || !waitingCommands().length) return;
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** (this.retries - 1), LONGEST_RETRY_MS);
    const wait = this.retries ? Math.max(backOff, this.notBefore - Date.now()) : REFETCH_MS;
    this.timer = setTimeout(() => (this.retries ? this.send() : this.refetchAndSend()), wait);
  }

  /** Fetch the games that still have commands waiting, since another phone may have cleared their way. */
  async refetchAndSend() {
    for (const uid of waitingGameUids()) {
      const [first] = waitingCommands(uid);
      const askedAt = Date.now();
      const { data } = first ? await request(pathOf(linkKeyFor(first), uid)) : { data: null };
      if (data?.uid !== uid) continue;
      storeGame(data, askedAt);
      if (this.failures.get(first.id)?.kind === "gone") this.failures.delete(first.id);
    }
    await this.send();
    if (!this.stopped) this.onChange();
  }

  /** The first command worth trying. */
  next() {
    const unsent = waitingCommands().flatMap((command) => (command.kind === "start" ? [command.game] : []));
    for (const uid of waitingGameUids()) {
      let heldFrom = Infinity;
      for (const command of readyCommands(uid)) {
        const hand = command.kind ? 0 : command.hand;
        const follows = command.kind === "start" && unsent.includes(command.rematchOf);
        const failure = this.refusalOf(command);
        if (failure || follows) heldFrom = Math.min(heldFrom, failure?.kind === "refused" ? hand : 0);
        else if (hand ? hand < heldFrom : heldFrom === Infinity) return command;
      }
    }
    return undefined;
  }

  /** The first command that a person has to decide about. */
  get question() {
    const command = waitingGameUids()
      .flatMap(readyCommands)
      .find((each) => this.refusalOf(each));
    const failure = command && this.refusalOf(command);
    return command && failure && { command, failure };
  }

  /**
   * The refusal of a command, unless the game or the link has changed since.
   * @param {Command} command
   */
  refusalOf(command) {
    const failure = this.failures.get(command.id);
    if (!failure || failure.kind === "later" || failure.key !== linkKeyFor(command)) return undefined;
    const { revision = -1 } = storedGame(failure.key, command.game) ?? {};
    return (failure.revision ?? revision) === revision ? failure : undefined;
  }

  /**
   * Deal with a refusal that needs no person. Returns whether it did.
   * @param {Command} command
   * @param {Failure} failure
   */
  resolveAutomatically(command, { kind, message, rival }) {
    if (kind !== "refused") return false;
    if (command.kind === "start") {
      if (!rival || waitingCommands(command.game).length > 1) return false;
      if (rival.stopped || new Sheet(rival).finished) this.keepBoth(command, rival);
      else this.join(command, rival);
    } else if (command.kind || command.takesBack) {
      removeCommand(command);
      this.onNotice(message);
    } else {
      // What the table ended on is what has to agree with the server, not a slip that it has since corrected.
      const sameHand = waitingCommands(command.game).flatMap((each) =>
        !each.kind && !each.takesBack && each.hand === command.hand ? [each] : [],
      );
      const versions = withCorrections(sameHand);
      if (versions.length < 2) return false;
      storeCommand({ ...mergeHands(versions), id: newRequestKey(), untried: true });
      versions.forEach(removeCommand);
    }
    return true;
  }

  /**
   * Two rematches were two games: send this phone's beside the other's.
   * @param {StartCommand} start
   * @param {import("../core/types.js").Game} rival
   */
  keepBoth(start, rival) {
    storeCommand({ ...start, known: [...start.known, rival.uid] });
    this.failures.delete(start.id);
  }

  /**
   * Two rematches were one game: send this phone's hands to the other's.
   * @param {StartCommand} start
   * @param {import("../core/types.js").Game} rival
   */
  join(start, rival) {
    storeGame(rival);
    recordJoin(start.game, rival.uid);
    moveDrafts(start.game, rival.uid);
    for (const command of waitingCommands()) {
      if (command.kind === "start" && command.rematchOf === start.game)
        storeCommand({ ...command, rematchOf: rival.uid });
      else if (!command.kind && command.game === start.game) storeCommand({ ...command, game: rival.uid });
    }
    removeCommand(start);
  }
}

/**
 * A game's commands in the order that the server can take them, less the hands that are ahead of it.
 * @param {string} uid
 */
function readyCommands(uid) {
  const commands = waitingCommands(uid);
  return (commands[0] && projectedGame(linkKeyFor(commands[0]), uid)?.ready) ?? commands;
}
