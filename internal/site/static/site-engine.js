// Starts Go in workers.

import { wasm } from "./site-built.js";
import { Line } from "./site-line.js";
import { setProgress } from "./site-notices.js";

const ranKey = "moo.site.ran";

/** @type {Promise<{line: Line, module: WebAssembly.Module}> | undefined} */
let games;
let hasRun = false;
let announceStart = () => {};

/** @type {Promise<void>} fulfilled when Go first runs, after however many failures */
export const started = new Promise((resolve) => announceStart = resolve);

/** @returns {boolean} whether Go has run in this page */
export function hasStarted() {
  return hasRun;
}

/** @returns {boolean} whether this browser may have games */
export function hasRunBefore() {
  try {
    return hasRun || localStorage.getItem(ranKey) !== null;
  } catch {
    return false;
  }
}

function noteRun() {
  hasRun = true;
  announceStart();
  try {
    localStorage.setItem(ranKey, "1");
  } catch {
    // Then no games are kept either.
  }
}

/**
 * @param {string} role
 * @param {import("./site-line.js").Handlers} handlers
 * @param {() => void} ended called once, if the worker fails or is ended
 * @returns {{line: Line, end: () => void}}
 */
export function spawn(role, handlers, ended) {
  const worker = new Worker("site-worker.js", { type: "module", name: role });
  const end = () => {
    if (line.isClosed) return;
    worker.terminate();
    line.close();
    ended();
  };
  const line = new Line(worker, { ...handlers, exited: end });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    end();
  });
  return { line, end };
}

/** @returns {Promise<{line: Line, module: WebAssembly.Module}>} the games' worker. After a failure, the next call tries again. */
export function startGames() {
  games ??= (async () => {
    const { line, end } = spawn("games", { progress: setProgress }, () => games = undefined);
    try {
      const module = await line.ask("compile", wasm);
      await line.ask("run", module);
      noteRun();
      return { line, module };
    } catch (error) {
      end();
      throw error;
    }
  })();
  return games;
}
