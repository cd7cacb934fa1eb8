// Hands that the server has not acknowledged yet. Each has its own storage key, so two tabs cannot overwrite
// each other's, and its own request key, so sending it twice saves it once.
import { request } from "../lib/request.js";
import { atRisk, forget, keysUnder, load, save } from "../lib/storage.js";

const PREFIX = "kings.waiting.";
const RETRY_MS = 3000;

/**
 * @typedef {{seat: number, name: string, points: number, cards: string[], shown: number | null}} Entry
 *
 * @typedef {object} WaitingHand A stored format: later releases must go on reading version 1.
 * @property {1} version
 * @property {string} id the request key
 * @property {string} game the game's uid, which outlasts a replaced link
 * @property {string} path the scoreboard's address when the hand was entered
 * @property {number} order
 * @property {number} hand
 * @property {Entry[]} entries
 * @property {boolean} stuck
 * @property {boolean} confirmed
 * @property {boolean} partial
 * @property {number[]} without joiners who start at the next hand after all
 * @property {string} [takesBack] makes this an undo of the request with that key, whether or not it arrived
 *
 * @typedef {{seat: number, stored: number | null, submitted: number}} Clash
 * @typedef {{message: string, questioned: boolean, clashes: Clash[]}} Refusal
 *
 * @typedef {object} Delivery
 * @property {string} [html] the scoreboard's new markup, if it was saved
 * @property {Refusal} [refusal] if it never will be as it stands
 * @property {string} [excuse] otherwise, what the server said
 * @property {boolean} [deadLink]
 * @property {number} [retryMs]
 */

/**
 * Oldest first.
 * @param {string} [game] every game's if left out
 * @returns {WaitingHand[]}
 */
export function waitingHands(game) {
  return keysUnder(PREFIX)
    .map(load)
    .filter((hand) => hand?.version === 1 && (!game || hand.game === game))
    .sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

/** @param {string} game */
export function nextOrder(game) {
  return Math.max(Date.now(), ...waitingHands(game).map((hand) => hand.order + 1));
}

/** @param {WaitingHand} hand */
export function keep(hand) {
  save(PREFIX + hand.id, hand);
}

/** @param {{id: string}} hand */
export function drop(hand) {
  forget(PREFIX + hand.id);
}

export function onlyInMemory() {
  return atRisk(PREFIX);
}

/** @param {() => void} listener called when another tab adds or sends a hand */
export function onOtherTab(listener) {
  addEventListener("storage", (event) => event.key?.startsWith(PREFIX) && listener());
}

/**
 * Send one hand, and drop it if the server saved it.
 * @param {WaitingHand} hand
 * @param {string} path
 * @returns {Promise<Delivery>}
 */
export async function deliver(hand, path) {
  const reply = await post(
    `${path}${hand.takesBack ? "take-back" : `hands/${hand.hand}`}/`,
    asForm(hand),
    path,
  );
  if (reply.status === 200 && reply.text.includes(hand.game)) {
    drop(hand);
    return { html: reply.text };
  }
  return explain(reply);
}

/**
 * A POST that outlives a stale CSRF token: fetching the scoreboard sets a new one.
 * @param {string} url
 * @param {URLSearchParams} form
 * @param {string} path
 */
export async function post(url, form, path) {
  const reply = await request(url, form);
  if (reply.status !== 403) return reply;
  await request(path);
  return request(url, form);
}

/**
 * @param {import("../lib/request.js").Reply} reply
 * @returns {Delivery}
 */
export function explain(reply) {
  if ([409, 422].includes(reply.status) && reply.text.startsWith("{"))
    return { refusal: JSON.parse(reply.text) };
  // Our own excuses are one plain sentence; a proxy's are whole pages.
  const excuse = reply.status > 200 && !reply.text.includes("<") ? reply.text : "";
  if (reply.status === 400) return { refusal: { message: excuse, questioned: false, clashes: [] } };
  return {
    excuse,
    deadLink: [404, 410].includes(reply.status),
    retryMs: reply.retryAfterMs || (reply.status ? RETRY_MS : 0),
  };
}

/** @param {WaitingHand} hand */
function asForm(hand) {
  const form = new URLSearchParams({ request: hand.takesBack ?? hand.id });
  for (const { seat, points, cards, shown } of hand.entries) {
    form.set(`shown-${seat}`, String(shown ?? ""));
    if (cards.length) form.set(`cards-${seat}`, cards.join(" "));
    else form.set(`score-${seat}`, String(points));
  }
  for (const seat of hand.without) form.append("without", String(seat));
  if (hand.stuck) form.set("out", "nobody");
  if (hand.confirmed) form.set("confirmed", "1");
  if (hand.partial) form.set("partial", "1");
  return form;
}
