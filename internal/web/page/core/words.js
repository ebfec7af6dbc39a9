import { redraw } from "./news.js";

/** @type {Catalogue} Until the real one has come, nothing is known of the player's language. */
export let catalogue = {
  language: "",
  languages: {},
  messages: { "web.offline": "No connection. 无法连接。", "web.retry": "↻" },
};

/** @param {Catalogue} fetched */
export function speak(fetched) {
  catalogue = fetched;
  redraw();
}

/**
 * Returns a message with its arguments filled in. {n|try|tries} picks a word by n.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return (catalogue.messages[key] ?? "").replace(/\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g, (_, name, one, many) => {
    if (one === undefined) return String(values[name]);
    return values[name] === 1 ? one : many;
  });
}

/** @type {(separator: string, ...parts: Maybe<string>[]) => string} Parts that are empty are left out. */
export const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);

/** With a new number, it is read out even if its words are the last one's. */
export let announcement = { text: "", number: 0 };

/** @param {Maybe<string>[]} texts to say to a screen reader, once */
export function announce(...texts) {
  const text = joined(" ", ...texts);
  if (!text) return;
  announcement = { text, number: announcement.number + 1 };
  redraw();
}
