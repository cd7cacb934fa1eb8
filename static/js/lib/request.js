// Talking to a server that may be slow, asleep or gone.
import { shared } from "./shared_state.js";

const TIMEOUT_MS = 8000;

/**
 * @typedef {object} Reply
 * @property {number} status 0 when there was no answer
 * @property {string} text
 * @property {any} data the text as JSON, or null
 * @property {string} errorText the server's own sentence about a failure, or ""
 * @property {boolean} gone Kings itself says that the link or the game does not exist
 * @property {number} retryAfterMs 0 unless the server named a wait
 */

/**
 * Fetch from the server with a timeout, and record in `shared.offline` whether it answered. Never throws. A
 * body makes it a POST, which carries the CSRF cookie's token.
 * @param {string} url
 * @param {URLSearchParams} [body]
 * @returns {Promise<Reply>}
 */
export async function request(url, body, timeoutMs = TIMEOUT_MS) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  /** @type {Record<string, string>} */
  const headers = { Accept: "application/json" };
  if (body) headers["X-CSRFToken"] = csrfToken();
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", headers, body, signal: abort.signal });
    const { status } = response;
    const text = await response.text();
    const data = text.startsWith("{") ? JSON.parse(text) : null;
    // Kings answers a script with data or one plain sentence. A whole page comes from a proxy, or a Wi-Fi's sign-in.
    const isPage = !data && text.includes("<");
    shared.offline = isPage || (status >= 500 && !text);
    const retryAfterMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
    const errorText = status >= 400 && !data && !isPage ? text : "";
    const gone = !!errorText && [404, 410].includes(status);
    return { status, text, data, errorText, gone, retryAfterMs };
  } catch {
    shared.offline = true;
    return { status: 0, text: "", data: null, errorText: "", gone: false, retryAfterMs: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Send a POST. If its CSRF token is refused, get a new token and send it once more.
 * @param {string} url
 * @param {URLSearchParams} body
 * @param {string} page an address whose answer sets a new token
 */
export async function post(url, body, page) {
  const reply = await request(url, body);
  if (reply.status !== 403) return reply;
  await request(page);
  return request(url, body);
}

/** Return the token in the CSRF cookie, or "". */
export function csrfToken() {
  return globalThis.document?.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
}

/** Return 32 random hex digits, by which the server recognises a repeated request. */
export function newRequestKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Return a random version 4 UUID. Plain HTTP has no `crypto.randomUUID`. */
export function newUid() {
  return newRequestKey().replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}
