/** @typedef {Record<string, (argument: any) => unknown>} Handlers */
/** @typedef {{id: number, name?: string, value?: unknown, failure?: string}} Message only a question has a name */

/** Calls between the page and a worker, in both directions. */
export class Line {
  /**
   * @param {{postMessage: (message: Message) => void, onmessage: ((event: MessageEvent) => void) | null}} port
   * @param {Handlers} handlers what the other end may ask
   */
  constructor(port, handlers) {
    this.port = port;
    this.handlers = handlers;
    /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
    this.waiting = new Map();
    this.asked = 0;
    this.isClosed = false;
    port.onmessage = ({ data }) => data.name ? this.answer(data) : this.settle(data);
  }

  /**
   * @param {string} name
   * @param {unknown} [value]
   * @returns {Promise<any>}
   */
  ask(name, value) {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new Error("the worker has ended");
      this.asked += 1;
      this.waiting.set(this.asked, { resolve, reject });
      this.port.postMessage({ id: this.asked, name, value });
    });
  }

  /** @param {Message} question */
  async answer({ id, name = "", value }) {
    try {
      this.port.postMessage({ id, value: await this.handlers[name](value) });
    } catch (error) {
      this.port.postMessage({ id, failure: String(error) });
    }
  }

  /** @param {Message} answer */
  settle({ id, value, failure }) {
    const asker = this.waiting.get(id);
    this.waiting.delete(id);
    if (failure) asker?.reject(new Error(failure));
    else asker?.resolve(value);
  }

  close() {
    this.isClosed = true;
    for (const id of this.waiting.keys()) this.settle({ id, failure: "the worker has ended" });
  }
}
