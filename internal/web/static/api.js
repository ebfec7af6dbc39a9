import { choice } from "./choices.js";
import { t } from "./words.js";

/** A request that failed. Its status is 0 if no answer came. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @returns {string} the browser's date, as YYYY-MM-DD */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Calls a route: with a body as a POST, and otherwise as a GET.
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [query]
 * @returns {Promise<Answer>}
 */
export async function api(path, body, query) {
  const search = new URLSearchParams({ lang: choice("lang"), show: choice("show"), today: today(), ...query });
  let response, answer;
  try {
    response = await fetch(`api/${path}?${search}`, {
      method: body ? "POST" : "GET",
      headers: { "Accept-Language": navigator.languages.join(",") },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(body instanceof Blob ? 90_000 : 25_000),
    });
    answer = await response.json();
  } catch {
    // Before the catalogue has come, nothing is known of the player's language.
    throw new Refusal(t("web.offline") || "No connection. 无法连接。", 0);
  }
  if (!response.ok) throw new Refusal(answer.message, response.status);
  return answer;
}
