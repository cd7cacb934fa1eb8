// What a scorer can do on the scoreboard: open the pad, save, undo, and look again at a refused hand.
import { all, on, one, toast } from "../lib/dom.js";
import { forgetDraft, fromWaitingHand, newDraft, storeDraft, storedDrafts } from "./draft.js";
import { drop, explain, keep, onlyInMemory, onOtherTab, post } from "./outbox.js";
import { Pad } from "./pad.js";
import { listenToPad } from "./pad_input.js";
import { drawPad, focusPad } from "./pad_view.js";
import { describe } from "./waiting_view.js";

// How long the pad waits for the server's answer before the game moves on without it.
const PATIENCE_MS = 1500;

/** @typedef {import("./outbox.js").WaitingHand} WaitingHand */

export class Scoring {
  /** @param {import("./scoreboard.js").Scoreboard} board */
  constructor(board) {
    this.board = board;
    /** @type {Pad | null} */
    this.pad = null;
    /** @type {HTMLElement | null} */
    this.opener = null;
    this.closedAt = 0;
    this.stepping = false;
  }

  start() {
    listenToPad(() => this.pad);
    on("click", "#score-hand, #standings button", (button, event) => {
      event.preventDefault();
      this.enter(button);
    });
    on("click", "[data-cell] a", (link, event) => {
      event.preventDefault();
      this.correct(link);
    });
    on("submit", "[data-step]", (form, event) => {
      event.preventDefault();
      this.step(/** @type {HTMLFormElement} */ (form));
    });
    on("click", "#review", () => this.review());
    on("click", "#discard", () => this.discard());
    // The phone's own Back button closes the pad.
    addEventListener("popstate", () => this.pad?.act(() => this.pad?.back()));
    addEventListener("beforeunload", (event) => onlyInMemory() && event.preventDefault());
    onOtherTab(() => this.board.live.poll());
    this.reopen();
  }

  reopen() {
    const { sheet } = this.board;
    if (!sheet.state.seats.length) return;
    for (const draft of storedDrafts(sheet.state.uid)) {
      if (draft.open && !this.pad) this.open(draft, null, () => {});
      else if (!draft.open && sheet.isComplete(draft.hand)) forgetDraft(draft);
    }
  }

  /** @param {HTMLElement} button Score Hand, or a row's Out */
  enter(button) {
    const { sheet } = this.board;
    const hand = sheet.currentHand;
    const only = sheet.playing(hand).some((seat) => seat.number === sheet.state.me) ? sheet.state.me : null;
    const begun = storedDrafts(sheet.state.uid).find((draft) => draft.hand === hand && draft.only === only);
    const out = Number(button.getAttribute("value"));
    this.open(begun ?? newDraft(sheet, hand, only), button, (pad) => out && pad.wentOut(out));
  }

  /** @param {HTMLElement} link a score on the sheet */
  correct(link) {
    const [hand, seat] = (link.parentElement?.dataset.cell ?? "").split(":").map(Number);
    const { sheet } = this.board;
    const draft = newDraft(sheet, hand, sheet.isComplete(hand) ? null : seat);
    this.open(draft, link, (pad) => pad.select(seat));
  }

  review() {
    const [hand] = this.board.waiting;
    const refusal = hand && this.board.courier.setbackFor(hand)?.refusal;
    if (!refusal) return;
    const draft = {
      ...fromWaitingHand(hand, this.board.sheet),
      replaces: { id: hand.id, order: hand.order },
    };
    this.open(draft, null, (pad) => pad.explain(refusal));
  }

  discard() {
    const [hand] = this.board.waiting;
    if (hand && confirm(`Discard these scores for good?\n${describe(hand)}`)) drop(hand);
    this.board.news();
  }

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {HTMLElement | null} opener
   * @param {(pad: Pad) => void} begin
   */
  open(draft, opener, begin) {
    if (this.pad?.saving) return;
    this.pad?.back();
    const pad = new Pad(draft, {
      sheet: () => this.board.sheet,
      submit: (hand, replaces) => this.submit(hand, replaces),
      redraw: () => this.redraw(),
      closed: () => this.close(),
    });
    Object.assign(this, { pad, opener });
    // One history entry serves every opening, so Back never has to step through old hands.
    if (!history.state?.pad) history.pushState({ pad: true }, "");
    this.show(true);
    pad.act(() => begin(pad));
    scrollTo(0, 0);
    focusPad(pad);
  }

  redraw() {
    if (!this.pad) return;
    drawPad(this.pad);
    if (this.pad.question) focusPad(this.pad);
  }

  close() {
    this.pad = null;
    this.closedAt = Date.now();
    this.show(false);
    this.board.news();
    (this.opener?.offsetParent ? this.opener : all("#actions .primary")[0])?.focus({ preventScroll: true });
  }

  /** @param {boolean} open */
  show(open) {
    this.board.busy = open;
    one("#pad").hidden = !open;
    document.body.classList.toggle("entering", open);
  }

  /**
   * Into the outbox first, so that the hand is safe whatever happens next.
   * @param {WaitingHand} hand
   * @param {{id: string} | null} replaces
   */
  async submit(hand, replaces) {
    const { board } = this;
    keep(hand);
    if (replaces) drop(replaces);
    const expectAnswer = !board.live.failures && board.waiting[0].id === hand.id;
    board.sending = hand.id;
    const sent = board.courier.send().then(() => board.draw());
    if (expectAnswer) await Promise.race([sent, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    board.sending = "";
    const refusal = board.courier.setbackFor(hand)?.refusal;
    // With later hands behind it, or its game deleted, a refused hand keeps its place in the queue.
    if (!refusal || board.waiting.length > 1 || !board.live.state.seats.length) return null;
    drop(hand);
    return refusal;
  }

  /** @param {HTMLFormElement} form Undo or Redo */
  async step(form) {
    const { board } = this;
    const latest = board.waiting.pop();
    if (latest) return this.takeBack(latest);
    if (this.stepping) return;
    this.stepping = true;
    const done = form.dataset.step ?? "";
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    fields.delete("csrfmiddlewaretoken");
    const reply = await post(form.action, fields, board.live.state.path);
    this.stepping = false;
    if (reply.status === 200 && board.live.accept(reply.text)) return toast(done);
    const { refusal, excuse } = explain(reply);
    toast(refusal?.message || excuse || "That needs the server, which can’t be reached just now.", "error");
  }

  /** @param {WaitingHand} hand */
  takeBack(hand) {
    drop(hand);
    storeDraft(fromWaitingHand(hand, this.board.sheet));
    this.board.news();
    toast(`Taken back. ${describe(hand)}`);
  }
}
