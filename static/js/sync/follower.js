// Keeping the phone's copy of one game up to date.
import { parsePath, pathOf } from "../lib/addresses.js";
import { request } from "../lib/request.js";
import { load, save } from "../lib/storage.js";
import { storedGame, storeGame } from "./copies.js";
import { LiveUpdates } from "./live.js";
import { projectedGame, waitingCommands } from "./queue.js";

const RELOADED = "kings.reloaded";
const RELOAD_AGAIN_MS = 10_000;

/** Reload the page from the server to get a new release, unless that has just been tried. */
export function reloadForUpgrade() {
  if (Math.abs(Date.now() - load(RELOADED)) < RELOAD_AGAIN_MS) return;
  save(RELOADED, Date.now());
  // Unlike a reload, this has a referrer, which tells the service worker to ask the server.
  location.replace(location.href);
}

/** Fetches one game whenever the server reports a change, and stores it. */
export class GameFollower {
  /**
   * @param {ReturnType<typeof import("./copies.js").findPageGame>} opened
   * @param {HTMLElement} root with the pace of polling as data
   * @param {() => void} onReply called after every answer or failure
   */
  constructor({ key, game, fromServer }, root, onReply) {
    this.onReply = onReply;
    this.key = key;
    this.game = game;
    this.fromServer = fromServer;
    /** The page came from the phone, and the server has yet to say that its number means this game. */
    this.unconfirmed = !fromServer && /^\d+$/.test(parsePath(location.pathname).game);
    /** Why the server will not show this game, or "". */
    this.gone = "";
    /** @type {string} */
    this.release = document.documentElement.dataset.release ?? "";
    this.outdated = false;
    /** The revision that the page last read. Storage may be ahead of it, since the group's copy is put there too. */
    this.revisionRead = "";
    this.live = new LiveUpdates({
      stream: () => (this.saved && !this.gone ? `${pathOf(key, this.game)}events/` : ""),
      isNews: (revision) => revision !== this.revisionRead,
      fetch: (afterGap) => this.fetch(afterGap),
      pollMs: Number(root.dataset.pollMs),
    });
  }

  start() {
    this.live.start();
    if (!this.fromServer) this.live.poll();
  }

  /** The phone's copy of the game, without waiting commands. */
  get saved() {
    return storedGame(this.key, this.game);
  }

  /** Return the game with its waiting commands applied, and note that the page has that revision. */
  read() {
    const projection = projectedGame(this.key, this.game);
    this.revisionRead = String(projection?.sheet.game.revision);
    return projection;
  }

  /**
   * Follow another game of the same group.
   * @param {string} uid
   */
  switchTo(uid) {
    Object.assign(this, { game: uid, gone: "", unconfirmed: false });
    this.live.restart();
  }

  /** Reload the page if the server has been upgraded. */
  reloadIfOutdated() {
    if (this.outdated) reloadForUpgrade();
  }

  /**
   * Fetch the game if it has changed, and store it. Return whether the server answered as expected.
   * @param {boolean} afterGap
   */
  async fetch(afterGap) {
    const { game, saved } = this;
    const askedAt = Date.now();
    // A copy that has been out of touch is fetched whole: a restore may have given its revision to other scores.
    const since = saved && this.fromServer && !afterGap ? `?since=${saved.revision}` : "";
    const { status, data, errorText, gone } = await request(pathOf(this.key, game) + since);
    if (game !== this.game) return true;
    const unsent = waitingCommands(game).some((command) => command.kind === "start");
    if (data?.uid && [data.uid, String(data.id)].includes(game)) {
      this.outdated = data.release !== this.release;
      if (data.version === 2) storeGame(data, askedAt);
      Object.assign(this, { game: data.uid, fromServer: true, unconfirmed: false });
    }
    // After a restore, the number may be another game's. The server's own page settles it.
    if (gone && this.unconfirmed) this.outdated = true;
    if (gone || data || status === 204) this.gone = gone && !(unsent && status === 404) ? errorText : "";
    this.onReply();
    return !!data || status === 204 || (gone && !this.gone);
  }
}
