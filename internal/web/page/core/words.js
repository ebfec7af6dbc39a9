/** @type {Catalogue} Until the real one has come, nothing is known of the player's language. */
export let catalogue = {
  language: "",
  languages: {},
  messages: { "web.offline": "No connection. 无法连接。", "web.retry": "↻" },
};

/** @param {Catalogue} fetched */
export function speak(fetched) {
  catalogue = fetched;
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
