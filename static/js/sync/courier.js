// Sends the queue. A command that the server turns down holds back only those that depend on it.
import { foldHands, withCorrections } from "../core/projection.js";
import { Sheet } from "../core/sheet.js";
import { moveDrafts } from "../game/draft.js";
import { pathOf } from "../lib/addresses.js";
import { newRequestKey, request } from "../lib/request.js";
import { keepGame, savedGame } from "./copies.js";
import { deliver } from "./delivery.js";
import { drop, keep, linkFor, noteJoin, projected, waiting, waitingGames } from "./queue.js";

const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 8000];
const LOOK_AGAIN_MS = 15_000;

/**
 * @typedef {import("../core/types.js").Command} Command
 * @typedef {import("../core/types.js").HandCommand} HandCommand
 * @typedef {import("../core/types.js").StartCommand} StartCommand
 * @typedef {import("./delivery.js").Setback} Setback
 */

export class Courier {
  /**
   * @param {() => void} onChange called whenever the queue, a copy or a setback may have changed
   * @param {(message: string) => void} onNotice for an undo that came too late, which needs no answer
   */
  constructor(onChange, onNotice) {
    this.onChange = onChange;
    this.onNotice = onNotice;
    /** @type {Map<string, Setback & {key: string}>} by command */
    this.setbacks = new Map();
    /** @type {Promise<void> | null} */
    this.round = null;
    this.failures = 0;
    this.notBefore = 0;
    this.timer = 0;
    this.stopped = false;
  }

  /** Resolves when nothing more can be sent for now. */
  send() {
    if (!this.round && Date.now() >= this.notBefore) {
      this.round = this.sendAll().finally(() => {
        this.round = null;
        this.schedule();
      });
    }
    return this.round ?? Promise.resolve();
  }

  stop() {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  async sendAll() {
    for (let command = this.next(); command && !this.stopped; command = this.next()) {
      const key = linkFor(command);
      const setback = await deliver(command, key);
      this.setbacks.delete(command.id);
      if (setback && !this.settle(command, setback)) this.setbacks.set(command.id, { ...setback, key });
      this.failures = setback?.kind === "later" ? this.failures + 1 : 0;
      this.notBefore = setback?.retryAfterMs ? Date.now() + setback.retryAfterMs : 0;
      if (!this.stopped) this.onChange();
      if (this.failures) return;
    }
    this.failures = 0;
  }

  schedule() {
    clearTimeout(this.timer);
    if (this.stopped || !waiting().length) return;
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), LONGEST_RETRY_MS);
    const wait = this.failures ? Math.max(backOff, this.notBefore - Date.now()) : LOOK_AGAIN_MS;
    this.timer = setTimeout(() => (this.failures ? this.send() : this.lookAgain()), wait);
  }

  /** Fetch the games that still have commands waiting, since another phone may have cleared their way. */
  async lookAgain() {
    for (const uid of waitingGames()) {
      const [first] = waiting(uid);
      const askedAt = Date.now();
      const { data } = first ? await request(pathOf(linkFor(first), uid)) : { data: null };
      if (data?.uid !== uid) continue;
      keepGame(data, askedAt);
      if (this.setbacks.get(first.id)?.kind === "gone") this.setbacks.delete(first.id);
    }
    await this.send();
    if (!this.stopped) this.onChange();
  }

  /** The first command worth trying. */
  next() {
    const unsent = waiting().flatMap((command) => (command.kind === "start" ? [command.game] : []));
    for (const uid of waitingGames()) {
      let heldFrom = Infinity;
      for (const command of readyCommands(uid)) {
        const hand = command.kind ? 0 : command.hand;
        const follows = command.kind === "start" && unsent.includes(command.rematchOf);
        const setback = this.standing(command);
        if (setback || follows) heldFrom = Math.min(heldFrom, setback?.kind === "refused" ? hand : 0);
        else if (hand ? hand < heldFrom : heldFrom === Infinity) return command;
      }
    }
    return undefined;
  }

  /** The first command that a person has to decide about. */
  get question() {
    const command = waitingGames()
      .flatMap(readyCommands)
      .find((each) => this.standing(each));
    const setback = command && this.standing(command);
    return command && setback && { command, setback };
  }

  /**
   * The refusal of a command, unless the game or the link has changed since.
   * @param {Command} command
   */
  standing(command) {
    const setback = this.setbacks.get(command.id);
    if (!setback || setback.kind === "later" || setback.key !== linkFor(command)) return undefined;
    const { revision = -1 } = savedGame(setback.key, command.game) ?? {};
    return (setback.revision ?? revision) === revision ? setback : undefined;
  }

  /**
   * Deal with a refusal that needs no person. Returns whether it did.
   * @param {Command} command
   * @param {Setback} setback
   */
  settle(command, { kind, message, rival }) {
    if (kind !== "refused") return false;
    if (command.kind === "start") {
      if (!rival || waiting(command.game).length > 1) return false;
      if (rival.stopped || new Sheet(rival).finished) this.keepBoth(command, rival);
      else this.join(command, rival);
    } else if (command.kind || command.takesBack) {
      drop(command);
      this.onNotice(message);
    } else {
      // What the table ended on is what has to agree with the server, not a slip that it has since corrected.
      const sameHand = waiting(command.game).flatMap((each) =>
        !each.kind && !each.takesBack && each.hand === command.hand ? [each] : [],
      );
      const versions = withCorrections(sameHand);
      if (versions.length < 2) return false;
      keep({ ...foldHands(versions), id: newRequestKey(), untried: true });
      versions.forEach(drop);
    }
    return true;
  }

  /**
   * Two rematches were two games: send this phone's beside the other's.
   * @param {StartCommand} start
   * @param {import("../core/types.js").Game} rival
   */
  keepBoth(start, rival) {
    keep({ ...start, known: [...start.known, rival.uid] });
    this.setbacks.delete(start.id);
  }

  /**
   * Two rematches were one game: send this phone's hands to the other's.
   * @param {StartCommand} start
   * @param {import("../core/types.js").Game} rival
   */
  join(start, rival) {
    keepGame(rival);
    noteJoin(start.game, rival.uid);
    moveDrafts(start.game, rival.uid);
    for (const command of waiting()) {
      if (command.kind === "start" && command.rematchOf === start.game)
        keep({ ...command, rematchOf: rival.uid });
      else if (!command.kind && command.game === start.game) keep({ ...command, game: rival.uid });
    }
    drop(start);
  }
}

/**
 * A game's commands in the order that the server can take them, less the hands that are ahead of it.
 * @param {string} uid
 */
function readyCommands(uid) {
  const commands = waiting(uid);
  return (commands[0] && projected(linkFor(commands[0]), uid)?.ready) ?? commands;
}
