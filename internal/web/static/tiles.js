// How a code and a clue are drawn, in every view.

import { h } from "./dom.js";
import { t } from "./words.js";

/**
 * @param {string} game
 * @param {string} alphabet
 * @returns {boolean} whether each digit stands for the colour of a peg
 */
export function hasColours(game, alphabet) {
  return ["mastermind", "super"].includes(game) && /^[1-8]+$/.test(alphabet);
}

/**
 * Inside .coloured, a symbol is drawn on a peg of its colour.
 * @param {string} symbol
 * @returns {HTMLElement}
 */
export function face(symbol) {
  return h("span", { class: "face", "data-symbol": symbol }, symbol);
}

/**
 * @param {string} code
 * @param {number} [length] to fill up with empty tiles
 * @param {Notes[]} [notes] on symbols, and then for each position
 * @returns {HTMLElement}
 */
export function tiles(code, length = 0, notes = []) {
  const symbols = [...code];
  const row = h("span", { class: "tiles", "aria-hidden": "true" });
  for (let i = 0; i < Math.max(length, symbols.length); i++) {
    const symbol = symbols[i];
    const here = notes[i + 1] ?? {};
    const marks = { "data-mark": notes[0]?.[symbol] || undefined, "data-here": here[symbol] || undefined };
    row.append(symbol
      ? h("span", { class: "tile", ...marks }, face(symbol))
      : h("span", { class: "tile empty" }, Object.keys(here).find((noted) => here[noted] === "in")));
  }
  row.style.setProperty("--length", String(row.children.length));
  return row;
}

/**
 * @param {Turn} turn
 * @param {ClueStyle} style
 * @returns {string}
 */
function clueInWords({ present, placed }, { show, labels }) {
  if (show === "ab") return `${placed}A${present - placed}B`;
  if (show === "placed") return `${labels.placed} ${placed}`;
  return `${labels.present} ${present}, ${labels.placed} ${placed}`;
}

/**
 * @param {string} code
 * @returns {string} which a screen reader takes for no number or word
 */
export function spelled(code) {
  return [...code].join(" ");
}

/**
 * Puts a turn into words for a screen reader.
 * @param {Turn} turn
 * @param {number} number
 * @param {ClueStyle} style
 * @returns {string}
 */
export function spoken(turn, number, style) {
  const words = style.sentences?.[number - 1] ?? clueInWords(turn, style);
  return t("web.turn", { number, guess: spelled(turn.guess), clue: words });
}

/**
 * Pegs are sorted and stand apart from the tiles, so they never point at a symbol.
 * @param {Turn} turn
 * @param {ClueStyle} style
 * @returns {HTMLElement[]}
 */
function clue(turn, style) {
  /** @type {(kind: "present" | "placed") => HTMLElement} */
  const count = (kind) => h("span", { class: turn[kind] > 0 ? `count ${kind}` : "count" },
    h("b", {}, String(turn[kind])),
    h("small", {}, style.labels[kind]));
  /** @type {(i: number) => string} */
  const peg = (i) => i < turn.placed ? "peg placed" : i < turn.present ? "peg present" : "peg";
  switch (style.show) {
    case "ab":
      return [h("b", { class: "ab" }, clueInWords(turn, style))];
    case "pegs":
      return [...turn.guess].map((_, i) => h("i", { class: peg(i) }));
    case "placed":
      return [count("placed")];
    default:
      return [count("present"), count("placed")];
  }
}

/**
 * Lays out a row: its number, its tiles, and what stands beside them.
 * @param {string} number
 * @param {HTMLElement} code
 * @param {import("./dom.js").Child[]} beside
 * @returns {HTMLElement}
 */
export function row(number, code, ...beside) {
  return h("span", { class: "row", "aria-hidden": "true" },
    h("span", { class: "number" }, number),
    code,
    h("span", { class: "clue" }, ...beside));
}

/**
 * @param {Turn} turn
 * @param {number} number
 * @param {ClueStyle} style
 * @param {Notes[]} [notes]
 * @returns {HTMLElement[]} the turn for a screen reader, and for the eye
 */
export function turnRow(turn, number, style, notes) {
  const sentence = style.sentences?.[number - 1];
  const seen = row(String(number), tiles(turn.guess, 0, notes), ...sentence ? [sentence] : clue(turn, style));
  seen.classList.toggle("worded", Boolean(sentence));
  seen.classList.toggle("right", turn.placed === [...turn.guess].length);
  return [h("span", { class: "unseen" }, spoken(turn, number, style)), seen];
}
