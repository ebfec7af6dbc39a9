// In place of the server's transport: requests go to Go, in workers.

import { t } from "../../web/page/core/words.js";
import { cannotRun } from "./downloads.js";
import { earlyAnswer } from "./early.js";
import { faultText, notices, notify, offerExport } from "./notices.js";
import { answer } from "./workers.js";

/** @type {Set<Promise<Response>>} */
export const unanswered = new Set();
/** @type {Promise<boolean | undefined> | undefined} whether the browser has promised to keep the games */
let persisted;

/**
 * @param {PageRequest} request
 * @returns {Promise<Response>} rejected if Go can't be fetched or has failed; a refusal once the signal aborts
 */
export async function send(request) {
  const early = await earlyAnswer(request);
  if (early) return new Response(JSON.stringify(early));
  const response = sendToGo(request);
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

/** @param {PageRequest} request */
async function sendToGo({ method, path, body = "", signal }) {
  const bytes = body instanceof Blob
    ? new Uint8Array(await body.arrayBuffer())
    : new TextEncoder().encode(body);
  const call = { method, path, body: bytes, language: navigator.languages.join(","), fault: "" };
  let reply = await answer("games", call, signal);
  const { fault = "", ended, changes } = reply ?? {};
  if (reply && fault !== notices.fault) notify({ fault, isFaultNew: fault !== "" });
  if (reply?.needsCoach) {
    // A game's last move can't be made again, so the coach only looks at the ending.
    const look = { method: "GET", path: path.replace(/\/\w+\?/, "?"), body: new Uint8Array() };
    reply = await answer("coach", { ...call, ...ended && look, fault }, signal);
  }
  if (!reply) return refusal(503, t("site.too_long"));
  if (reply.status === 500 && fault) return refusal(503, faultText());
  // Firefox asks the player, so this waits until there is a game to keep.
  if (changes) persisted ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false);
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
