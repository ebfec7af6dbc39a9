import { today } from "./day.js";
import { News, woken } from "./news.js";
import { choice } from "./storage.js";
import { send } from "./transport.js";
import { t } from "./words.js";

/** @typedef {{query?: Record<string, string>, seconds?: number, abort?: AbortController}} Options */

/** The time limit of what may take long: an export, an import or a worksheet. */
export const longSeconds = 300;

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
}

export function noAnswer() {
  return new Refusal(0, { message: t("web.offline") });
}

/** @param {unknown} error */
export function isUnanswered(error) {
  return error instanceof Refusal && error.status === 0;
}

/** @param {unknown} error of a request, which may do better later */
export function isTemporary(error) {
  return error instanceof Refusal && [0, 429, 503].includes(error.status);
}

/** @returns {Record<string, string>} the query that says how an answer is to be worded */
export function wording() {
  return { front: "page", lang: choice("lang"), show: choice("show") };
}

/** Told when what was fetched may no longer hold, as after a change of language. Views then load their data again. */
export const outdated = new News();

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

/** @type {<Answer>(path: string, options?: Options) => Promise<Answer>} */
export const get = (path, options = {}) => call("GET", path, undefined, options, (response) => response.json());

/** @type {<Answer>(path: string, fileOrValue: object, options?: Options) => Promise<Answer>} */
export const post = (path, body, options = {}) =>
  call("POST", path, body instanceof Blob ? body : JSON.stringify(body), options, (response) => response.json());

/** @type {<Answer>(path: string) => Promise<Answer>} */
export const remove = (path) => call("DELETE", path, undefined, {}, (response) => response.json());

/** @param {string} path */
export function download(path) {
  return call("GET", path, undefined, { seconds: longSeconds }, async (response) => ({
    text: await response.text(),
    headers: response.headers,
  }));
}

/**
 * Waits before another attempt: longer each time, but not past a sign of life.
 * @param {number} attempt
 * @returns {Promise<void>}
 */
export function pause(attempt) {
  return new Promise((resolve) => {
    const end = () => resolve(stop());
    const stop = woken.listen(end);
    setTimeout(end, Math.min(500 * 2 ** attempt, 8000));
  });
}

/**
 * Repeats a request until it is answered or refused for good.
 * @template Answer
 * @param {(attempt: number) => Promise<Answer>} request
 * @returns {Promise<Answer>}
 */
export async function persist(request, mayPass = isTemporary) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(attempt);
    } catch (error) {
      if (!mayPass(error)) throw error;
      await pause(attempt);
    }
  }
}
