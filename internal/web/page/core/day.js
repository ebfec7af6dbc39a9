// A daily belongs to the browser's own date.

import { News, woken } from "./news.js";

/** @returns {string} YYYY-MM-DD */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function secondsToMidnight() {
  return Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000);
}

export const newDay = new News();
let lastSeen = today();

function lookAtClock() {
  if (today() === lastSeen) return;
  lastSeen = today();
  newDay.tell();
}

// A timer set for midnight would be late by as long as the device has slept.
setInterval(lookAtClock, 1000);
woken.listen(lookAtClock);
