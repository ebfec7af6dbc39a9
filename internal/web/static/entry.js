import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { codeInput, form } from "./forms.js";
import { row, tiles } from "./tiles.js";
import { t } from "./words.js";

/** The row that is being typed: tiles over a real input, so that keyboards, input methods and pasting all work. */
export class Entry {
  /**
   * @param {import("./session.js").Session} session
   * @param {import("./notes.js").NotePad} pad takes the typing while it is open
   */
  constructor(session, pad) {
    this.session = session;
    this.pad = pad;
    /** The timer of a check that waits for the typing to pause. */
    this.checking = 0;
    /** The server's reading of the last text that it checked. */
    this.checked = { text: "", guess: "" };
    this.input = codeInput({ "aria-label": t("web.your_guess"), inputmode: "none", enterkeyhint: "send", maxlength: 64 });
    this.tiles = h("div");
    this.element = form("entry", () => this.submit(), this.tiles, this.input);
    this.input.addEventListener("input", (event) => this.typed(event.isComposing));
    this.input.addEventListener("compositionend", () => this.typed(false));
  }

  /**
   * @param {string} text
   * @returns {string[]} its symbols, as far as they can be told without asking the server
   */
  symbols(text = this.session.row) {
    if (text === this.checked.text) return [...this.checked.guess];
    const composed = text.replace(/\p{Variation_Selector}/gu, "").replace(/\P{M}\p{M}+/gu, (letter) => letter.normalize("NFC"));
    const { alphabet } = this.session.game;
    const folded = [...composed].map((symbol) => alphabet.includes(symbol) ? symbol : symbol.normalize("NFKC").toUpperCase());
    return [...folded.join("").replace(/[\s,;、]/g, "")];
  }

  /** @param {boolean} composing */
  typed(composing) {
    if (!this.pad.isOpen) return this.set(this.input.value);
    if (composing) return;
    const symbols = this.symbols(this.input.value);
    this.input.value = "";
    symbols.forEach((symbol) => this.pad.step(symbol));
  }

  /** @param {string} symbol from the keypad */
  type(symbol) {
    if (this.pad.isOpen) this.pad.step(symbol);
    else if (this.symbols().length < this.session.game.length) this.set(this.symbols().join("") + symbol);
  }

  erase() {
    this.set(this.symbols().slice(0, -1).join(""));
  }

  /**
   * Steps through the earlier guesses, as a shell does.
   * @param {number} step -1 for an older one
   */
  recall(step) {
    const guesses = [...this.session.game.turns.map(({ guess }) => guess), ""];
    const at = guesses.lastIndexOf(this.session.row);
    const next = guesses[(at < 0 ? guesses.length - 1 : at) + step];
    if (next !== undefined) this.set(next);
  }

  /** @param {string} text */
  set(text) {
    this.pad.isOpen = false;
    this.session.row = text;
    this.session.problem = this.repetition();
    this.session.changed();
    clearTimeout(this.checking);
    const needsServer = this.session.game.hard || this.foreignSymbol() !== undefined;
    if (text && needsServer) this.checking = setTimeout(() => this.check(text), 200);
  }

  /** @returns {string | undefined} */
  foreignSymbol() {
    return this.symbols().find((symbol) => !this.session.game.alphabet.includes(symbol));
  }

  /** @returns {Failure | undefined} */
  repetition() {
    const symbol = this.symbols().find((one, i, all) => all.indexOf(one) < i);
    return symbol && !this.session.game.guess_repeats ? { message: t("web.repeated", { symbol }) } : undefined;
  }

  /**
   * @param {string} text
   * @returns {Promise<void>}
   */
  async check(text) {
    await this.session.sending;
    const { key } = this.session.game;
    const symbol = this.foreignSymbol();
    // A game that is not stored yet has no route to ask.
    /** @type {{guess?: string, message?: string}} */
    const { guess, message } = key
      ? await get(`games/${key}/check`, { query: { guess: text } }).catch(() => ({}))
      : { message: symbol && t("web.foreign", { symbol }) };
    if (text !== this.session.row) return;
    if (guess) this.checked = { text, guess };
    if (message) this.session.problem = { message };
    this.session.changed();
  }

  submit() {
    this.pad.isOpen = false;
    const shown = this.symbols().join("");
    if (shown) this.session.guess(this.session.row, shown);
    else if (this.session.connection) this.session.retry();
    this.session.changed();
  }

  draw() {
    const { game, notes } = this.session;
    const text = this.pad.isOpen ? "" : this.session.row;
    if (this.input.value !== text) this.input.value = text;
    const symbols = this.symbols().slice(0, game.length + 3);
    const code = tiles(symbols.join(""), game.length, notes);
    code.children[Math.min(symbols.length, code.children.length - 1)].classList.add("cursor");
    fill(this.tiles, row("›", code));
  }
}
