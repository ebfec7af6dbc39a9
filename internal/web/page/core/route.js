// An address is #view or #view=argument, and then &name=value for any options.

import { News } from "./news.js";

/** Told when the address changes. Unlike hashchange, it also comes between two games at one address. */
export const moved = new News();
addEventListener("popstate", () => moved.tell());

/**
 * @param {string} fragment with its #
 * @returns {Route}
 */
export function parseRoute(fragment) {
  const options = new URLSearchParams(fragment.slice(1));
  const [name = "", argument = ""] = [...options][0] ?? [];
  return { view: firstWord(name), argument, options };
}

/**
 * Chat apps take the punctuation after a link for a part of it.
 * @param {string | null} text
 */
export function firstWord(text) {
  return text?.match(/^[\w-]*/)?.[0] ?? "";
}

/**
 * Shows a view, as a new entry of the browser's history.
 * @param {string} fragment
 * @param {object} [state] what the entry says beside its address
 */
export function go(fragment, state) {
  history.pushState(state, "", `#${fragment}`);
  moved.tell();
}

/**
 * Shows a view in place of the one that was asked for.
 * @param {string} fragment
 */
export function redirect(fragment) {
  history.replaceState(null, "", `#${fragment}`);
  moved.tell();
}

/**
 * Returns a link to give a friend. It is all in the fragment, which no server or proxy logs.
 * @param {string} fragment
 */
export function linkTo(fragment) {
  return `${location.origin}${location.pathname}#${fragment}`;
}
