// An address is #view or #view=argument, and then &name=value for any options.

/** @typedef {{view: string, argument: string, options: URLSearchParams}} Route */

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
 * @param {string} text
 * @returns {string}
 */
function firstWord(text) {
  return text.match(/^[a-z]*/)?.[0] ?? "";
}

/**
 * Shows a view, anew if it is the one on show.
 * @param {string} fragment
 */
export function go(fragment) {
  if (location.hash === `#${fragment}`) dispatchEvent(new PopStateEvent("popstate"));
  else location.hash = fragment;
}

/**
 * Returns the link that gives a friend the same game. It is all in the fragment, which no server or proxy logs.
 * @param {{id?: string, game?: string, date?: string, hard?: boolean, level?: string}} game
 * @returns {string}
 */
export function linkTo({ id, game, date, hard, level }) {
  const fragment = date ? `daily=${game}${level ? `&puzzle=${level}` : ""}&date=${date}` : `id=${id}`;
  return `${location.origin}${location.pathname}#${fragment}${hard ? "&hard=1" : ""}`;
}

/**
 * Returns the game that a friend's link is for.
 * @param {Route} route
 * @returns {Setup}
 */
export function linkedSetup({ view, argument, options }) {
  const hard = options.get("hard")?.startsWith("1") ?? false;
  if (view !== "daily") return { id: argument, reopen: true, hard };
  const date = options.get("date") ?? "";
  const daily = { game: firstWord(argument), daily: true, date: date.match(/^\d+-\d+-\d+/)?.[0] ?? date };
  const level = firstWord(options.get("puzzle") ?? "");
  return level ? { ...daily, puzzle: true, level } : { ...daily, hard };
}
