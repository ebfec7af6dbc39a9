// Puzzles for a class to solve on paper. They and their answers are printed apart.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { longSeconds, post } from "../core/api.js";
import { firstWord } from "../core/route.js";
import { t } from "../core/words.js";
import { wholeNumber } from "../parts/rules.js";
import { button, Panel, paragraphs, Sheet } from "../parts/sheet.js";
import { argument } from "../parts/steps.js";
import { blank, spelled, Tiles } from "../parts/tiles.js";

/** @param {Route} route */
function requestOf({ argument: game, options }) {
  /** @type {(name: string, otherwise: number) => number} */
  const number = (name, otherwise) => wholeNumber(options.get(name)?.match(/^-?\d+/)?.[0] ?? String(otherwise));
  const level = firstWord(options.get("level")) || "easy";
  return { game: firstWord(game), level, count: number("count", 6), seed: number("seed", 0) };
}

/** @param {Route} route */
export const load = (route) => post("puzzles", requestOf(route), { seconds: longSeconds });

/** @param {{route: Route, data: {puzzles: Printed[]}}} props */
export function View({ route, data: { puzzles } }) {
  // A phone draws its preview after print() has returned, so the part stays chosen until the other is.
  const [job, setJob] = useState(/** @type {{part: string} | undefined} */ (undefined));
  useEffect(() => job && print(), [job]);
  const { level, seed } = requestOf(route);
  const [{ game, goal, legend }] = puzzles;
  const title = `${t("web.menu_puzzles")} · ${t(`game.${game}`)}`;
  const about = `${t(`web.level_${level}`)} · ${t("web.sheet_number", { seed })}`;
  /** @type {(index: number) => string} */
  const name = (index) => t("web.puzzle_number", { number: index + 1 });
  const questions = puzzles.map(({ turns, clues, rules }, index) => h("li", { class: "card" },
    h("h2", {}, name(index)),
    turns.map(({ guess }, i) => h("p", { class: "given" },
      h("span", { class: "unseen" }, spelled(guess)),
      h(Tiles, { code: guess }),
      h("span", {}, clues[i]))),
    h("p", { class: "given" }, h(Tiles, { code: blank(rules.length) }), h("span", {}, t("web.your_answer")))));
  const solutions = puzzles.map(({ secret, steps }, index) => h("li", { class: "stack" },
    h("h3", {}, `${name(index)} · ${secret}`),
    h("ol", { class: "steps" }, steps.map((step) => h("li", {}, argument(step))))));
  return h(Sheet, { title, about, class: `worksheet printing-${job?.part ?? "questions"}` },
    h("div", { class: "actions" },
      button(t("web.print"), () => setJob({ part: "questions" }), { class: "primary" }),
      button(t("web.print_answers"), () => setJob({ part: "answers" }))),
    h("div", { class: "questions stack" },
      h("p", { class: "pupil" }, t("web.pupil_name")),
      paragraphs([goal, legend]),
      h("ol", { class: "printed" }, questions)),
    h("div", { class: "answers stack" },
      h("h2", {}, t("web.answers")),
      h("ol", { class: "short-key" }, puzzles.map(({ secret }, index) => h("li", {}, `${index + 1}. `, h("b", {}, secret)))),
      h(Panel, { name: "solutions", title: t("web.steps") }, h("ol", { class: "printed" }, solutions))));
}
