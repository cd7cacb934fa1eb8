// Talking to a server that may be slow, asleep or gone.
import { shared } from "./shared_state.js";

const TIMEOUT_MS = 8000;

/**
 * @typedef {object} Reply
 * @property {number} status 0 when there was no answer
 * @property {string} text
 * @property {any} data the text as JSON, or null
 * @property {string} errorText the server's own sentence about a failure, or ""
 * @property {number} retryAfterMs 0 unless the server named a wait
 */

/**
 * Never throws, and never hangs. A body makes it a POST, which carries the CSRF cookie's token.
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
    return { status, text, data, errorText: status >= 400 && !data && !isPage ? text : "", retryAfterMs };
  } catch {
    shared.offline = true;
    return { status: 0, text: "", data: null, errorText: "", retryAfterMs: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A POST that outlives a stale CSRF token.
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

export function csrfToken() {
  return globalThis.document?.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
}

/** Plain HTTP has no `crypto.randomUUID`. */
export function newRequestKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newUid() {
  return newRequestKey().replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}
