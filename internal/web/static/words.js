/** @type {Record<string, string>} */
let messages = {};

/** @param {Catalogue} catalogue */
export function speak(catalogue) {
  messages = catalogue.messages;
  document.documentElement.lang = catalogue.language;
}

/**
 * Returns a message with its arguments filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  return (messages[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
