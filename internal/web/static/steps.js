// The coach's reasoning: its steps, the turns and symbols that they cite, and the notes that they give.

import { h } from "./dom.js";
import { turnRow } from "./tiles.js";

/**
 * @param {Step} step
 * @returns {HTMLElement[]} its argument; that of a what-if as a list
 */
export function argument({ text, opening, steps, closing }) {
  if (!steps) return [h("p", {}, text)];
  const consequences = steps.map((inner) => h("li", {}, inner.text));
  return [h("p", {}, opening), h("ul", { class: "supposing" }, ...consequences), h("p", {}, closing)];
}

/**
 * Highlights, in the row of a turn, what some steps say of it.
 * @param {Element} row
 * @param {number} number of the turn
 * @param {Step[]} steps
 */
export function highlight(row, number, steps) {
  const citing = steps.filter(({ turns }) => turns?.includes(number));
  row.classList.toggle("reasoned", citing.length > 0);
  const tiles = [...row.querySelectorAll(".tile")];
  for (const { symbols } of citing) {
    const named = tiles.filter((tile) => [...symbols].includes(tile.textContent ?? ""));
    // A step that names none of a guess's symbols counts them all, to learn about the others.
    for (const tile of named.length > 0 ? named : tiles) tile.classList.add("spoken-of");
  }
}

/**
 * Lists a whole explanation. It is longer than a screen, so each step has the turns that it cites under it.
 * @param {Step[]} steps
 * @param {Turn[]} turns
 * @param {ClueStyle} style
 * @returns {HTMLElement}
 */
export function explanation(steps, turns, style) {
  /** @type {(step: Step, number: number) => HTMLElement} */
  const cited = (step, number) => {
    const row = h("div", { class: "citation" }, turnRow(turns[number - 1], number, style)[1]);
    highlight(row, number, [step]);
    return row;
  };
  const items = steps.map((step) => h("li", {},
    ...argument(step),
    ...(step.turns ?? []).map((number) => cited(step, number))));
  return h("ol", { class: "steps" }, ...items);
}

/**
 * @param {Step[]} steps
 * @returns {Note[]} their facts as marks. A count has none.
 */
export function notesFrom(steps) {
  return steps.flatMap(({ facts }) => facts).flatMap(({ kind, symbol, position }) => {
    if (kind === "at") return [{ symbol, mark: "in" }, { symbol, position, mark: "in" }];
    if (kind === "not_at") return [{ symbol, position, mark: "out" }];
    return kind === "count" ? [] : [{ symbol, mark: kind }];
  });
}
