// Calls between the page and a worker, in both directions.

/**
 * @param {{postMessage: (message: unknown) => void, onmessage: ((event: MessageEvent) => void) | null}} port
 * @param {Record<string, (argument: any) => unknown>} handlers what the other end may ask.
 *   None may fail.
 */
export function connect(port, handlers) {
  /** @type {Map<number, (answer: any) => void>} */
  const waiting = new Map();
  let asked = 0;
  port.onmessage = async ({ data: { id, name, value } }) => {
    if (name) return port.postMessage({ id, value: await handlers[name](value) });
    waiting.get(id)?.(value);
    waiting.delete(id);
  };

  /** @type {Ask} */
  const ask = (name, value) => new Promise((resolve) => {
    asked += 1;
    waiting.set(asked, resolve);
    port.postMessage({ id: asked, name, value });
  });

  /** Leaves each open question with an empty answer. */
  const hangUp = () => waiting.forEach((resolve) => resolve(""));
  return { ask, hangUp };
}
