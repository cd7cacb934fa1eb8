// The notice of what is waiting on this phone, why, and what can be done about it.
import notice from "templates/offline/_waiting.html";
import { exportOf } from "../core/export.js";
import { Sheet } from "../core/sheet.js";
import { pathOf } from "../lib/addresses.js";
import { on, one, saveFile } from "../lib/dom.js";
import { drawInto } from "../lib/morph.js";
import { say } from "../lib/sentences.js";
import { tab } from "../lib/tab.js";
import { template } from "../lib/template.js";
import { drop, linkFor, onlyInMemory, projected, waiting, waitingGames } from "./queue.js";

const draw = template(notice);

/** @typedef {import("../core/types.js").Command} Command */

export class Banner {
  /** @param {import("./courier.js").Courier} courier */
  constructor(courier) {
    this.courier = courier;
    /** Whether the browser has promised not to clear what is stored. */
    this.persistent = false;
    this.asked = false;
    /** @type {(answer: (command: Command, setback: import("./delivery.js").Setback) => void) => () => void} */
    const answering = (answer) => () => {
      const { command, setback } = this.courier.question ?? {};
      if (command && setback) answer(command, setback);
      courier.onChange();
      courier.send();
    };
    on("click", "#discard", answering(discard));
    for (const choice of /** @type {const} */ (["join", "keepBoth"])) {
      const settle = answering((command, { rival }) => {
        if (command.kind === "start" && rival) courier[choice](command, rival);
      });
      on("click", `#waiting [value=${choice}]`, settle);
    }
    on("click", "#save-waiting", saveWaitingGames);
  }

  /**
   * @param {{game?: string, hiding?: string, covered?: boolean, status?: string}} page the game that it shows,
   *   a command that is only now on its way, whether the pad is open, and what to say when nothing waits
   */
  draw({ game, hiding, covered, status = "" }) {
    const commands = waiting().filter((command) => !covered && command.id !== hiding);
    const box = one("#waiting");
    box.hidden = !(commands.length || status);
    const context = commands.length ? this.describe(commands, game) : { question: null };
    box.className = `notice ${context.question ? "error" : "warning"}`;
    drawInto(box, draw({ ...context, status, open: !!box.querySelector("details[open]") }));
    if (commands.length && !this.asked) this.askToPersist();
  }

  /**
   * @param {Command[]} commands
   * @param {string} [shown]
   */
  describe(commands, shown) {
    const hands = commands.flatMap((each) =>
      each.kind || each.takesBack ? [] : [`${each.game}:${each.hand}`],
    );
    const { command, setback } = this.courier.question ?? {};
    const games = waitingGames().map((uid) => {
      const projection = projected(linkFor(waiting(uid)[0]), uid);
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
        ...setback,
        command,
        here: command.game === shown,
        path: pathOf(linkFor(command), command.game),
      },
      offline: tab.offline,
      rival_hands: setback?.rival && new Sheet(setback.rival).played,
      can_review: command && !!projected(linkFor(command), command.game)?.sheet.seats.length,
      can_join: mine && setback?.rival && seating(mine) === seating(setback.rival),
      excuse: commands.map(({ id }) => this.courier.setbacks.get(id)).find((each) => each?.kind === "later")
        ?.message,
      blocker: games.find((game) => game.blocker)?.blocker,
      can_save: games.some((game) => game.known),
      in_memory: onlyInMemory(),
      must_stay_open: tab.offline && !navigator.serviceWorker,
      persistent: this.persistent,
      safari: /iPhone|iPad|Version\/.*Safari/.test(agent) && !/Android/.test(agent),
      installed: matchMedia("(display-mode: standalone)").matches,
    };
  }

  async askToPersist() {
    this.asked = true;
    this.persistent = !!(await navigator.storage?.persist?.());
    if (this.persistent && !this.courier.stopped) this.courier.onChange();
  }
}

/**
 * @param {Command} command
 * @param {import("./delivery.js").Setback} setback
 */
function discard(command, setback) {
  const commands = command.kind === "start" || setback.kind === "gone" ? waiting(command.game) : [command];
  if (confirm(say("discard", { commands }))) commands.forEach(drop);
}

/** Write the games that have commands waiting to a file that Kings can import. */
function saveWaitingGames() {
  const projections = waitingGames().flatMap((uid) => projected(linkFor(waiting(uid)[0]), uid) ?? []);
  const text = JSON.stringify(exportOf(projections.filter(({ sheet }) => sheet.seats.length)));
  saveFile(new File([text], "kings-waiting-games.json", { type: "application/json" }));
}
