// The row that is being typed. It refuses at once what it can tell is wrong; the routes judge the rest.

import { choice, choose } from "./storage.js";
import { t } from "./words.js";

/** @param {string} text */
const isASCII = (text) => /^[ -~]*$/.test(text);

/**
 * Reads text as the symbols of an alphabet, whatever their case and width. What is in doubt stays as it was typed.
 * @param {string} text
 * @param {string} alphabet
 */
export function symbolsOf(text, alphabet) {
  const composed = text
    .replace(/\p{Variation_Selector}/gu, "")
    .replace(/\P{M}\p{M}+/gu, (letter) => letter.normalize("NFC"));
  const read = [...composed].map((typed) => {
    if (alphabet.includes(typed)) return typed;
    const plain = typed.normalize("NFKC");
    const meanings = [...alphabet].filter((symbol) => symbol === plain.toUpperCase() || symbol.toLowerCase()[0] === plain);
    return meanings.length === 1 ? meanings[0] : plain;
  });
  return [...read.join("").replace(/[\s,;、]/g, "")];
}

export class Row {
  /**
   * @param {string} key of its game
   * @param {Rules} rules
   */
  constructor(key, rules) {
    this.name = `row.${key}`;
    this.rules = rules;
    /** @type {string[]} one for each position, "" if it is empty */
    this.tiles = [];
    /** The position that takes the next symbol, from 0. It is past the end of a row that has just been filled. */
    this.cursor = 0;
    /** What had been typed before an earlier guess was called back. */
    this.draft = "";
    this.set(choice(this.name));
  }

  /** A space stands for an empty tile. */
  get text() {
    return this.tiles.map((symbol) => symbol || " ").join("").trimEnd();
  }

  /** @param {string} text */
  set(text) {
    this.tiles = Array.from({ length: this.rules.length }, (_, i) => [...text][i]?.trim() ?? "");
    this.cursor = [...this.tiles, ""].indexOf("");
    choose(this.name, this.text);
  }

  /** @param {number} position */
  point(position) {
    this.cursor = Math.max(Math.min(position, this.tiles.length), 0);
  }

  /**
   * @param {string} text a key, or a paste
   * @returns {string | undefined} why it was not taken
   */
  type(text) {
    const { alphabet, length } = this.rules;
    const symbols = symbolsOf(text, alphabet);
    // Beyond ASCII, only the routes know what a symbol may stand for.
    const foreign = symbols.find((symbol) => !alphabet.includes(symbol) && isASCII(symbol + alphabet));
    if (foreign) return t("web.foreign", { symbol: foreign.toUpperCase() });
    // A paste that was cut to fit would be another guess than was meant.
    if (symbols.length > 1 && this.cursor + symbols.length > length) return t("web.length_of", { length });
    for (const one of symbols.slice(0, length - this.cursor)) {
      this.tiles[this.cursor] = one;
      this.cursor = Math.max(this.tiles.indexOf("", this.cursor), this.cursor + 1);
    }
    choose(this.name, this.text);
  }

  /** Empties the chosen tile, or else the one before it. */
  erase() {
    if (!this.tiles[this.cursor]) this.point(this.cursor - 1);
    this.tiles[this.cursor] = "";
    choose(this.name, this.text);
  }

  /**
   * Steps through the earlier guesses and back to what was typed, as a shell does.
   * @param {string[]} guesses
   * @param {number} step -1 for an older one
   */
  recall(guesses, step) {
    const at = guesses.lastIndexOf(this.text);
    if (at < 0) this.draft = this.text;
    const next = [...guesses, this.draft][(at < 0 ? guesses.length : at) + step];
    if (next !== undefined) this.set(next);
  }

  /** @returns {string | undefined} a message, if a symbol is there twice and may not be */
  repetition() {
    const symbol = this.tiles.find((one, i) => one && this.tiles.indexOf(one) < i);
    return symbol && !this.rules.guess_repeats ? t("web.repeated", { symbol }) : undefined;
  }

  /** @returns {string | undefined} why it can't be sent */
  flaw() {
    const isShort = this.tiles.includes("");
    return this.repetition() ?? (isShort ? t("web.length_of", { length: this.rules.length }) : undefined);
  }
}
