// What a scorer can do on the scoreboard: open the pad, save, and look again at a refused hand.
import { plays } from "../core/sheet.js";
import { afterPaint, all, on, one, whenIdle } from "../lib/dom.js";
import { blockDoubleTap } from "../lib/double_tap.js";
import { afterLoad, listen } from "../lib/page.js";
import { shared } from "../lib/shared_state.js";
import { removeCommand, storeCommand, waitingCommands } from "../sync/queue.js";
import { forgetDraft, fromCommand, hasPoints, isStarted, newDraft, storedDrafts } from "./draft.js";
import { Pad } from "./pad.js";
import { listenToPad } from "./pad_input.js";
import { drawPad, focusPad } from "./pad_view.js";
import { explainRefusal } from "./saving.js";

/**
 * @typedef {import("../core/types.js").HandCommand} HandCommand
 * @typedef {import("../core/sheet.js").Sheet} Sheet
 */

export class Scoring {
  /** @param {import("./game_page.js").GamePage} page */
  constructor(page) {
    this.page = page;
    /** @type {Pad | null} */
    this.pad = null;
    /** @type {HTMLElement | null} */
    this.opener = null;
    /** The game whose drafts have been looked at, and the hand that it was then on. */
    this.seen = { game: "", hand: 0 };
    this.onPadEntry = !!history.state?.pad;
  }

  start() {
    listenToPad(() => this.pad);
    /** @type {Record<string, (control: HTMLElement, sheet: Sheet) => void>} */
    const controls = {
      "#score-hand, #standings button": (button, sheet) => this.enter(button, sheet),
      "[data-cell] a": (link, sheet) => this.correct(link, sheet),
      "#review": (_, sheet) => this.review(sheet),
    };
    for (const [selector, handle] of Object.entries(controls)) {
      on("click", selector, (control, event) => {
        event.preventDefault();
        // A pad that was left open should have covered this control, so the tap only brings the pad back.
        const { pad } = this;
        this.reopen();
        if (this.page.sheet && this.pad === pad) handle(control, this.page.sheet);
      });
    }
    listen(window, "popstate", () => this.wentBack());
    this.page.afterDraw.push(() => (this.pad ? drawPad(this.pad) : this.reopen()));
    // Storage is slow to open on an old phone, so it waits for the page to load, or for a tap.
    afterLoad(() => this.reopen());
  }

  /** An open pad has a history entry, so that the phone's Back closes it. Once it is closed, Back goes on past. */
  wentBack() {
    const [left, { pad }] = [this.onPadEntry && !history.state?.pad, this];
    this.onPadEntry = !!history.state?.pad;
    if (pad) pad.act(() => pad.back());
    else if (left) history.back();
  }

  /** On first seeing a game, bring back the pad if it was left open. */
  reopen() {
    const { sheet } = this.page;
    if (!sheet?.seats.length || this.seen.game === sheet.game.uid) return;
    this.seen = { game: sheet.game.uid, hand: sheet.hand };
    this.page.scoredHere.clear();
    for (const draft of storedDrafts(sheet.game.uid)) {
      const overtaken = !draft.open && draft.hand <= sheet.played;
      // Until the next hand is saved, a hand that another phone got to first may yet be entered again by mistake.
      if (overtaken && draft.hand === sheet.played) this.seen.hand = draft.hand;
      if (!isStarted(draft) || draft.hand > sheet.hands.length || (overtaken && draft.hand < sheet.played))
        forgetDraft(draft);
      else if (draft.open && !this.pad) this.open(draft, null, () => {});
    }
    whenIdle(() => this.prerenderPad());
  }

  /**
   * @param {HTMLElement} button Score Hand, or a row's Out
   * @param {Sheet} sheet
   */
  enter(button, sheet) {
    const me = sheet.seat(sheet.game.me);
    const only = me && plays(me, sheet.hand) ? me : null;
    const out = Number(button.getAttribute("value"));
    const openOn = (/** @type {number} */ hand) => {
      const seat = only?.number ?? null;
      const begun = storedDrafts(sheet.game.uid).find(
        (draft) => draft.hand === hand && [seat, null].includes(draft.only),
      );
      this.open(
        begun ? { ...begun, open: false } : newDraft(sheet, hand, seat),
        button,
        (pad) => out && pad.wentOut(out, sheet.rules.last_turn && pad.draft.cells.some(hasPoints)),
      );
    };
    const next = only ? this.nextOwnHand(sheet, only) : sheet.hand;
    // In touch with the table, a second score for an unfinished hand may as well be a correction as the next hand.
    const unsure = only && next > sheet.hand && !shared.offline && !waitingCommands(sheet.game.uid).length;
    openOn(unsure ? sheet.hand : next);
    const { pad } = this;
    if (!unsure || !pad) return;
    const onward = () => {
      forgetDraft(pad.draft);
      openOn(next);
    };
    const about = { name: only.name, points: sheet.points(sheet.hand, only), hand: sheet.hand, next };
    pad.act(() => pad.ask("which hand", about, [() => {}, onward]));
  }

