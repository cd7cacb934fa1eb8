// What each key on the pad does. app/pad/ draws it, and saving.ts saves its hand.
import type { Doubt } from "../core/deck_checks.ts";
import type { Sheet } from "../core/sheet.ts";
import type { HandCommand } from "../core/types.ts";
import { load, save } from "../lib/storage.js";
import { removeCommand } from "../sync/queue.ts";
import { checkCell } from "./checks.ts";
import {
  type Draft,
  forgetDraft,
  isBlank,
  isCorrection,
  isOut,
  isStarted,
  setWhoWentOut,
  storeDraft,
  updateFromSheet,
  writeCell,
} from "./draft.ts";

const MODE_KEY = "kings.pad";
const LONGEST_TEXT = 40;
const MOST_CARDS = 60;

export interface Question {
  text: string;
  answers: [label: string, then: () => void][];
}

/** What a pad needs from the screen that it is on. */
export interface Host {
  sheet(): Sheet;
  /** Return whether another phone has just saved that hand. */
  savedElsewhere(hand: number): boolean;
  submit(hand: HandCommand): void;
  redraw(): void;
  closed(): void;
}

/** The state of the open score pad: a draft, the selected player, and any error or question. */
export class Pad {
  draft: Draft;
  host: Host;
  mode: "numbers" | "cards";
  askingWho: boolean;
  fault: Doubt | null = null;
  question: Question | null = null;
  /** The draft will survive a reload. */
  durable = true;
  /** The table has said that these scores are not the last hand's over again. */
  isNewHand = false;

  constructor(draft: Draft, host: Host) {
    this.draft = draft;
    this.host = host;
    if (!draft.open) Object.assign(draft, { overwrite: true, adjusting: undefined });
    // After a reload the pad is as it was left, so that scores saved meanwhile clash and are not typed over.
    if (!draft.open) updateFromSheet(draft, host.sheet());
    this.mode = load(MODE_KEY)?.mode === "cards" && !isCorrection(draft) ? "cards" : "numbers";
    this.askingWho = draft.only === null && !draft.stuck && !draft.cells.some(isOut);
    if (!draft.cells.some((cell) => cell.seat === draft.selected)) this.selectFirstGap();
    draft.open = true;
  }

  /** The selected player's cell. */
  get cell() {
    return this.draft.cells.find((cell) => cell.seat === this.draft.selected) ?? this.draft.cells[0];
  }

  /** Whether another player's score is still to be entered. */
  get hasMore() {
    return this.draft.cells.some((cell) => cell !== this.cell && isBlank(cell));
  }

  /** Run a change to the pad, then store the draft and redraw. */
  act(change: () => void) {
    this.fault = null;
    change();
    if (this.draft.open) this.durable = storeDraft(this.draft);
    this.host.redraw();
  }

  /** Mark a player as out. Where several may be out, a second tap removes the mark. */
  tapOut(seat: number | null) {
    const cell = this.draft.cells.find((each) => each.seat === seat);
    if (!cell || !isOut(cell) || !this.host.sheet().rules.last_turn) return this.wentOut(seat);
    writeCell(cell, "");
    this.askingWho = !this.draft.cells.some(isOut);
    this.selectFirstGap();
  }

  /** Record who went out (null for nobody), and go on to entering scores. */
  wentOut(seat: number | null) {
    const typing = !this.askingWho && seat !== this.cell.seat && !this.draft.overwrite;
    setWhoWentOut(this.draft, seat, this.host.sheet().rules.last_turn);
    this.askingWho = false;
    if (!typing) this.selectFirstGap();
  }

  /** Go back to asking who went out. When scoring for one player only, mark that player as out. */
  askWho() {
    if (this.draft.only === null) this.askingWho = true;
    else this.wentOut(this.draft.only);
  }

  /** Select the first player with no score, or else the first who is not out. */
  selectFirstGap() {
    const { cells } = this.draft;
    this.select((cells.find(isBlank) ?? cells.find((cell) => !isOut(cell)) ?? cells[0]).seat);
  }

  /** Select a player. The next digit typed replaces their score. */
  select(seat: number) {
    this.draft.selected = seat;
    this.draft.overwrite = true;
    this.question = null;
  }

  /** Select the player `step` seats on, going round the table. */
  move(step: number) {
    const { cells } = this.draft;
    this.select(cells[(cells.indexOf(this.cell) + step + cells.length) % cells.length].seat);
  }

  /** Select the next player who needs a score, or stay and show an error if this entry is not a score. */
  next() {
    this.fault = checkCell(this.cell, this.draft, this.host.sheet());
    const { cells } = this.draft;
    const at = cells.indexOf(this.cell);
    const others = [...cells.slice(at + 1), ...cells.slice(0, at)];
    const chosen = this.fault ? this.cell : (others.find(isBlank) ?? others.find((cell) => !isOut(cell)));
    this.select((chosen ?? this.cell).seat);
  }

  /** Switch between "numbers" and "cards", and remember the choice. */
  setMode(mode: Pad["mode"]) {
    this.mode = mode;
    save(MODE_KEY, { version: 1, mode });
  }

  /** Add a character to the selected score. A "+" after cards first turns them into numbers. */
  type(character: string) {
    const sheet = this.host.sheet();
    const { cards, text } = this.cell;
    const counted = cards.length ? cards.map((rank) => sheet.value(this.draft.hand, rank)).join("+") : text;
    const kept = character === "+" ? counted : this.draft.overwrite ? "" : text;
    if (kept.length < LONGEST_TEXT && (kept || character !== "+")) writeCell(this.cell, kept + character);
    this.draft.overwrite = false;
  }

  /** Add a card to the selected player's score. */
  addCard(rank: string) {
    if (this.cell.cards.length < MOST_CARDS) writeCell(this.cell, "", [...this.cell.cards, rank]);
  }

  /**
   * Remove the selected score's last character, or one of its cards.
   * @param index the card to take back; the last one if left out
   */
  erase(index: number = this.cell.cards.length - 1) {
    const cards = this.cell.cards.filter((_, at) => at !== index);
    writeCell(this.cell, this.cell.text.slice(0, -1), cards);
    this.draft.overwrite = false;
  }

  /** Begin a bonus or a penalty for the selected player. app/pad/adjusting.tsx does the rest. */
  adjust(bonus: boolean) {
    this.draft.adjusting = { bonus, points: "", reason: "" };
  }

  ask(text: string, ...answers: Question["answers"]) {
    this.question = { text, answers };
  }

  /** Close the question, and run the chosen answer. */
  answer(then: () => void) {
    this.question = null;
    then();
  }

  /** Switch this hand from entering one player's score to entering everyone's. */
  widen() {
    this.draft.only = null;
    updateFromSheet(this.draft, this.host.sheet());
    this.askingWho = !this.draft.cells.some(isOut);
    this.selectFirstGap();
  }

  /** Close the pad and delete the draft, along with any waiting hand that it was to replace. */
  finish() {
    if (this.draft.replaces) removeCommand(this.draft.replaces);
    this.draft.open = false;
    forgetDraft(this.draft);
    this.host.closed();
  }

  /** Close the pad without saving. */
  back() {
    this.putAway();
    this.host.closed();
  }

  /** Keep a new hand's draft for next time, but discard a correction. */
  putAway() {
    const { draft } = this;
    draft.open = false;
    if (draft.replaces || isCorrection(draft) || !isStarted(draft)) forgetDraft(draft);
    else storeDraft(draft);
  }
}
