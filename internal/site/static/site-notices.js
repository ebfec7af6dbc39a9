// What the site has to say that a served page has not: between the header and the view.

import { button, h } from "./dom.js";
import { t } from "./words.js";

/** A start from the cache is over before this. */
const noticeableMilliseconds = 500;

const bar = h("progress", { max: 1, value: 0 });
const label = h("span");
const loading = h("aside", { class: "site" }, h("label", {}, label, bar));
let waiting = 0;
let hasWarned = false;

/** @param {HTMLElement} notice */
function show(notice) {
  document.querySelector("main")?.before(notice);
}

/** @param {number} share of the download, from 0 to 1 */
export function setProgress(share) {
  bar.value = share;
  label.textContent = t("site.loading", { percent: Math.floor(100 * share) });
}

/**
 * Shows how far the download is, until a promise is settled.
 * @template Value
 * @param {Promise<Value>} promise
 * @returns {Promise<Value>}
 */
export async function showingProgress(promise) {
  waiting += 1;
  const timer = setTimeout(() => {
    setProgress(bar.value);
    show(loading);
  }, noticeableMilliseconds);
  try {
    return await promise;
  } finally {
    clearTimeout(timer);
    waiting -= 1;
    if (waiting === 0) loading.remove();
  }
}

/** @param {string} cause as package play names it */
export function warnUnsaved(cause) {
  if (hasWarned) return;
  hasWarned = true;
  const text = { full: t("site.full"), newer: t("site.newer") }[cause] ?? t("site.refused");
  /** @type {HTMLElement} */
  const warning = h("aside", { class: "site notice problem" },
    h("p", { role: "alert" }, text), button(t("site.dismiss"), () => warning.remove(), { class: "quiet" }));
  show(warning);
}

/** @returns {boolean} whether a reload may lose games */
export function hasUnsavedGames() {
  return hasWarned;
}
