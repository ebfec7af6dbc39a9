// Starts and ends the workers:
// one for the games, and a coach for each request that is being thought about.

import { persist } from "../../web/page/core/api.js";
import { download } from "./downloads.js";
import { connect } from "./line.js";
import { showingProgress } from "./notices.js";

/** @type {Map<Role, {ask: Ask, end: () => void}>} the games' worker, and the coach that has no work */
const free = new Map();

/** @type {Set<Role>} those that a request has needed */
export const wanted = new Set();

/** @param {Role} role */
export function start(role) {
  const running = free.get(role) ?? spawn(role);
  free.set(role, running);
  return running;
}

/** @param {Role} role */
function spawn(role) {
  const worker = new Worker("worker.js", { name: role });
  const { ask, hangUp } = connect(worker, {
    history: (question) => start("games").ask("history", question),
    text: (name) => persist(() => download(name), () => true), // Go can't go on without it
    exited: end,
  });
  function end() {
    worker.terminate();
    hangUp();
    if (free.get(role)?.ask === ask) free.delete(role);
  }
  worker.onerror = (event) => {
    event.preventDefault();
    end();
  };
  download(`${role}.wasm`).then((module) => ask("run", module), end);
  return { ask, end };
}

/**
 * @param {Role} role
 * @param {Call} call
 * @param {AbortSignal} signal which counts only after the download, as that has a limit of its own
 * @returns {Promise<Reply | undefined>} undefined if it was aborted
 */
export async function answer(role, call, signal) {
  wanted.add(role);
  await showingProgress(download(`${role}.wasm`));
  const worker = start(role);
  if (role === "coach") free.delete(role);
  const aborted = new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  const reply = await Promise.race([worker.ask("answer", call), aborted]);
  if (reply === "") throw new Error("the worker has ended");
  if (role === "coach") {
    if (reply && !free.has(role)) free.set(role, worker);
    else worker.end();
  }
  return reply && JSON.parse(reply);
}
