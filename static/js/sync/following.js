// Keeping the phone's copy of one game up to date.
import { pathOf, readPath } from "../lib/addresses.js";
import { request } from "../lib/request.js";
import { load, save } from "../lib/storage.js";
import { keepGame, savedGame } from "./copies.js";
import { Live } from "./live.js";
import { projected, waiting } from "./queue.js";

const RELOADED = "kings.reloaded";
const RELOAD_AGAIN_MS = 10_000;

/** Load the page afresh, unless that has just been tried. */
export function reloadForUpgrade() {
  if (Math.abs(Date.now() - load(RELOADED)) < RELOAD_AGAIN_MS) return;
  save(RELOADED, Date.now());
  // Unlike a reload, this has a referrer, which tells the service worker to ask the server.
  location.replace(location.href);
}

export class Following {
  /**
   * @param {ReturnType<typeof import("./copies.js").findGame>} opened
   * @param {HTMLElement} root with the pace of polling as data
   * @param {() => void} onNews called after every answer or failure
   */
  constructor({ key, game, wasDrawn }, root, onNews) {
    this.onNews = onNews;
    this.key = key;
    this.game = game;
    this.wasDrawn = wasDrawn;
    /** The page came from the phone, and the server has yet to say that its number means this game. */
    this.unconfirmed = !wasDrawn && /^\d+$/.test(readPath(location.pathname).game);
    /** Why the server will not show this game, or "". */
    this.gone = "";
    /** @type {string} */
    this.release = document.documentElement.dataset.release ?? "";
    this.outdated = false;
    this.live = new Live({
      stream: () => (this.saved && !this.gone ? `${pathOf(key, this.game)}events/` : ""),
      isNews: (revision) => revision !== String(this.saved?.revision),
      fetch: (afterGap) => this.fetch(afterGap),
      pollMs: Number(root.dataset.pollMs),
    });
  }

  start() {
    this.live.start();
    if (!this.wasDrawn) this.live.poll();
  }

  get saved() {
    return savedGame(this.key, this.game);
  }

  get projection() {
    return projected(this.key, this.game);
  }

  /** @param {string} uid */
  switchTo(uid) {
    Object.assign(this, { game: uid, gone: "", unconfirmed: false });
    this.live.restart();
  }

  /** Load the page afresh if the server has been upgraded. */
  reloadIfOutdated() {
    if (this.outdated) reloadForUpgrade();
  }

  /** @param {boolean} afterGap */
  async fetch(afterGap) {
    const { game, saved } = this;
    const askedAt = Date.now();
    // A copy that has been out of touch is fetched whole: a restore may have given its revision to other scores.
    const since = saved && this.wasDrawn && !afterGap ? `?since=${saved.revision}` : "";
    const { status, data, excuse } = await request(pathOf(this.key, game) + since);
    if (game !== this.game) return true;
    const lost = !!excuse && [404, 410].includes(status);
    const unsent = waiting(game).some((command) => command.kind === "start");
    if (data?.uid && [data.uid, String(data.id)].includes(game)) {
      this.outdated = data.release !== this.release;
      if (data.version === 2) keepGame(data, askedAt);
      Object.assign(this, { game: data.uid, wasDrawn: true, unconfirmed: false });
    }
    // After a restore, the number may be another game's. The server's own page settles it.
    if (lost && this.unconfirmed) this.outdated = true;
    if (lost || data || status === 204) this.gone = lost && !(unsent && status === 404) ? excuse : "";
    this.onNews();
    return !!data || status === 204 || (lost && !this.gone);
  }
}
