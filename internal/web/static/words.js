/** @type {Record<string, string>} */
let messages = {};

/** @param {Catalogue} catalogue */
export function speak(catalogue) {
  messages = catalogue.messages;
  document.documentElement.lang = catalogue.language;
}

/**
 * Returns a message with its arguments filled in. {n|try|tries} picks a word by n.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  return (messages[key] ?? "").replace(/\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g, (_, name, one, many) => {
    if (one === undefined) return String(values[name]);
    return values[name] === 1 ? one : many;
  });
}
