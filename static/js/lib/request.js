// Talking to a server that may be slow, asleep or gone.

const TIMEOUT_MS = 8000;

/** How the last request went: whether Kings could not be reached, and which release it was if it could. */
export const connection = { offline: false, release: "" };

/**
 * @typedef {object} Reply
 * @property {number} status 0 when Kings did not answer
 * @property {any} data the answer as JSON, or null
 * @property {string} errorText Kings' own sentence about a failure, or ""
 * @property {boolean} gone Kings says that the link or the game does not exist
 * @property {number} retryAfterMs 0 unless the server named a wait
 */

/**
 * Fetch from Kings with a timeout, and note in `connection` how it went. Never throws. A body makes it a
 * POST, which carries the CSRF cookie's token.
 * @param {string} url
 * @param {URLSearchParams | Blob} [body]
 * @returns {Promise<Reply>}
 */
export async function request(url, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  /** @type {Record<string, string>} */
  const headers = { Accept: "application/json" };
  if (body) headers["X-CSRFToken"] = csrfToken();
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", headers, body, signal: abort.signal });
    const [{ status }, release] = [response, response.headers.get("Kings-Release")];
    // Whatever its status, an answer without that header comes from a proxy or a Wi-Fi's sign-in page.
    if (!release) throw new TypeError("Not Kings");
    const data = response.headers.get("Content-Type") === "application/json" ? await response.json() : null;
    Object.assign(connection, { offline: false, release });
    const retryAfterMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
    return { status, data, errorText: data?.reason ?? "", gone: [404, 410].includes(status), retryAfterMs };
  } catch {
    connection.offline = true;
    return { status: 0, data: null, errorText: "", gone: false, retryAfterMs: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Send a POST. If its CSRF token is refused, get a new token and send it once more.
 * @param {string} url
 * @param {URLSearchParams | Blob} body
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
