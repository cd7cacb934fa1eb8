// The state of the scoreboard's page. The pad needs only this; `board` is set once site.js has loaded.
import { afterLoad, onLeaving } from "../lib/page.js";
import { shared } from "../lib/shared_state.js";
import { findPageGame } from "../sync/copies.js";
import { projectedGame, waitingCommands } from "../sync/queue.js";

const RETRY_MS = 2000;

/** The game that the page shows, shared by the pad and the live scoreboard. */
export class GamePage {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.canScore = "scorer" in root.dataset;
    /** @type {ReturnType<typeof findPageGame> | undefined} */
    this.opened = undefined;
    /** @type {ReturnType<typeof projectedGame>} */
    this.projection = undefined;
    /** @type {import("./scoreboard.js").Scoreboard | undefined} */
    this.board = undefined;
    /** The pad is open, so the page must stay on this game. */
    this.padOpen = false;
    /** The pad is waiting for the server's answer, and will have the page drawn once when it comes. */
    this.saving = false;
    /** @type {Set<number>} the hands of this game that have been saved from this page */
    this.scoredHere = new Set();
    /** @type {(() => void)[]} */
    this.afterDraw = [];
    this.hasLeft = false;
    /** @type {Promise<void> | undefined} */
    this.loading = undefined;
  }

  get sheet() {
    this.findGame();
    return this.projection?.sheet;
  }

  /** Return which game this is. The first call stores the page's copy of it, and applies any waiting commands. */
  findGame() {
    if (!this.opened) {
      this.opened = findPageGame();
      this.projection = projectedGame(this.opened.key, this.opened.game);
    }
    return this.opened;
  }

  /** Start the live scoreboard: at once if site.js has run, or else after the page has loaded. */
  start() {
    onLeaving(() => {
      this.hasLeft = true;
    });
    if (shared.startScoreboard) this.load();
    else afterLoad(() => this.load());
  }

  /** Import site.js, once. Resolves when the scoreboard is live, or has failed and will be tried again. */
  load() {
    this.loading = this.loading ?? this.tryLoading(0);
    return this.loading;
  }

  /**
   * Import site.js if need be and start the scoreboard, or try again shortly.
   * @param {number} tries so far, added to the address. A browser never asks twice for a module at one address.
   */
  async tryLoading(tries) {
    const address = `${this.root.dataset.site}${tries ? `?${tries}` : ""}`;
    if (!shared.startScoreboard) await import(address).catch(() => {});
    if (this.hasLeft) return;
    if (shared.startScoreboard) shared.startScoreboard(this);
    else setTimeout(() => this.tryLoading(tries + 1), RETRY_MS);
  }

  /** Read the game from storage again, and update the page. */
  refresh() {
    if (this.board) return this.board.refresh();
    const { key, game } = this.findGame();
    this.projection = projectedGame(key, game);
    // The totals on the page cannot follow yet, so it must say that they are behind.
    this.root.querySelector("#behind")?.toggleAttribute("hidden", !waitingCommands(game).length);
  }
}
