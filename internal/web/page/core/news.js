/** Tells its listeners that something has happened. */
export class News {
  constructor() {
    /** @type {Set<() => void>} */
    this.listeners = new Set();
    /** How often it has been told. An effect that depends on this runs again each time. */
    this.count = 0;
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
    this.count += 1;
    [...this.listeners].forEach((listener) => listener());
  }
}

export const changed = new News();

/** Has the whole page drawn again, once the code that is running is done. So no view need follow what it shows. */
export const redraw = () => changed.tell();

/** Told when what was fetched may no longer hold, as after a change of language. Views then load their data again. */
export const outdated = new News();
outdated.listen(redraw);

/** Told when the page is back in sight or back online: the time to try again, and to look for what was missed. */
export const woken = new News();
woken.listen(redraw);
addEventListener("online", () => woken.tell());
addEventListener("visibilitychange", () => document.hidden || woken.tell());
