// The notice of what is waiting on this phone, why, and what can be done about it.
import notice from "templates/offline/_waiting.html";
import { exportOf } from "../core/export.js";
import { Sheet } from "../core/sheet.js";
import { pathOf } from "../lib/addresses.js";
import { on, one, saveFile } from "../lib/dom.js";
import { drawInto } from "../lib/morph.js";
import { getSentence } from "../lib/sentences.js";
import { shared } from "../lib/shared_state.js";
import { template } from "../lib/template.js";
import {
  linkKeyFor,
  projectedGame,
  queueIsOnlyInMemory,
  removeCommand,
  savesHand,
  waitingCommands,
  waitingGameUids,
} from "./queue.js";

const draw = template(notice);

/** @typedef {import("../core/types.js").Command} Command */

/** The banner that lists waiting commands, and offers answers when the server has refused one. */
export class Banner {
  /** @param {import("./sender.js").QueueSender} sender */
  constructor(sender) {
    this.sender = sender;
    /** Whether the browser has promised not to clear what is stored. */
    this.persistent = false;
    this.asked = false;
    /** @type {(answer: (command: Command, failure: import("./delivery.js").Failure) => void) => () => void} */
    const answering = (answer) => () => {
      const { command, failure } = this.sender.question ?? {};
      if (command && failure) answer(command, failure);
      sender.onChange();
      sender.send();
    };
    on("click", "#discard", answering(discard));
    for (const choice of /** @type {const} */ (["join", "keepBoth"])) {
      const settle = answering((command, { rival }) => {
        if (command.kind === "start" && rival) sender[choice](command, rival);
      });
      on("click", `#waiting [value=${choice}]`, settle);
    }
    on("click", "#save-waiting", saveWaitingGames);
  }

  /**
   * Show what is waiting, or else the page's status. Hide the banner if there is neither.
   * @param {{game?: string, hiding?: string, covered?: boolean, status?: string}} page the game that it shows,
   *   a command that is only now on its way, whether the pad is open, and what to say when nothing waits
   */
  draw({ game, hiding, covered, status = "" }) {
    const commands = waitingCommands().filter((command) => !covered && command.id !== hiding);
    const box = one("#waiting");
    box.hidden = !(commands.length || status);
    if (box.hidden && !box.hasChildNodes()) return;
    const context = commands.length ? this.describe(commands, game) : { question: null };
    box.className = `notice ${context.question ? "error" : "warning"}`;
    drawInto(box, draw({ ...context, status, open: !!box.querySelector("details[open]") }));
    if (commands.length && !this.asked) this.askToPersist();
  }

  /**
   * Return the context for templates/offline/_waiting.html. `shown` is the uid of the page's game.
   * @param {Command[]} commands
   * @param {string} [shown]
   */
  describe(commands, shown) {
    const hands = commands.filter(savesHand).map((each) => `${each.game}:${each.hand}`);
    const { command, failure } = this.sender.question ?? {};
    const games = waitingGameUids().map((uid) => {
      const projection = projectedGame(linkKeyFor(waitingCommands(uid)[0]), uid);
      const names = projection?.sheet.seats.map((seat) => seat.name) ?? [];
      const blocker = projection?.parked.length ? projection.sheet.hand : 0;
      return {
        names,
        blocker,
        known: names.length > 0,
        commands: commands.filter((each) => each.game === uid),
      };
    });
    const mine = command?.kind === "start" ? command.dealt : null;
    const seating = (/** @type {typeof mine} */ game) => game?.seats.map((seat) => seat.name).join("\n");
    const agent = navigator.userAgent;
    return {
      games: games.filter((game) => game.commands.length),
      starts: commands.filter((each) => each.kind === "start").length,
      hands: new Set(hands).size,
      question: command && {
        ...failure,
        command,
        here: command.game === shown,
        path: pathOf(linkKeyFor(command), command.game),
      },
      offline: shared.offline,
      rival_hands: failure?.rival && new Sheet(failure.rival).played,
      can_review: command && !!projectedGame(linkKeyFor(command), command.game)?.sheet.seats.length,
      can_join: mine && failure?.rival && seating(mine) === seating(failure.rival),
      errorText: commands.map(({ id }) => this.sender.failures.get(id)).find((each) => each?.kind === "later")
        ?.message,
      blocker: games.find((game) => game.blocker)?.blocker,
      can_save: games.some((game) => game.known),
      in_memory: queueIsOnlyInMemory(),
      must_stay_open: shared.offline && !navigator.serviceWorker,
      persistent: this.persistent,
      safari: /iPhone|iPad|Version\/.*Safari/.test(agent) && !/Android/.test(agent),
      installed: matchMedia("(display-mode: standalone)").matches,
    };
  }

  /** Ask the browser not to clear this site's storage when it runs short of space. */
  async askToPersist() {
    this.asked = true;
    this.persistent = !!(await navigator.storage?.persist?.());
    if (this.persistent && !this.sender.stopped) this.sender.onChange();
  }
}

/**
 * Ask for confirmation, then remove a refused command, or all of its game's if they depend on it.
 * @param {Command} command
 * @param {import("./delivery.js").Failure} failure
 */
function discard(command, failure) {
  const commands =
    command.kind === "start" || failure.kind === "gone" ? waitingCommands(command.game) : [command];
  if (confirm(getSentence("discard", { commands }))) commands.forEach(removeCommand);
}

/** Write the games that have commands waiting to a file that Kings can import. */
function saveWaitingGames() {
  const projections = waitingGameUids().flatMap(
    (uid) => projectedGame(linkKeyFor(waitingCommands(uid)[0]), uid) ?? [],
  );
  const text = JSON.stringify(exportOf(projections.filter(({ sheet }) => sheet.seats.length)));
  saveFile(new File([text], "kings-waiting-games.json", { type: "application/json" }));
}
