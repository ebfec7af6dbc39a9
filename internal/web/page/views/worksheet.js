// Puzzles for a class to solve on paper. They and their answers are printed apart.

import {
  actions, button, firstWord, h, longSeconds, panel, paragraphs, post, Sheet, t, unseen, useEffect, useState,
} from "../kit.js";
import { gameName, wholeNumber } from "../parts/rules.js";
import { argument } from "../parts/steps.js";
import { blank, Line, spelled } from "../parts/tiles.js";

/** @param {Route} route */
function requestOf({ argument: game, options }) {
  /** @type {(name: string, otherwise: number) => number} */
  const number = (name, otherwise) => wholeNumber(options.get(name)?.match(/^-?\d+/)?.[0] ?? String(otherwise));
  const level = firstWord(options.get("level")) || "easy";
  return { game: firstWord(game), level, count: number("count", 6), seed: number("seed", 0) };
}

/** @param {Route} route */
export const load = (route) => post("puzzles", requestOf(route), { seconds: longSeconds });

/** @param {number} index */
const nameOf = (index) => t("web.puzzle_number", { number: index + 1 });

/** @param {{route: Route, data: {puzzles: Printed[]}}} props */
export function View({ route, data: { puzzles } }) {
  // A phone draws its preview after print() has returned, so the part stays chosen until the other is.
  const [job, setJob] = useState(/** @type {{part: string} | undefined} */ (undefined));
  useEffect(() => job && print(), [job]);
  const { level, seed } = requestOf(route);
  const [{ game, goal, legend }] = puzzles;
  const title = `${t("web.menu_puzzles")} · ${gameName(game)}`;
  const about = `${t(`web.level_${level}`)} · ${t("web.sheet_number", { seed })}`;
  const questions = puzzles.map(({ turns, clues, rules }, index) => h("li", { class: "card worded" },
    h("h2", {}, nameOf(index)),
    turns.map(({ guess }, i) => [
      unseen(`${spelled(guess)}: ${clues[i]}`),
      h(Line, { number: i + 1, code: guess, beside: clues[i] }),
    ]),
    h(Line, { code: blank(rules.length), beside: t("web.your_answer") })));
  const secrets = puzzles.map(({ secret }, index) => h("li", {}, `${index + 1}. `, h("b", {}, secret)));
  const solutions = puzzles.map(({ secret, steps }, index) => h("li", { class: "stack" },
    h("h3", {}, `${nameOf(index)} · ${secret}`),
    h("ol", { class: "steps stack" }, steps.map((step) => h("li", {}, argument(step))))));
  return h(Sheet, { title, about, class: `worksheet printing-${job?.part ?? "questions"}` },
    actions(
      button(t("web.print"), () => setJob({ part: "questions" }), "primary"),
      button(t("web.print_answers"), () => setJob({ part: "answers" }))),
    h("div", { class: "questions stack" },
      h("p", { class: "pupil" }, t("web.pupil_name")),
      paragraphs(goal, legend),
      h("ol", { class: "grid" }, questions)),
    h("div", { class: "answers stack" },
      h("h2", {}, t("web.answers")),
      h("ol", { class: "short-key grid" }, secrets),
      panel("solutions", t("web.steps"), h("ol", { class: "grid" }, solutions))));
}
