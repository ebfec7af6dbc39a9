// A daily belongs to the browser's own date.

import { outdated } from "./news.js";

/** @returns {string} YYYY-MM-DD */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

let lastSeen = today();

// A timer set for midnight would be late by as long as the device has slept.
setInterval(() => {
  if (today() !== lastSeen) outdated.tell();
  lastSeen = today();
}, 1000);
