// Following a game: ask whether its revision has changed, and take the new markup when it has.
import { one } from "../lib/dom.js";
import { request } from "../lib/request.js";

const IDLE_AFTER_MS = 30 * 60 * 1000;
const RESTING_MS = 30 * 1000;
const LONGEST_BACK_OFF_MS = 8 * 1000;

export class Live {
  /**
   * @param {string} url
   * @param {() => void} onNews called after every answer or failure
   */
  constructor(url, onNews) {
    this.url = url;
    this.onNews = onNews;
    this.html = one("#live").innerHTML;
    /** @type {import("./state.js").State} */
    this.state = JSON.parse(one("#game-state").textContent ?? "");
    this.release = this.state.release;
    this.failures = 0;
    /** Why this link no longer works, or "". */
    this.gone = "";
    this.activeAt = Date.now();
    this.turn = 0;
    this.timer = 0;
  }

  start() {
    const wake = () => {
      this.activeAt = Date.now();
      if (!document.hidden) this.poll();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    for (const touch of ["pointerdown", "keydown"]) {
      addEventListener(touch, () => {
        if (this.idle) wake();
        this.activeAt = Date.now();
      });
    }
    this.schedule();
  }

  get idle() {
    return Date.now() - this.activeAt > IDLE_AFTER_MS;
  }

  /** The server has been upgraded since this page was loaded, and not because we have only just reloaded. */
  get outdated() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    return (
      this.state.release !== this.release && (arrival?.type !== "reload" || performance.now() > RESTING_MS)
    );
  }

  async poll() {
    clearTimeout(this.timer);
    const turn = ++this.turn;
    const reply = await request(`${this.url}?since=${this.state.revision}`);
    // A later poll or a save has answered meanwhile, and knows better.
    if (turn !== this.turn) return;
    if (reply.status === 200 && this.accept(reply.text)) return;
    this.failures = reply.status === 204 ? 0 : this.failures + 1;
    if (reply.status === 204) this.gone = "";
    if (reply.status === 404) this.gone = "This game is no longer on the server.";
    if (reply.status === 410)
      this.gone = "This link has been replaced. Ask someone at the table for the new one.";
    this.schedule();
    this.onNews();
  }

  /**
   * Take new markup. False if it is not this game's, as when a hotel's Wi-Fi answers in the server's place.
   * @param {string} html
   */
  accept(html) {
    const state = JSON.parse(parse(html).querySelector("#game-state")?.textContent ?? "null");
    if (state?.uid !== this.state.uid) return false;
    Object.assign(this, { html, state, failures: 0, gone: "", activeAt: Date.now(), turn: this.turn + 1 });
    this.schedule();
    this.onNews();
    return true;
  }

  schedule() {
    clearTimeout(this.timer);
    const backOff = Math.min(this.state.pollMs * 2 ** this.failures, LONGEST_BACK_OFF_MS);
    const wait = this.idle || this.gone ? RESTING_MS : backOff;
    this.timer = setTimeout(() => document.hidden || this.poll(), wait);
  }
}

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}
