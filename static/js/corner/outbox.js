// Sends actions one at a time, in order, until each is answered. Each names the one before it, so the server
// can tell a retry from a new action. The queue is stored, so a reload loses nothing either.
import { one } from "../lib/dom.js";
import { newRequestKey, request } from "../lib/request.js";
import { load, save } from "../lib/storage.js";
import { last } from "./position.js";

/** @import {Table} from "./types.js" */
/** @typedef {{id: string, after: string, action: string}} Sent */
/**
 * @typedef {object} Listener
 * @property {(before: Table | null, action: string, problem: string) => void} answered
 * @property {(text: string, briefly?: boolean) => void} showTrouble
 */

const STORED = "kings.corner.outbox";
const FORMAT = 1;
const RETRY_MS = [500, 1000, 2000, 4000];
const SLOW_MS = 2500;
const NO_ANSWER = "No connection. Nothing is lost: trying again…";

/** @param {Sent} sent */
const isDeal = ({ action }) => action === "new" || action === "next";

export class Outbox {
  /**
   * @param {Table | null} table
   * @param {Listener} listener
   */
  constructor(table, listener) {
    this.table = table;
    this.listener = listener;
    this.pending = unanswered(table?.token ?? "");
    this.sending = false;
  }

  get actions() {
    return this.pending.map(({ action }) => action);
  }

  get dealing() {
    return this.pending.some(isDeal);
  }

  /**
   * @param {string} action
   * @param {Record<string, string>} [fields]
   */
  send(action, fields = {}) {
    const after = last(this.pending)?.id ?? this.table?.token ?? "";
    this.keep([...this.pending, { ...fields, id: newRequestKey(), after, action }]);
    this.flush();
  }

  async flush() {
    if (this.sending) return;
    this.sending = true;
    while (this.pending.length) {
      const [sent] = this.pending;
      const before = this.table;
      const { table = before, problem = "" } = await deliver(sent, this.listener.showTrouble);
      this.table = table;
      this.keep(problem ? [] : this.pending.slice(1)); // what followed a refused action no longer applies
      this.listener.showTrouble(problem, true);
      this.listener.answered(before, sent.action, problem);
    }
    this.sending = false;
  }

  /** @param {Sent[]} pending */
  keep(pending) {
    this.pending = pending;
    save(STORED, { format: FORMAT, pending });
  }
}

/**
 * What an earlier page left unsent, from the point that the server has reached.
 * @param {string} token
 * @returns {Sent[]}
 */
function unanswered(token) {
  const stored = load(STORED);
  /** @type {Sent[]} */
  const pending = stored?.format === FORMAT ? stored.pending : [];
  const next = pending.findIndex(({ after }) => after === token);
  return next < 0 ? [] : pending.slice(next);
}

/**
 * @param {Sent} sent
 * @param {(text: string) => void} showTrouble
 * @returns {Promise<{table?: Table | null, problem?: string}>}
 */
async function deliver(sent, showTrouble) {
  const { dealUrl = "", playUrl = "" } = one("main").dataset;
  for (let failures = 0; ; failures++) {
    const slow = setTimeout(() => failures || showTrouble("Waiting for the server…"), SLOW_MS);
    const reply = await request(isDeal(sent) ? dealUrl : playUrl, new URLSearchParams(sent));
    clearTimeout(slow);
    // The game's own answers, refusals included, all carry the table. Anything else came from along the way.
    if (reply.text.startsWith('{"table"')) return JSON.parse(reply.text);
    const sentence = reply.text.includes("<") ? "" : reply.text.trim(); // a proxy may answer with a page
    // A deal may have to wait for a long time, and the game in hand should not wait behind it.
    if (reply.status === 429 && isDeal(sent))
      return { problem: sentence || "Too many deals. Try again soon." };
    showTrouble(sentence ? `${sentence} Trying again…` : NO_ANSWER);
    if (reply.status === 403) await request(location.pathname); // the page brings a new CSRF cookie
    await pause(Math.max(reply.retryAfterMs, RETRY_MS[failures] ?? last(RETRY_MS)));
  }
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
