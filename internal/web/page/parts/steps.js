// The coach's reasoning.

import { classes, h, t } from "../kit.js";
import { TurnRow } from "./tiles.js";

/** @param {Step} step whose argument is wanted; that of a what-if is a list */
export function argument({ text, opening, steps, closing }) {
  if (!steps) return h("p", {}, text);
  const consequences = steps.map((inner) => h("li", {}, inner.text));
  return [h("p", {}, opening), h("ul", { class: "supposing" }, consequences), h("p", {}, closing)];
}

/**
 * A whole explanation. It is longer than a screen, so each step has the turns that it cites under it.
 * @param {{steps: Step[], turns: Row[], look: Look}} props
 */
export function Explanation({ steps, turns, look }) {
  /** @type {(step: Step, number: number) => Children} */
  const citation = (step, number) => {
    const turn = turns[number - 1];
    return h("div", { class: classes("citation", turn.sentence && "worded"), "aria-hidden": true },
      h(TurnRow, { turn, number, look, steps: [step] }));
  };
  const items = steps.map((step) => h("li", {}, argument(step), step.turns?.map((number) => citation(step, number))));
  return [h("h2", {}, t("web.steps")), h("ol", { class: "steps stack" }, items)];
}
