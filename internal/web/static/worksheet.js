import { longSeconds, post } from "./api.js";
import { button, h, paragraphs, sheet } from "./dom.js";
import { argument } from "./steps.js";
import { spelled, tiles } from "./tiles.js";
import { t } from "./words.js";

/**
 * Puzzles for a class to solve on paper. In print, their answers start a sheet of their own.
 * @param {import("./route.js").Route} route
 * @returns {Promise<View>}
 */
export async function worksheetView({ argument: game, options }) {
  const level = options.get("level") ?? "easy";
  const request = { game, level, count: Number(options.get("count") ?? 6), seed: Number(options.get("seed")) };
  /** @type {{puzzles: Printed[]}} */
  const { puzzles } = await post("puzzles", request, { seconds: longSeconds });
  const [{ goal, legend }] = puzzles;
  const element = sheet(`${t("web.menu_puzzles")} · ${t(`game.${puzzles[0].game}`)} · ${t(`web.level_${level}`)}`,
    button(t("web.print"), () => print(), { class: "primary" }),
    h("p", { class: "pupil" }, t("web.pupil_name")),
    ...paragraphs([goal]),
    legend && h("p", { class: "aside" }, legend),
    h("ol", { class: "printed" }, ...puzzles.map(question)),
    h("div", { class: "answers" }, h("h2", {}, t("web.answers")), h("ol", { class: "printed" }, ...puzzles.map(answer))));
  element.classList.add("worksheet");
  return { element };
}

/**
 * @param {Printed} puzzle
 * @param {number} index
 * @returns {HTMLElement}
 */
function question({ turns, clues, rules }, index) {
  const given = turns.map(({ guess }, i) => h("p", { class: "given" },
    h("span", { class: "unseen" }, spelled(guess)),
    tiles(guess),
    h("span", {}, clues[i])));
  return h("li", { class: "card" },
    h("h2", {}, t("web.puzzle_number", { number: index + 1 })),
    ...given,
    h("p", { class: "given blank" }, tiles("", rules.length), h("span", {}, t("web.your_answer"))));
}

/**
 * @param {Printed} puzzle
 * @param {number} index
 * @returns {HTMLElement}
 */
function answer({ secret, steps }, index) {
  return h("li", { class: "card" }, h("h3", {}, `${t("web.puzzle_number", { number: index + 1 })} · ${secret}`),
    h("ol", { class: "steps" }, ...steps.map((step) => h("li", {}, ...argument(step)))));
}
