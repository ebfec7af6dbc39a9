// What the page keeps in the browser. If storage is refused or full, it lasts until the page is closed.

import { News } from "./news.js";

/** All tabs share these, and they outlive the tab. Everything else is one tab's own. */
const shared = ["lang", "show", "seen", "assistant", "rooms", "learn", "site"];

/** @type {Map<string, string>} */
const unstored = new Map();

/** Told when anything is kept, by this tab or another. */
export const keeping = new News();
addEventListener("storage", () => keeping.tell());

/** @param {string} name */
function storageFor(name) {
  return shared.includes(name.split(".")[0]) ? localStorage : sessionStorage;
}

/** @param {string} name */
export function choice(name) {
  try {
    return unstored.get(name) ?? storageFor(name).getItem(`moo.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value "" forgets it
 */
export function choose(name, value) {
  try {
    if (value) storageFor(name).setItem(`moo.${name}`, value);
    else storageFor(name).removeItem(`moo.${name}`);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
  keeping.tell();
}

/**
 * Returns a value that was kept.
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export function kept(name, otherwise) {
  try {
    return JSON.parse(choice(name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value undefined forgets it
 */
export function keep(name, value) {
  choose(name, JSON.stringify(value) ?? "");
}
