// Sends the queue. A command that the server turns down holds back only those that depend on it.
import { mergeHands, withCorrections } from "../core/projection.ts";
import type { Command } from "../core/types.ts";
import { newRequestKey } from "../lib/request.js";
import { Sender } from "../lib/sender.ts";
import { isStarted, storedDrafts } from "../pad/draft.ts";
import { storedGame } from "./copies.ts";
import { deliver, type Failure } from "./delivery.ts";
import { fetchGame } from "./fetching.ts";
import { join, keepBoth } from "./joining.ts";
import {
  linkKeyFor,
  projectedGame,
  removeCommand,
  storeCommand,
  waitingCommands,
  waitingGameUids,
  waitingHands,
  waitingStarts,
} from "./queue.ts";

const REFETCH_MS = 15_000;

/** Sends waiting commands one at a time, retries them, and remembers why any failed. */
export class QueueSender extends Sender<Command> {
  /** Called whenever the queue, a stored game or a failure may have changed. */
  onChange: () => void;
  /** Called for an undo that came too late, which needs no answer. */
  onNotice: (message: string) => void;
  /** By command. */
  failures = new Map<string, Failure & { key: string }>();

  constructor(onChange: () => void, onNotice: (message: string) => void) {
    super();
    this.onChange = onChange;
    this.onNotice = onNotice;
  }

  async sendOne(command: Command) {
    const key = linkKeyFor(command);
    const failure = await deliver(command, key);
    this.failures.delete(command.id);
    if (failure && !this.resolveAutomatically(command, failure))
      this.failures.set(command.id, { ...failure, key });
    this.noteTry(failure?.kind === "later", failure?.retryAfterMs);
    this.onChange();
  }

  /** Set the timer for the next try or, if commands are being held back, for another look at their games. */
  schedule() {
    super.schedule();
    if (!this.retries && waitingCommands().length)
      this.timer = setTimeout(() => this.refetchAndSend(), REFETCH_MS);
  }

  /** Fetch the games that have commands waiting, then send. Another phone may have cleared their way. */
  async refetchAndSend() {
    for (const uid of waitingGameUids()) {
      const [first] = waitingCommands(uid);
      const found = first && (await fetchGame(linkKeyFor(first), uid)).status === 200;
      if (found && this.failures.get(first.id)?.kind === "gone") this.failures.delete(first.id);
    }
    await this.send();
    this.onChange();
  }

  /** Return the next command to send: the first that is neither refused nor held up by a refused one. */
  next() {
    const unsent = waitingStarts().map((command) => command.game);
    for (const uid of waitingGameUids()) {
      let heldFrom = Infinity;
      for (const command of readyCommands(uid)) {
        const hand = command.kind === "hand" ? command.hand : 0;
        const follows = command.kind === "start" && unsent.includes(command.rematchOf);
        const failure = this.refusalOf(command);
        if (failure || follows) heldFrom = Math.min(heldFrom, failure?.kind === "refused" ? hand : 0);
        else if (hand ? hand < heldFrom : heldFrom === Infinity || (heldFrom && isResume(command)))
          return command;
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

  /** Return the server's refusal of a command, unless the game or the link has changed since. */
  refusalOf(command: Command) {
    const failure = this.failures.get(command.id);
    if (!failure || failure.kind === "later" || failure.key !== linkKeyFor(command)) return undefined;
    const { revision = -1 } = storedGame(failure.key, command.game) ?? {};
    return (failure.revision ?? revision) === revision ? failure : undefined;
  }

  /**
   * Deal with a refusal that needs no person: a second game with no scores, a step that came too late, or a
   * hand that has since been corrected. Return whether it was one of those.
   */
  resolveAutomatically(command: Command, { kind, reason, rival, seats }: Failure) {
    if (kind !== "refused") return false;
    if (command.kind === "start") {
      const isScored = waitingHands(command.game).length > 0;
      if (!rival || (seats && isScored)) return false;
      if (!seats && (isScored || storedDrafts(command.game).some(isStarted))) keepBoth(command, rival);
      else join(command, rival, seats ?? []);
    } else if (command.kind === "hand") {
      // The corrected scores have to agree with the server, not the slips before them.
      const versions = withCorrections(
        waitingHands(command.game).filter(({ hand }) => hand === command.hand),
      );
      if (versions.length < 2) return false;
      storeCommand({ ...mergeHands(versions), version: 3, id: newRequestKey(), untried: true });
      versions.forEach(removeCommand);
    } else {
      removeCommand(command);
      this.onNotice(reason);
    }
    return true;
  }
}

/** Return a game's commands in the order that the server can take them, without the parked hands. */
function readyCommands(uid: string) {
  const commands = waitingCommands(uid);
  return (commands[0] && projectedGame(linkKeyFor(commands[0]), uid)?.ready) ?? commands;
}

/** Return whether a command resumes a game, which may be just what a refused hand is waiting for. */
function isResume(command: Command) {
  return command.kind === "play on" || (command.kind === "stop" && !command.stopped);
}
