// The game that the page shows. The pad needs only this; the live scoreboard joins it once site.js has loaded.
import { afterLoad, onLeaving } from "../lib/page.js";
import { findPageGame } from "../sync/copies.js";
import { projectedGame, waitingCommands } from "../sync/queue.js";

const RETRY_MS = 2000;

export class GamePage {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.canScore = "scorer" in root.dataset;
    this.opened = findPageGame();
    this.projection = projectedGame(this.opened.key, this.opened.game);
    /** @type {import("./scoreboard.js").Scoreboard | undefined} */
    this.board = undefined;
    /** The pad is open, so the page must stay on this game. */
    this.padOpen = false;
    /** @type {Set<number>} the hands of this game that have been saved from this page */
    this.scoredHere = new Set();
    /** @type {(() => void)[]} */
    this.afterDraw = [];
    this.hasLeft = false;
    /** @type {Promise<void> | undefined} */
    this.loading = undefined;
  }

  get sheet() {
    return this.projection?.sheet;
  }

  start() {
    onLeaving(() => {
      this.hasLeft = true;
    });
    if (this.opened.fromServer && !waitingCommands().length) afterLoad(() => this.load());
    else this.load();
  }

  /** Resolves once the scoreboard is live, or has failed to load and will be tried again. */
  load() {
    this.loading = this.loading ?? this.tryLoading(0);
    return this.loading;
  }

  /** @param {number} tries so far. A browser never asks twice for a module at one address. */
  async tryLoading(tries) {
    /** @type {typeof import("../site.js") | undefined} */
    const site = await import(`${this.root.dataset.site}${tries ? `?${tries}` : ""}`).catch(() => undefined);
    if (this.hasLeft) return;
    if (site) site.startScoreboard(this);
    else setTimeout(() => this.tryLoading(tries + 1), RETRY_MS);
  }

  /** Take on whatever has changed in the phone's storage. */
  refresh() {
    if (this.board) return this.board.refresh();
    this.projection = projectedGame(this.opened.key, this.opened.game);
    // The totals on the page cannot follow yet, so it must say that they are behind.
    this.root.querySelector("#behind")?.toggleAttribute("hidden", !waitingCommands(this.opened.game).length);
  }
}
