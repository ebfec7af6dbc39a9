// The coach's worker. It takes one request at a time, and is ended to cancel one.

import { end, start } from "./workers.js";

/** @typedef {{call: Call, resolve: (reply?: Reply) => void, reject: (error: unknown) => void}} Job */

/** How long a new request waits behind an older one, which the player may have walked away from. */
const patienceMilliseconds = 1500;

/** @type {Job[]} the first is being thought about */
let jobs = [];

/** @param {Job} job */
async function work(job) {
  const [outcome] = await Promise.allSettled([start("coach").then((line) => line.ask("answer", job.call))]);
  if (jobs[0] !== job) return; // it was ended
  jobs.shift();
  if (jobs.length > 0) work(jobs[0]);
  if (outcome.status === "fulfilled") job.resolve(outcome.value);
  else job.reject(outcome.reason);
}

/** @param {Job[]} next the jobs in their new order. If another is first, the one under way is ended. */
function reorder(next) {
  const [current] = jobs;
  jobs = next;
  if (jobs[0] === current) return;
  if (current) end("coach");
  if (jobs.length > 0) work(jobs[0]);
}

/**
 * @param {Call} call
 * @param {Promise<undefined>} aborted
 * @returns {Promise<Reply | undefined>} undefined if it was aborted
 */
export function think(call, aborted) {
  return new Promise((resolve, reject) => {
    const job = { call, resolve, reject };
    const others = () => jobs.filter((other) => other !== job);
    reorder([...jobs, job]);
    setTimeout(() => {
      if (jobs.includes(job)) reorder([job, ...others()]);
    }, patienceMilliseconds);
    aborted.then(() => {
      reorder(others());
      resolve(undefined);
    });
  });
}
