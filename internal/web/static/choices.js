// A browser may refuse storage. The choices then last until the page is closed.

/** @type {Map<string, string>} */
const held = new Map();

/**
 * Each tab has its own game, and all share the other choices.
 * @param {string} name
 * @returns {Storage}
 */
function storageFor(name) {
  return name === "game" ? sessionStorage : localStorage;
}

/**
 * @param {"game" | "lang" | "show"} name
 * @returns {string}
 */
export function choice(name) {
  try {
    return storageFor(name).getItem(`moo.${name}`) ?? "";
  } catch {
    return held.get(name) ?? "";
  }
}

/**
 * @param {"game" | "lang" | "show"} name
 * @param {string} value
 */
export function choose(name, value) {
  try {
    storageFor(name).setItem(`moo.${name}`, value);
  } catch {
    held.set(name, value);
  }
}
