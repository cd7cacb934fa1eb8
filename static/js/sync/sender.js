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
  savesHand,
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

/** Sends waiting commands one at a time, retries them, and remembers why any failed. */
export class QueueSender {
  /**
   * @param {() => void} onChange called whenever the queue, a stored game or a failure may have changed
   * @param {(message: string) => void} onNotice for an undo that came too late, which needs no answer
   */
  constructor(onChange, onNotice) {
    this.onChange = onChange;
    this.onNotice = onNotice;
    /** @type {Map<string, Failure & {key: string}>} by command */
    this.failures = new Map();
    /** @type {Promise<void> | null} the `sendAll` in progress */
    this.run = null;
    /** How many tries in a row the server could not take. */
    this.retries = 0;
    /** The time that the server's Retry-After named. */
    this.notBefore = 0;
    this.timer = 0;
    this.stopped = false;
  }

  /** Start sending the queue, unless already doing so. Resolves when nothing more can be sent for now. */
  send() {
    if (!this.run && Date.now() >= this.notBefore) {
      this.run = this.sendAll().finally(() => {
        this.run = null;
        this.schedule();
      });
    }
    return this.run ?? Promise.resolve();
  }

  /** Stop sending for good, because the page is being replaced. */
  stop() {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  /** Send commands until none is left to try, or the server cannot take one now. */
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

  /** Set the timer for the next try. The wait doubles while the server is away. */
  schedule() {
    clearTimeout(this.timer);
    if (this.stopped || !waitingCommands().length) return;
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** (this.retries - 1), LONGEST_RETRY_MS);
    const wait = this.retries ? Math.max(backOff, this.notBefore - Date.now()) : REFETCH_MS;
    this.timer = setTimeout(() => (this.retries ? this.send() : this.refetchAndSend()), wait);
  }

  /** Fetch the games that have commands waiting, then send. Another phone may have cleared their way. */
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

  /** Return the next command to send: the first that is neither refused nor held up by a refused one. */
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

  /** The first refused command and its failure, for a person to decide about. Undefined if there is none. */
  get question() {
    const command = waitingGameUids()
      .flatMap(readyCommands)
      .find((each) => this.refusalOf(each));
    const failure = command && this.refusalOf(command);
    return command && failure && { command, failure };
  }

  /**
   * Return the server's refusal of a command, unless the game or the link has changed since.
   * @param {Command} command
   */
  refusalOf(command) {
    const failure = this.failures.get(command.id);
    if (!failure || failure.kind === "later" || failure.key !== linkKeyFor(command)) return undefined;
    const { revision = -1 } = storedGame(failure.key, command.game) ?? {};
    return (failure.revision ?? revision) === revision ? failure : undefined;
  }

  /**
   * Deal with a refusal that needs no person: a second rematch with no scores, an undo that came too late, or
   * a hand that has since been corrected. Return whether it was one of those.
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
      // The corrected scores have to agree with the server, not the slips before them.
      const sameHand = waitingCommands(command.game)
        .filter(savesHand)
        .filter(({ hand }) => hand === command.hand);
      const versions = withCorrections(sameHand);
      if (versions.length < 2) return false;
      storeCommand({ ...mergeHands(versions), id: newRequestKey(), untried: true });
      versions.forEach(removeCommand);
    }
    return true;
  }

  /**
   * Mark this phone's rematch as a different game from the other phone's, so that the server accepts it.
   * @param {StartCommand} start
   * @param {import("../core/types.js").Game} rival
   */
  keepBoth(start, rival) {
    storeCommand({ ...start, known: [...start.known, rival.uid] });
    this.failures.delete(start.id);
  }

  /**
   * Drop this phone's rematch, and move its waiting hands and drafts to the other phone's.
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
 * Return a game's commands in the order that the server can take them, without the parked hands.
 * @param {string} uid
 */
function readyCommands(uid) {
  const commands = waitingCommands(uid);
  return (commands[0] && projectedGame(linkKeyFor(commands[0]), uid)?.ready) ?? commands;
}
