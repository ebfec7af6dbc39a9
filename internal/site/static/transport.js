// In place of the server's transport: requests go to Go, in workers. docs/site.md has a map of the modules.

import { think, warmCoach } from "./site-coach.js";
import { earlyAnswer } from "./site-early.js";
import { hasStarted, startGames } from "./site-engine.js";
import { showingProgress, warnUnsaved } from "./site-notices.js";
import { t } from "./words.js";

let unanswered = 0;
let hasChanged = false;

/** @returns {boolean} whether a request is under way */
export function isBusy() {
  return unanswered > 0;
}

/**
 * @param {{method: string, path: string, body?: string | Blob, signal: AbortSignal}} request its path has the query
 * @returns {Promise<Response>} rejected if Go can't be started or has failed; a refusal once the signal aborts
 */
export async function send({ method, path, body = "", signal }) {
  const early = earlyAnswer(method, path, body);
  if (early) return new Response(JSON.stringify(early));
  unanswered += 1;
  try {
    return await answer({ method, path, body: new Blob([body]), language: navigator.languages.join(",") }, signal);
  } finally {
    unanswered -= 1;
  }
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
async function answer(call, signal) {
  /** @type {Promise<undefined>} */
  const aborted = new Promise((resolve) => {
    // The page's time limit would be spent on the download, which has a limit of its own.
    if (hasStarted()) signal.addEventListener("abort", () => resolve(undefined));
  });
  const { line } = await showingProgress(startGames());

  /** @type {Reply | undefined} */
  let reply = await Promise.race([line.ask("answer", call), aborted]);
  if (reply?.fault) warnUnsaved(reply.fault);
  if (reply?.needsCoach) {
    const instead = reply.ending && { method: "GET", path: reply.ending, body: new Blob() };
    reply = await think({ ...call, ...instead, fault: reply.fault }, aborted);
  }
  if (!reply) return new Response(JSON.stringify({ message: t("site.too_long") }), { status: 503 });
  if (reply.changes && !hasChanged) {
    hasChanged = true;
    askToPersist();
    warmCoach();
  }
  return new Response(reply.body, reply);
}

/** Firefox asks the player, so this waits until there is a game to keep. */
function askToPersist() {
  // eslint-disable-next-line old/scripts -- iOS has it from 15.2
  navigator.storage?.persist?.().catch(() => {});
}
