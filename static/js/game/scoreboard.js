// The scoreboard page: the server's markup, plus whatever this phone has not sent yet.
import { make, one } from "../lib/dom.js";
import { morph } from "../lib/morph.js";
import { Courier } from "./courier.js";
import { keepAwake, updateOffline } from "./device.js";
import { Live, parse } from "./live.js";
import { onlyInMemory, waitingHands } from "./outbox.js";
import { overlayBoard, overlaySheet } from "./overlay.js";
import { Sheet } from "./state.js";
import { drawConnection, drawWaiting } from "./waiting_view.js";

export class Scoreboard {
  constructor() {
    this.root = one("#game");
    /** @type {import("./state.js").Rules} */
    this.rules = JSON.parse(one("#game-rules").textContent ?? "");
    this.canScore = !!document.querySelector("#pad");
    this.live = new Live(location.pathname.replace(/sheet\/$/, ""), () => this.news());
    this.courier = new Courier(this.live);
    /** The pad is open, so the page must stay where it is. */
    this.busy = false;
    /** A hand on its way for the first time, which nobody need hear about unless it is held up. */
    this.sending = "";
    /** Lets an open pad say that its hand has been saved elsewhere. */
    this.afterDraw = () => {};
    this.knownRematch = this.live.state.rematch;
    this.drawn = { html: this.live.html, extras: this.root.dataset.totals };
  }

  get waiting() {
    return this.canScore ? waitingHands(this.live.state.uid).filter((hand) => hand.id !== this.sending) : [];
  }

  get sheet() {
    return new Sheet(this.live.state, this.rules, this.waiting);
  }

  news() {
    this.draw();
    if (this.canScore && !this.live.failures && this.courier.next())
      this.courier.send().then(() => this.draw());
    if (this.busy || onlyInMemory()) return;
    const { rematch } = this.live.state;
    if (rematch && rematch !== this.knownRematch && !this.waiting.length) {
      this.knownRematch = rematch;
      location.assign(rematch);
    } else if (this.live.outdated) {
      location.reload();
    }
  }

  draw() {
    const { html, state, idle } = this.live;
    const { waiting } = this;
    const totals = this.root.dataset.totals ?? "each";
    const extras = [totals, ...waiting.map((hand) => hand.id)].join();
    if (html !== this.drawn.html) updateOffline(state.path, html);
    if (html !== this.drawn.html || extras !== this.drawn.extras) {
      this.drawn = { html, extras };
      const page = parse(html);
      if (state.seats.length) {
        const { sheet } = this;
        if (waiting.length) overlayBoard(page, sheet);
        const asSent = page.querySelector(`[data-totals=${totals}][aria-current]`) && !waiting.length;
        if (!asSent) overlaySheet(page, sheet, totals);
      }
      morph(one("#live"), page);
      this.afterDraw();
    }
    this.drawTrouble(waiting);
    keepAwake(state.running && !idle);
  }

  /** @param {import("./outbox.js").WaitingHand[]} waiting */
  drawTrouble(waiting) {
    const { gone, failures, state } = this.live;
    if (!waiting.length) {
      const offline = `No connection. ${this.canScore ? "You can keep scoring." : "Trying again…"}`;
      return drawConnection(gone || (failures > 1 ? offline : ""));
    }
    if (gone)
      return drawWaiting(waiting, `${gone} Open the game by a working link, and these will be sent.`, []);
    const setback = this.courier.setbackFor(waiting[0]);
    const button = (/** @type {string} */ id, /** @type {string} */ label) =>
      make("button", { type: "button", class: "button", id }, label);
    const review =
      state.seats.length && !waiting[0].takesBack ? [button("review", `Review hand ${waiting[0].hand}`)] : [];
    const remedies = setback?.refusal ? [...review, button("discard", "Discard it")] : [];
    drawWaiting(waiting, setback?.refusal?.message ?? setback?.excuse ?? "", remedies);
  }
}
