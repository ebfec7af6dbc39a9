// In place of the server's transport: requests go to Go, in workers.

import { t } from "../../web/page/core/words.js";
import { think } from "./coach.js";
import { cannotRun } from "./downloads.js";
import { earlyAnswer } from "./early.js";
import { faultText, offerExport, setFault, showingProgress } from "./notices.js";
import { start } from "./workers.js";

/** @type {Set<Promise<Response>>} */
const unanswered = new Set();
/** @type {Promise<boolean | undefined> | undefined} whether the browser has promised to keep the games */
let persisted;

export function allAnswered() {
  return Promise.allSettled(unanswered);
}

/**
 * @param {{method: string, path: string, body?: string | Blob, signal: AbortSignal}} request its path has the query
 * @returns {Promise<Response>} rejected if Go can't be fetched or has failed; a refusal once the signal aborts
 */
export async function send({ method, path, body = "", signal }) {
  const early = await earlyAnswer(method, path, body);
  if (early) return new Response(JSON.stringify(early));
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  const response = answer({ method, path, body: bytes, language: navigator.languages.join(","), fault: "" }, signal);
  unanswered.add(response);
  try {
    return await response;
  } catch (error) {
    if (cannotRun(error)) return refusal(501, t("site.no_wasm"));
    throw error;
  } finally {
    unanswered.delete(response);
  }
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 */
async function answer(call, signal) {
  // The page's time limit counts only after a download, which has a limit of its own.
  /** @type {() => Promise<undefined>} */
  const aborted = () => new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  const games = await showingProgress(start("games"));
  /** @type {Reply | undefined} */
  let reply = await Promise.race([games.ask("answer", call), aborted()]);
  const { fault = "", ended } = reply ?? {};
  if (reply) setFault(fault);
  if (reply?.needsCoach) {
    // A game's last move can't be made again, so the coach only looks at the ending.
    const look = { method: "GET", path: call.path.replace(/\/\w+\?/, "?"), body: new Uint8Array() };
    await showingProgress(start("coach"));
    reply = await think({ ...call, ...ended && look, fault }, aborted());
  }
  if (!reply) return refusal(503, t("site.too_long"));
  if (reply.status === 500 && fault) return refusal(503, faultText());
  // Firefox asks the player, so this waits until there is a game to keep.
  if (reply.changes) persisted ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false);
  if (ended && !fault) persisted?.then((isKept) => isKept || offerExport());
  return new Response(reply.body, reply);
}

/**
 * @param {number} status
 * @param {string} message
 */
function refusal(status, message) {
  return new Response(JSON.stringify({ message }), { status });
}
