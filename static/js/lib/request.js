// Talking to a server that may be slow, asleep or gone.

const TIMEOUT_MS = 8000;

/**
 * @typedef {object} Reply
 * @property {number} status 0 when there was no answer
 * @property {string} text
 * @property {number} retryAfterMs 0 unless the server named a wait
 */

/**
 * Never throws, and never hangs. A body makes it a POST, which carries the CSRF cookie's token.
 * @param {string} url
 * @param {URLSearchParams} [body]
 * @returns {Promise<Reply>}
 */
export async function request(url, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  /** @type {Record<string, string>} */
  const headers = { "HX-Request": "true" };
  if (body) headers["X-CSRFToken"] = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", headers, body, signal: abort.signal });
    const retryAfterMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
    return { status: response.status, text: await response.text(), retryAfterMs };
  } catch {
    return { status: 0, text: "", retryAfterMs: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/** Plain HTTP has no `crypto.randomUUID`. */
export function newRequestKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
