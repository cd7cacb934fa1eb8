// Sends actions one at a time, in order, until each is answered. Each names the one before it, so the server
// can tell a retry from a new action. The queue is stored, so a reload loses nothing either.
import { one } from "../lib/dom.js";
import { gettext } from "../lib/language.ts";
import { newRequestKey, post } from "../lib/request.js";
import { Sender } from "../lib/sender.ts";
import { load, save } from "../lib/storage.js";
import { last } from "./position.js";

/** @import {Saved, Table} from "./types.js" */
/** @typedef {{id: string, after: string, action: string}} Sent */
/**
 * @typedef {object} Listener
 * @property {(before: Table | null, action: string, problem: string) => void} onAnswer
 * @property {(text: string) => void} onDelay
 */

const STORAGE_KEY = "kings.corner.outbox";
const FORMAT = 1;
const SLOW_MS = 2500;
const NO_ANSWER = gettext("No connection. Nothing is lost. Trying again…");
const TOO_MANY = gettext("Too many deals. Try again soon.");

/** @param {string} action */
export const isDeal = (action) => ["new", "next", "another", "same", "daily"].includes(action);

/**
 * The queue of actions for the server, with the table and the record from its latest answer.
 * @extends {Sender<Record<string, string>>}
 */
export class Outbox extends Sender {
  /**
   * @param {Saved} saved
   * @param {Listener} listener
   */
  constructor({ table, record }, listener) {
    super();
    this.table = table;
    this.record = record;
    this.listener = listener;
    this.pending = loadPending(table?.token ?? "");
    /** @type {Record<string, string>[]} these go first, and leave the table's token alone */
    this.recordChanges = [];
    this.stalled = false; // the last try had no answer at all
  }

  /** The actions that have not been answered yet. */
  get actions() {
    return this.pending.map(({ action }) => action);
  }

  /** Whether a deal is among the unanswered actions. */
  get dealing() {
    return this.actions.some(isDeal);
  }

  /**
   * Queue a move or a deal, and start sending.
   * @param {string} action
   * @param {Record<string, string>} [fields]
   */
  add(action, fields = {}) {
    const after = last(this.pending)?.id ?? this.table?.token ?? "";
    this.savePending([...this.pending, { ...fields, id: newRequestKey(), after, action }]);
    this.send();
  }

  /**
   * Queue a merge or a reset of the record, and start sending.
   * @param {Record<string, string>} fields
   */
  addRecordChange(fields) {
    this.recordChanges.push(fields);
    this.send();
  }

  next() {
    return this.recordChanges[0] ?? this.pending[0];
  }

  /** @param {Record<string, string>} sent */
  async sendOne(sent) {
    const route = sent === this.recordChanges[0] ? "record" : isDeal(sent.action) ? "deal" : "play";
    const url = one("main").dataset[`${route}Url`] ?? "";
    const slow = setTimeout(
      () => this.retries || this.listener.onDelay(gettext("Waiting for the server…")),
      SLOW_MS,
    );
    const { data, errorText, status, retryAfterMs } = await post(
      url,
      new URLSearchParams(sent),
      location.pathname,
    );
    clearTimeout(slow);
    // A deal may have to wait for a long time, and the game in hand should not wait behind it.
    const givenUp = status === 429 && route !== "play" && { problem: errorText || TOO_MANY };
    // The game's own answers, refusals included, all carry the table. Anything else came from along the way.
    const answer = data && "table" in data ? data : givenUp;
    this.stalled = !answer && !errorText;
    this.noteTry(!answer, answer ? 0 : retryAfterMs);
    if (answer) this.takeAnswer(sent, answer);
    else this.listener.onDelay(errorText ? `${errorText} ${gettext("Trying again…")}` : NO_ANSWER);
  }

  /**
   * Take an answered request off its queue, keep what the server said, and tell the listener.
   * @param {Record<string, string>} sent
   * @param {Partial<Saved> & {problem?: string}} answer
   */
  takeAnswer(sent, { table = this.table, record = this.record, problem = "" }) {
    const before = this.table;
    this.record = record;
    if (sent === this.recordChanges[0]) this.recordChanges.shift();
    else {
      this.table = table;
      this.savePending(problem ? [] : this.pending.slice(1)); // what followed a refused action no longer applies
    }
    this.listener.onAnswer(before, sent.action, problem);
  }

  /**
   * Replace the queue, here and in localStorage.
   * @param {Sent[]} pending
   */
  savePending(pending) {
    this.pending = pending;
    save(STORAGE_KEY, { format: FORMAT, pending });
  }
}

/**
 * Return the actions that an earlier page left unsent, from the point that the server has reached.
 * @param {string} token
 * @returns {Sent[]}
 */
function loadPending(token) {
  const stored = load(STORAGE_KEY);
  /** @type {Sent[]} */
  const pending = stored?.format === FORMAT ? stored.pending : [];
  const next = pending.findIndex(({ after }) => after === token);
  return next < 0 ? [] : pending.slice(next);
}
