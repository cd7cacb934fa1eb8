// What each key on the pad does. Drawing is pad_view.js, input is pad_input.js, and saving is saving.js.
import { load, save } from "../lib/storage.js";
import { unreadable } from "./checks.js";
import {
  catchUp,
  forgetDraft,
  isBegun,
  isBlank,
  isCorrection,
  isOut,
  sayWhoWentOut,
  storeDraft,
  write,
} from "./draft.js";

const MODE_KEY = "kings.pad";
const LONGEST_TEXT = 40;
const MOST_CARDS = 60;

/**
 * @typedef {import("./outbox.js").Refusal} Refusal
 * @typedef {[label: string, then: () => void]} Answer
 * @typedef {{message: string, no: Answer, yes: Answer}} Question
 *
 * @typedef {object} Host
 * @property {() => import("./state.js").Sheet} sheet
 * @property {(hand: import("./outbox.js").WaitingHand, replaces: {id: string} | null) => Promise<Refusal | null>} submit
 * @property {() => void} redraw
 * @property {() => void} closed
 */

export class Pad {
  /**
   * @param {import("./draft.js").Draft} draft
   * @param {Host} host
   */
  constructor(draft, host) {
    this.draft = draft;
    this.host = host;
    /** @type {import("./checks.js").Fault | null} */
    this.fault = null;
    /** @type {Question | null} */
    this.question = null;
    this.saving = false;
    this.durable = true;
    /** The next digit starts the score again, as in a spreadsheet. A reload carries on where it was. */
    this.overwrite = !draft.open;
    // After a reload the pad is as it was left, so that scores saved meanwhile clash and are not typed over.
    if (!draft.open) catchUp(draft, host.sheet());
    this.mode = load(MODE_KEY)?.mode === "cards" && !isCorrection(draft) ? "cards" : "numbers";
    this.askingWho = draft.only === null && !draft.stuck && !draft.cells.some(isOut);
    if (!draft.cells.some((cell) => cell.seat === draft.selected)) this.selectFirstGap();
    draft.open = true;
  }

  get cell() {
    return this.draft.cells.find((cell) => cell.seat === this.draft.selected) ?? this.draft.cells[0];
  }

  /** Whether another player's score is still to be entered. */
  get hasMore() {
    return this.draft.cells.some((cell) => cell !== this.cell && isBlank(cell));
  }

  /**
   * Every key comes through here.
   * @param {() => void} change
   */
  act(change) {
    if (this.saving) return;
    this.fault = null;
    change();
    if (this.draft.open && !this.saving) this.durable = storeDraft(this.draft);
    this.host.redraw();
  }

  /** @param {number | null} seat */
  wentOut(seat) {
    sayWhoWentOut(this.draft, seat);
    this.askingWho = false;
    this.selectFirstGap();
  }

  askWho() {
    if (this.draft.only === null) this.askingWho = true;
    else this.wentOut(this.draft.only);
  }

  selectFirstGap() {
    const { cells } = this.draft;
    this.select((cells.find(isBlank) ?? cells.find((cell) => !isOut(cell)) ?? cells[0]).seat);
  }

  /** @param {number} seat */
  select(seat) {
    this.draft.selected = seat;
    this.overwrite = true;
    this.question = null;
  }

  /** @param {number} step */
  move(step) {
    const { cells } = this.draft;
    this.select(cells[(cells.indexOf(this.cell) + step + cells.length) % cells.length].seat);
  }

  next() {
    this.fault = unreadable(this.cell, this.draft, this.host.sheet());
    const { cells } = this.draft;
    const at = cells.indexOf(this.cell);
    const others = [...cells.slice(at + 1), ...cells.slice(0, at)];
    const chosen = this.fault ? this.cell : (others.find(isBlank) ?? others.find((cell) => !isOut(cell)));
    this.select((chosen ?? this.cell).seat);
  }

  /** @param {string} mode */
  setMode(mode) {
    this.mode = mode;
    save(MODE_KEY, { version: 1, mode });
  }

  /** @param {string} character */
  type(character) {
    const sheet = this.host.sheet();
    const { cards, text } = this.cell;
    const counted = cards.length
      ? cards.map((rank) => sheet.rules.hands[this.draft.hand - 1].values[rank]).join("+")
      : text;
    const kept = character === "+" ? counted : this.overwrite ? "" : text;
    if (kept.length < LONGEST_TEXT && (kept || character !== "+")) write(this.cell, kept + character);
    this.overwrite = false;
  }

  /** @param {string} rank */
  addCard(rank) {
    if (this.cell.cards.length < MOST_CARDS) write(this.cell, "", [...this.cell.cards, rank]);
  }

  /** @param {number} [index] the card to take back; the last one if left out */
  erase(index = this.cell.cards.length - 1) {
    const cards = this.cell.cards.filter((_, at) => at !== index);
    write(this.cell, this.cell.text.slice(0, -1), cards);
    this.overwrite = false;
  }

  /**
   * @param {string} message
   * @param {Answer} no
   * @param {Answer} yes
   */
  ask(message, no, yes) {
    this.question = { message, no, yes };
  }

  /** @param {boolean} yes */
  answer(yes) {
    const chosen = yes ? this.question?.yes : this.question?.no;
    this.question = null;
    chosen?.[1]();
  }

  /** From one player's own score to the whole table's, for this hand. */
  widen() {
    this.draft.only = null;
    catchUp(this.draft, this.host.sheet());
    this.askingWho = !this.draft.cells.some(isOut);
    this.selectFirstGap();
  }

  /** A new hand's scores are kept for next time. Backing out of a correction cancels it. */
  back() {
    const { draft } = this;
    draft.open = false;
    if (draft.replaces || isCorrection(draft) || !isBegun(draft)) forgetDraft(draft);
    else storeDraft(draft);
    this.host.closed();
  }
}
