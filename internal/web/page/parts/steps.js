// The coach's reasoning: its steps, and the turns and symbols that they cite.

import { h } from "preact";
import { TurnRow } from "./tiles.js";

/** @param {Step} step whose argument is wanted; that of a what-if is a list */
export function argument({ text, opening, steps, closing }) {
  if (!steps) return h("p", {}, text);
  const consequences = steps.map((inner) => h("li", {}, inner.text));
  return [h("p", {}, opening), h("ul", { class: "supposing" }, consequences), h("p", {}, closing)];
}

/**
 * @param {Step[]} steps
 * @param {Turn} turn
 * @param {number} number of the turn
 * @returns {((symbol: string) => boolean) | undefined} which of its symbols the steps speak of, if any cites it
 */
export function spokenOf(steps, { guess }, number) {
  const citing = steps.filter(({ turns }) => turns?.includes(number));
  // A step that names none of a guess's symbols counts them all, to learn about the others.
  const named = citing.map(({ symbols = "" }) => [...guess].some((symbol) => symbols.includes(symbol)) ? symbols : guess);
  return citing.length > 0 ? (symbol) => named.join("").includes(symbol) : undefined;
}

/**
 * A whole explanation. It is longer than a screen, so each step has the turns that it cites under it.
 * @param {{steps: Step[], turns: Row[], look: Look}} props
 */
export function Explanation({ steps, turns, look }) {
  /** @type {(step: Step, number: number) => Children} */
  const citation = (step, number) => {
    const turn = turns[number - 1];
    return h("div", { class: turn.sentence ? "citation worded" : "citation", "aria-hidden": true },
      h(TurnRow, { turn, number, look, lit: spokenOf([step], turn, number) }));
  };
  return h("ol", { class: "steps" },
    steps.map((step) => h("li", {}, argument(step), step.turns?.map((number) => citation(step, number)))));
}
