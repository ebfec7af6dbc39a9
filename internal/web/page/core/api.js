import { today } from "./day.js";
import { woken } from "./news.js";
import { choice } from "./storage.js";
import { send } from "./transport.js";
import { t } from "./words.js";

/**
 * @typedef {object} Options
 * @property {Record<string, string>} [query]
 * @property {number} [seconds] the time limit
 * @property {AbortController} [abort]
 * @property {(response: Response) => Promise<unknown>} [read] if the answer is no JSON
 */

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

export const noAnswer = () => new Refusal(0, { message: t("web.offline") });

/** @param {unknown} error */
export const isUnanswered = (error) => error instanceof Refusal && error.status === 0;

/** @param {unknown} error of a request, which may do better later */
export const isTemporary = (error) => error instanceof Refusal && [0, 429, 503].includes(error.status);

/** @returns {Record<string, string>} the query that says how an answer is to be worded */
export const wording = () => ({ front: "page", lang: choice("lang"), show: choice("show") });

/** @type {(method: string, path: string, options?: Options, body?: string | Blob) => Promise<any>} */
async function call(method, path, options = {}, body = undefined) {
  const { query, seconds = 25, abort = new AbortController(), read } = options;
  const search = new URLSearchParams({ ...wording(), today: today(), ...query });
  const timer = setTimeout(() => abort.abort(), seconds * 1000);
  try {
    const response = await send({ method, path: `${path}?${search}`, body, signal: abort.signal });
    if (response.ok) return await (read?.(response) ?? response.json());
    throw new Refusal(response.status, await response.json());
  } catch (error) {
    // A proxy's own error page is no answer either.
    throw error instanceof Refusal && error.message ? error : noAnswer();
  } finally {
    clearTimeout(timer);
  }
}

/** @type {<Answer = any>(path: string, options?: Options) => Promise<Answer>} */
export const get = (path, options) => call("GET", path, options);

/** @type {<Answer = any>(path: string, fileOrValue: object, options?: Options) => Promise<Answer>} */
export const post = (path, body, options) =>
  call("POST", path, options, body instanceof Blob ? body : JSON.stringify(body));

/** @type {(path: string) => Promise<{message: string}>} */
export const remove = (path) => call("DELETE", path);

/**
 * Waits before another attempt: longer each time, but not past a sign of life.
 * @param {number} attempt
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
