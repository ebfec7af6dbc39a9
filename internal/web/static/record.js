import { post, Refusal } from "./api.js";
import { choice, keep, kept } from "./storage.js";

/**
 * All that the player has told the assistant. It is replaced, never changed, so undoing is going back to an earlier one.
 * @typedef {{turns: Turn[], placed_only?: boolean, names?: Record<string, string>, rules: Setup, show?: string}} Told
 */

const mostUndos = 50;

/** The assistant's record, and what the coach makes of it. An edit takes effect at once, and the answer follows. */
export class AssistantRecord {
  constructor() {
    /** @type {Told} */
    this.told = kept("assistant", { turns: [], rules: {} });
    /** @type {Told[]} */
    this.earlier = kept("undo", []);
    /**
     * About this very record, or none.
     * @type {Solution | undefined}
     */
    this.solution = undefined;
    /** @type {Refusal | undefined} */
    this.refusal = undefined;
    this.abort = new AbortController();
    this.changed = () => {};
  }

  /**
   * @template Answer
   * @param {"solve" | "review"} route
   * @param {Told} told
   * @param {object} [more] for the server to read, and add to the turns
   * @param {AbortController} [abort]
   * @returns {Promise<Answer>}
   */
  static ask(route, { rules, show, ...record }, more, abort) {
    return post(route, { ...rules, ...record, ...more }, { query: { show: show ?? choice("show") }, abort });
  }

  /** @returns {Promise<void>} */
  async solve() {
    const { told } = this;
    this.abort.abort();
    const abort = new AbortController();
    this.abort = abort;
    this.solution = undefined;
    this.refusal = undefined;
    this.changed();
    try {
      /** @type {Solution} */
      const solution = await AssistantRecord.ask("solve", told, {}, abort);
      if (abort === this.abort) this.solution = solution;
    } catch (error) {
      if (abort === this.abort && error instanceof Refusal) this.refusal = error;
    }
    this.changed();
  }

  /**
   * @param {Told} told
   * @param {Told[]} earlier
   */
  set(told, earlier = [...this.earlier, this.told]) {
    this.told = told;
    this.earlier = earlier.slice(-mostUndos);
    keep("assistant", this.told);
    keep("undo", this.earlier);
  }

  /**
   * @param {Partial<Told>} changes
   * @returns {Promise<void>}
   */
  change(changes) {
    this.set({ ...this.told, ...changes });
    return this.solve();
  }

  /** @returns {Promise<void>} */
  undo() {
    this.set(this.earlier[this.earlier.length - 1] ?? this.told, this.earlier.slice(0, -1));
    return this.solve();
  }

  /**
   * Drops the turns, and all that was read along with them.
   * @param {Told} told
   * @returns {Told}
   */
  static emptied(told) {
    return { ...told, turns: [], placed_only: undefined, names: undefined };
  }

  /**
   * Has the server read a text into turns. If the record is edited meanwhile, it reads again, so that no edit is undone.
   * @param {object} text a pasted record, or one typed turn
   * @param {(told: Told) => Told} [onto] the record that it is added to
   * @returns {Promise<void>}
   */
  async read(text, onto = (told) => told) {
    const { told } = this;
    /** @type {Solution} */
    const solution = await AssistantRecord.ask("solve", onto(told), text);
    if (told !== this.told) return this.read(text, onto);
    const { turns, placed_only, names } = solution;
    this.set({ ...told, turns, placed_only, names });
    this.abort.abort();
    this.abort = new AbortController();
    this.solution = solution;
    this.refusal = undefined;
    this.changed();
  }
}
