import { h } from "./dom.js";
import { t } from "./words.js";

/**
 * @param {string} code
 * @param {number} length
 * @param {Notes} [notes]
 * @returns {HTMLElement}
 */
export function tiles(code, length, notes = {}) {
  const symbols = [...code];
  const row = h("span", { class: "tiles", "aria-hidden": "true" }, ...Array.from({ length: Math.max(length, symbols.length) }, (_, i) =>
    h("span", { class: i < symbols.length ? "tile" : "tile empty", "data-mark": notes[symbols[i]] }, symbols[i])));
  row.style.setProperty("--length", String(row.children.length));
  return row;
}

/**
 * Spells out a turn, so that a screen reader takes no guess for a number or a word.
 * @param {Turn} turn
 * @param {number} number
 * @returns {string}
 */
export function spoken(turn, number) {
  return t("web.turn", { number, guess: [...turn.guess].join(" "), clue: t("clue.counts", { present: turn.present, placed: turn.placed }) });
}

/**
 * Pegs are sorted and stand apart from the tiles, so they never point at a symbol.
 * @param {Turn} turn
 * @param {string} show
 * @returns {HTMLElement}
 */
function clue({ guess, present, placed }, show) {
  /** @type {(kind: string, n: number) => HTMLElement} */
  const count = (kind, n) => h("span", { class: `count ${n > 0 ? kind : ""}` }, h("b", {}, String(n)), h("small", {}, t(`clue.${kind}`)));
  /** @type {Record<string, () => HTMLElement[]>} */
  const forms = {
    counts: () => [count("present", present), count("placed", placed)],
    placed: () => [count("placed", placed)],
    ab: () => [h("b", { class: "ab" }, `${placed}A${present - placed}B`)],
    pegs: () => [...guess].map((_, i) => h("i", { class: `peg ${i < placed ? "placed" : i < present ? "present" : ""}` })),
  };
  return h("span", { class: "clue", "aria-hidden": "true" }, ...forms[show]());
}

/**
 * @param {Turn} turn
 * @param {number} number
 * @param {string} show
 * @param {Notes} [notes]
 * @returns {HTMLElement}
 */
export function turnRow(turn, number, show, notes) {
  return h("div", { class: "row" }, h("span", { class: "unseen" }, spoken(turn, number)),
    h("span", { class: "number", "aria-hidden": "true" }, String(number)), tiles(turn.guess, 0, notes), clue(turn, show));
}
