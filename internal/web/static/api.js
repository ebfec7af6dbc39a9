import { choice } from "./storage.js";
import { send } from "./transport.js";
import { t } from "./words.js";

/** @typedef {{query?: Record<string, string>, seconds?: number, abort?: AbortController}} Options */

/** The time limit of what may take long: an export, an import or a worksheet. */
export const longSeconds = 90;

/** A request that failed. Its status is 0 if no answer came, and then it may or may not have acted. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Failure} failure
   */
  constructor(status, failure) {
    super(failure.message);
    this.status = status;
    this.failure = failure;
  }

  /** @returns {boolean} whether the same request may do better later */
  get temporary() {
    return [0, 429, 503].includes(this.status);
  }
}

/** @returns {Refusal} */
export function noAnswer() {
  // Before the catalogue has come, nothing is known of the player's language.
  return new Refusal(0, { message: t("web.offline") || "No connection. 无法连接。" });
}

/** @returns {string} the browser's date, as YYYY-MM-DD */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {Record<string, string>} the query that says how an answer is to be worded */
export function wording() {
  return { front: "page", lang: choice("lang"), show: choice("show") };
}

/**
 * @template Answer
 * @param {string} method
 * @param {string} path
 * @param {string | Blob | undefined} body
 * @param {Options} options
 * @param {(response: Response) => Promise<Answer>} read
 * @returns {Promise<Answer>}
 */
async function call(method, path, body, { query, seconds = 25, abort = new AbortController() }, read) {
  const search = new URLSearchParams({ ...wording(), today: today(), ...query });
  const timer = setTimeout(() => abort.abort(), seconds * 1000);
  try {
    const response = await send({ method, path: `${path}?${search}`, body, signal: abort.signal });
    if (response.ok) return await read(response);
    throw new Refusal(response.status, await response.json());
  } catch (error) {
    // A proxy's own error page is no answer either.
    throw error instanceof Refusal && error.message ? error : noAnswer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @template Answer
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<Answer>}
 */
export function get(path, options = {}) {
  return call("GET", path, undefined, options, (response) => response.json());
}

/**
 * @template Answer
 * @param {string} path
 * @param {object} body a file, or a value to send as JSON
 * @param {Options} [options]
 * @returns {Promise<Answer>}
 */
export function post(path, body, options = {}) {
  return call("POST", path, body instanceof Blob ? body : JSON.stringify(body), options, (response) => response.json());
}

/**
 * @param {string} path
 * @returns {Promise<void>}
 */
export function remove(path) {
  return call("DELETE", path, undefined, {}, async () => {});
}

/**
 * @param {string} path
 * @returns {Promise<{file: Blob, headers: Headers}>}
 */
export function download(path) {
  return call("GET", path, undefined, { seconds: longSeconds }, async (response) => ({
    file: await response.blob(),
    headers: response.headers,
  }));
}
