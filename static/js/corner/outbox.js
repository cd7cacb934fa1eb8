// Sends actions one at a time, in order, until each is answered. Each names the one before it, so the server
// can tell a retry from a new action. The queue is stored, so a reload loses nothing either.
import { one } from "../lib/dom.js";
import { newRequestKey, post } from "../lib/request.js";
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
const RETRY_MS = [500, 1000, 2000, 4000];
const SLOW_MS = 2500;
const NO_ANSWER = "No connection. Nothing is lost: trying again…";

/** @param {string} action */
export const isDeal = (action) => ["new", "next", "another", "same", "daily"].includes(action);

/** The queue of actions for the server, with the table and the record from its latest answer. */
export class Outbox {
  /**
   * @param {Saved} saved
   * @param {Listener} listener
   */
  constructor({ table, record }, listener) {
    this.table = table;
    this.record = record;
    this.listener = listener;
    this.pending = loadPending(table?.token ?? "");
    /** @type {Record<string, string>[]} these go first, and leave the table's token alone */
    this.recordChanges = [];
    this.sending = false;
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
  send(action, fields = {}) {
    const after = last(this.pending)?.id ?? this.table?.token ?? "";
    this.savePending([...this.pending, { ...fields, id: newRequestKey(), after, action }]);
    this.flush();
  }

  /**
   * Queue a merge or a reset of the record, and start sending.
   * @param {Record<string, string>} fields
   */
  sendRecordChange(fields) {
    this.recordChanges.push(fields);
    this.flush();
  }

  /** Send all that is queued, one request at a time, and tell the listener of each answer. */
  async flush() {
    if (this.sending) return;
    this.sending = true;
    while (this.recordChanges.length || this.pending.length) {
      const recordChange = this.recordChanges.shift();
      const sent = recordChange ?? this.pending[0];
      const before = this.table;
      const route = recordChange ? "record" : isDeal(sent.action) ? "deal" : "play";
      const { table = before, record = this.record, problem = "" } = await this.deliver(route, sent);
      this.record = record;
      if (!recordChange) {
        this.table = table;
        this.savePending(problem ? [] : this.pending.slice(1)); // what followed a refused action no longer applies
      }
      this.listener.onAnswer(before, sent.action, problem);
    }
    this.sending = false;
  }

  /**
   * Post one request until the server answers it, and return the answer.
   * @param {"deal" | "play" | "record"} route
   * @param {Record<string, string>} sent
   * @returns {Promise<Partial<Saved> & {problem?: string}>}
   */
  async deliver(route, sent) {
    const url = one("main").dataset[`${route}Url`] ?? "";
    for (let failures = 0; ; failures++) {
      const slow = setTimeout(() => failures || this.listener.onDelay("Waiting for the server…"), SLOW_MS);
      const { data, errorText, status, retryAfterMs } = await post(
        url,
        new URLSearchParams(sent),
        location.pathname,
      );
      clearTimeout(slow);
      // The game's own answers, refusals included, all carry the table. Anything else came from along the way.
      const answered = data && "table" in data;
      this.stalled = !answered && !errorText;
      if (answered) return data;
      // A deal may have to wait for a long time, and the game in hand should not wait behind it.
      if (status === 429 && route !== "play")
        return { problem: errorText || "Too many deals. Try again soon." };
      this.listener.onDelay(errorText ? `${errorText} Trying again…` : NO_ANSWER);
      await sleep(Math.max(retryAfterMs, RETRY_MS[failures] ?? last(RETRY_MS)));
    }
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

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
