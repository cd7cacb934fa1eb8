// What a scorer can do on the scoreboard: open the pad, save, and look again at a refused hand.
import { afterPaint, all, on, one } from "../lib/dom.js";
import { shieldLastTap } from "../lib/shield.js";
import { forgetDraft, fromWaitingHand, isBegun, newDraft, storedDrafts } from "./draft.js";
import { drop, keep, onlyInMemory, onOtherTab } from "./outbox.js";
import { Pad } from "./pad.js";
import { listenToPad } from "./pad_input.js";
import { drawPad, focusPad } from "./pad_view.js";
import { explainRefusal } from "./saving.js";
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
    on("click", "#review", () => this.review());
    on("click", "#discard", () => this.discard());
    // The phone's own Back button closes the pad.
    addEventListener("popstate", () => this.pad?.act(() => this.pad?.back()));
    addEventListener("beforeunload", (event) => onlyInMemory() && event.preventDefault());
    onOtherTab(() => this.board.live.poll());
    this.board.afterDraw = () => this.pad && drawPad(this.pad);
    this.reopen();
    afterPaint(() => this.rehearse());
  }

  reopen() {
    const { sheet } = this.board;
    if (!sheet.state.seats.length) return;
    for (const draft of storedDrafts(sheet.state.uid)) {
      if (!isBegun(draft) || (!draft.open && sheet.isComplete(draft.hand))) forgetDraft(draft);
      else if (draft.open && !this.pad) this.open(draft, null, () => {});
    }
  }

  /** @param {HTMLElement} button Score Hand, or a row's Out */
  enter(button) {
    const { sheet } = this.board;
    const hand = sheet.currentHand;
    const only = sheet.playing(hand).some((seat) => seat.number === sheet.state.me) ? sheet.state.me : null;
    const begun = storedDrafts(sheet.state.uid).find(
      (draft) => draft.hand === hand && [only, null].includes(draft.only),
    );
    const out = Number(button.getAttribute("value"));
    this.open(
      begun ? { ...begun, open: false } : newDraft(sheet, hand, only),
      button,
      (pad) => out && pad.wentOut(out),
    );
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
    this.open(draft, null, (pad) => explainRefusal(pad, refusal));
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
    const pad = this.padFor(draft);
    Object.assign(this, { pad, opener });
    // One history entry serves every opening, so Back never has to step through old hands.
    afterPaint(() => history.state?.pad || history.pushState({ pad: true }, ""));
    if (scrollY) scrollTo(0, 0);
    this.show(true);
    pad.act(() => begin(pad));
    // Moving the focus lays the page out an extra time, and keys reach the pad without it.
    afterPaint(() => this.pad === pad && !one("#pad").contains(document.activeElement) && focusPad(pad));
  }

  /** @param {import("./draft.js").Draft} draft */
  padFor(draft) {
    return new Pad(draft, {
      sheet: () => this.board.sheet,
      submit: (hand, replaces) => this.submit(hand, replaces),
      redraw: () => this.redraw(),
      closed: () => this.close(),
    });
  }

  /** Draw and lay out the closed pad after the page has been painted, so that it opens quickly. */
  rehearse() {
    const { sheet } = this.board;
    if (this.pad || !sheet.state.running) return;
    const pad = this.padFor(newDraft(sheet, sheet.currentHand, null));
    pad.askingWho = false;
    drawPad(pad);
    one("#pad").classList.add("rehearsed");
  }

  redraw() {
    if (!this.pad) return;
    drawPad(this.pad);
    if (this.pad.question) focusPad(this.pad);
  }

  close() {
    this.pad = null;
    this.show(false);
    this.board.news();
    // Never on Rematch, where one Enter too many would start a game.
    const places = [this.opener, ...all("#score-hand"), one("#headline")];
    places.find((place) => place?.offsetParent)?.focus({ preventScroll: true });
    afterPaint(() => this.rehearse());
  }

  /** @param {boolean} open */
  show(open) {
    shieldLastTap();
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
    // A hand under review has no other home: backing out of the pad forgets its draft.
    if (!replaces) drop(hand);
    return refusal;
  }
}
