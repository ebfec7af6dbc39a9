/** Tells its listeners that something has changed. A component follows it with useNews. */
export class News {
  constructor() {
    /** @type {Set<() => void>} */
    this.listeners = new Set();
  }

  /**
   * @param {() => void} listener
   * @returns {() => void} stops listening
   */
  listen(listener) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  tell() {
    [...this.listeners].forEach((listener) => listener());
  }
}

/** Told when the page is back in sight or back online: the time to try again, and to look for what was missed. */
export const woken = new News();
addEventListener("online", () => woken.tell());
addEventListener("visibilitychange", () => document.hidden || woken.tell());