  /**
   * The first hand that this phone's own player has no score in, saved or waiting.
   * @param {Sheet} sheet
   * @param {import("../core/types.js").Seat} seat
   */
  nextOwnHand(sheet, seat) {
    const parked = this.page.projection?.parked.map((command) => command.hand) ?? [];
    const open = (/** @type {number} */ hand) => sheet.points(hand, seat) === null && !parked.includes(hand);
    return sheet.hands.find((hand) => plays(seat, hand) && open(hand)) ?? sheet.hand;
  }

  /**
   * @param {HTMLElement} link a score on the sheet
   * @param {Sheet} sheet
   */
  correct(link, sheet) {
    const [hand, seat] = (link.parentElement?.dataset.cell ?? "").split(":").map(Number);
    const draft = newDraft(sheet, hand, sheet.isComplete(hand) ? null : seat);
    this.open(draft, link, (pad) => pad.select(seat));
  }

  /** @param {Sheet} sheet */
  review(sheet) {
    const { command, failure } = this.page.board?.sender.question ?? {};
    if (!command || command.kind || !failure) return;
    const draft = { ...fromCommand(command, sheet), replaces: { id: command.id, order: command.order } };
    this.open(draft, null, (pad) => explainRefusal(pad, failure));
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
    if (scrollY) scrollTo(0, 0);
    this.show(true);
    pad.act(() => begin(pad));
    // Both of these lay the page out an extra time, and keys reach the pad without them.
    afterPaint(() => {
      if (this.pad !== pad) return;
      if (!history.state?.pad) history.pushState({ ...history.state, pad: true }, "");
      this.onPadEntry = true;
      if (!one("#pad").contains(document.activeElement)) focusPad(pad);
    });
  }

  /** @param {import("./draft.js").Draft} draft */
  padFor(draft) {
    const { page } = this;
    return new Pad(draft, {
      sheet: () => /** @type {Sheet} */ (page.sheet),
      savedElsewhere: (hand) => hand >= this.seen.hand && !page.scoredHere.has(hand),
      submit: (hand, replaces) => this.submit(hand, replaces),
      redraw: () => this.redraw(),
      closed: () => this.close(),
    });
  }

  /** Draw and lay out the closed pad ahead of time, so that it opens quickly. */
  prerenderPad() {
    const { sheet } = this.page;
    if (this.pad || !sheet?.running || this.page.hasLeft) return;
    const pad = this.padFor(newDraft(sheet, sheet.hand, null));
    pad.askingWho = false;
    drawPad(pad);
    const root = one("#pad");
    root.hidden = false;
    root.getBoundingClientRect(); // lays it out, which pad.css then keeps
    root.hidden = true;
  }

  redraw() {
    if (!this.pad) return;
    drawPad(this.pad);
    if (this.pad.question) focusPad(this.pad);
  }

  close() {
    this.pad = null;
    this.show(false);
    this.page.refresh();
    // Never on Rematch, where one Enter too many would start a game.
    const places = [this.opener, ...all("#score-hand"), one("#headline")];
    places.find((place) => place?.offsetParent)?.focus({ preventScroll: true });
    whenIdle(() => this.prerenderPad());
  }

  /** @param {boolean} open */
  show(open) {
    blockDoubleTap();
    this.page.padOpen = open;
    one("#pad").hidden = !open;
    document.body.classList.toggle("entering", open);
  }

  /**
   * Into the queue first, so that the hand is safe whatever happens next. It stays there if it is refused.
   * @param {HandCommand} hand
   * @param {{id: string} | null} replaces
   */
  async submit(hand, replaces) {
    const { page } = this;
    storeCommand(hand);
    if (replaces) removeCommand(replaces);
    page.scoredHere.add(hand.hand);
    page.saving = true;
    try {
      if (!page.board) await page.load();
      await page.board?.sendQuietly(hand);
    } finally {
      page.saving = false;
    }
    const { command, failure } = page.board?.sender.question ?? {};
    if (command?.id !== hand.id || failure?.kind !== "refused" || !page.sheet?.seats.length) return null;
    page.refresh();
    return failure;
  }
}
