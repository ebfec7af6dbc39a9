// Starts and ends the two workers.

import { News } from "../../web/page/core/news.js";
import { program, text } from "./downloads.js";
import { Line } from "./line.js";

/** @type {Map<Role, {worker: Worker, line: Line, ready: Promise<Line>}>} */
const running = new Map();

/** Told whenever Go has started in a worker. */
export const started = { games: new News(), coach: new News() };

/**
 * @param {Role} role
 * @returns {Promise<Line>} once Go runs there. After a failure, the next call tries again.
 */
export function start(role) {
  return (running.get(role) ?? spawn(role)).ready;
}

/** @param {Role} role */
export function end(role) {
  running.get(role)?.worker.terminate();
  running.get(role)?.line.close();
  running.delete(role);
}

/** @param {Role} role */
function spawn(role) {
  const worker = new Worker("worker.js", { name: role });
  const failed = () => line.isClosed || end(role);
  const line = new Line(worker, {
    history: async (question) => (await start("games")).ask("history", question),
    text: textInTheEnd,
    exited: failed,
  });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    failed();
  });
  const ready = program(role).then((module) => line.ask("run", module)).then(() => line);
  ready.then(() => started[role].tell(), failed);
  const spawned = { worker, line, ready };
  running.set(role, spawned);
  return spawned;
}

/**
 * Go can't go on without a file that it asks for, so this tries until it has come.
 * @param {string} name
 * @returns {Promise<string>}
 */
function textInTheEnd(name) {
  return text(name).catch(async () => {
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return textInTheEnd(name);
  });
}
