import { fill, h, Notice } from "./dom.js";
import { codeInput, field, form } from "./forms.js";
import { keep, kept } from "./storage.js";
import { t } from "./words.js";

/** @typedef {"present" | "placed" | "misplaced"} Count */
/** @typedef {{count: Count, label: string, meaning?: string}} Asked a label that is only a sign has a meaning */
/** @typedef {{guess?: string, typed?: string} & Partial<Record<Count, number>>} Draft */

/**
 * @param {ClueStyle} style
 * @returns {Asked[]} the counts that a clue is written with, in order
 */
function countsOf({ show, labels }) {
  /** @type {(placed: string, misplaced: string) => Asked[]} */
  const signs = (placed, misplaced) => [
    { count: "placed", label: placed, meaning: labels.placed },
    { count: "misplaced", label: misplaced, meaning: t("web.misplaced") },
  ];
  switch (show) {
    case "ab":
      return signs("A", "B");
    case "pegs":
      return signs("●", "○");
    case "placed":
      return [{ count: "placed", label: labels.placed }];
    default:
      return [{ count: "present", label: labels.present }, { count: "placed", label: labels.placed }];
  }
}

/**
 * @param {Turn} turn
 * @returns {Draft} its clue, in every notation
 */
export function draftOf({ present, placed }) {
  return { present, placed, misplaced: present - placed };
}

/**
 * A guess and its clue, in the player's own notation. No count is chosen beforehand, and none changes another.
 * What is in it is kept until it is cleared.
 */
export class TurnForm {
  /**
   * @param {string} name
   * @param {string} label of the guess
   * @param {{save: (turn: Turn) => Promise<void>, read?: (entry: string, proposed: string) => Promise<void>}} actions
   * @param {HTMLElement[]} buttons
   */
  constructor(name, label, actions, ...buttons) {
    this.name = `turn.${name}`;
    this.actions = actions;
    /** @type {Draft} */
    this.draft = kept(this.name, {});
    /** @type {Asked[]} */
    this.counts = [];
    this.drawn = "";
    this.guess = codeInput({ class: "code", maxlength: 200 });
    this.typed = codeInput({ placeholder: t("web.type_clue"), "aria-label": t("web.type_clue"), maxlength: 200 });
    this.pickers = h("div", { class: "pickers" });
    this.notice = new Notice();
    this.element = form("card stack turnform", () => this.submit(),
      field(label, this.guess),
      this.pickers,
      h("div", { class: "actions" }, actions.read && this.typed, ...buttons),
      this.notice.element);
    this.guess.addEventListener("input", () => this.set({ ...this.draft, guess: this.guess.value }));
    this.typed.addEventListener("input", () => this.set({ guess: this.draft.guess, typed: this.typed.value }));
  }

  /** @param {Draft} draft */
  set(draft) {
    this.draft = draft;
    keep(this.name, draft);
    this.notice.say("");
    if (this.typed.value !== (draft.typed ?? "")) this.typed.value = draft.typed ?? "";
    for (const radio of this.pickers.querySelectorAll("input")) {
      radio.checked = Reflect.get(draft, radio.name) === Number(radio.value);
    }
  }

  /**
   * @param {ClueStyle} style
   * @param {number} length
   * @param {string} proposed the guess, unless the player has typed another
   */
  draw(style, length, proposed) {
    const guess = this.draft.guess ?? proposed;
    if (this.guess.value !== guess) {
      this.guess.value = guess;
      // A player who is about to type a guess of their own types over it.
      if (document.activeElement === this.guess) this.guess.select();
    }
    this.counts = countsOf(style);
    const drawn = JSON.stringify([this.counts, length]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    fill(this.pickers, ...this.counts.map((asked) => this.picker(asked, length)));
    this.set(this.draft);
  }

  /**
   * @param {Asked} asked
   * @param {number} length
   * @returns {HTMLElement}
   */
  picker({ count, label, meaning }, length) {
    const numbers = Array.from({ length: length + 1 }, (_, n) => {
      const radio = h("input", { type: "radio", name: count, value: n });
      radio.addEventListener("change", () => this.set({ ...this.draft, typed: undefined, [count]: n }));
      return h("label", {}, radio, h("span", {}, String(n)));
    });
    return h("div", { class: "picker", role: "radiogroup", "aria-label": label },
      h("b", {}, label, meaning && h("small", {}, meaning)),
      h("div", {}, ...numbers));
  }

  /**
   * Takes a clue as typed digits: each is the next count, and Enter then sends it.
   * @param {number} number
   */
  pickNext(number) {
    const next = this.counts.find(({ count }) => this.draft[count] === undefined);
    this.set(next ? { ...this.draft, [next.count]: number } : { [this.counts[0].count]: number });
    this.element.querySelector("button")?.focus();
  }

  /** @returns {Turn | undefined} if all of it is filled in */
  turn() {
    const chosen = Object.fromEntries(this.counts.map(({ count }) => [count, this.draft[count]]));
    const { placed, misplaced = 0, present } = chosen;
    const guess = this.guess.value.trim();
    if (!guess || placed === undefined || Object.values(chosen).includes(undefined)) return undefined;
    return { guess, placed, present: present ?? placed + misplaced };
  }

  /** @returns {Promise<void>} */
  async submit() {
    const { draft, actions: { save, read } } = this;
    const turn = this.turn();
    const { typed } = draft;
    if (typed && read) return this.notice.attempt(() => read(typed, this.guess.value));
    if (!turn) return this.notice.fail(t("web.clue_missing"));
    this.set({});
    try {
      await save(turn);
    } catch (error) {
      this.set({ ...draft, guess: turn.guess });
      this.guess.value = turn.guess;
      this.notice.fail(error);
    }
  }
}
