import { api } from "./api.js";
import { bar, h } from "./dom.js";
import { turnRow } from "./tiles.js";
import { t } from "./words.js";

/**
 * @param {string} key
 * @returns {Promise<HTMLElement>}
 */
export async function reviewView(key) {
  /** @type {Review} */
  const review = await api(`games/${encodeURIComponent(key)}/review`);
  return h("section", { class: "sheet" }, h("h1", { tabindex: -1 }, t("ui.review")), reviewed(review));
}

/**
 * @param {Review} review
 * @returns {HTMLElement}
 */
export function reviewed({ turns, summary, verdicts, costliest, show }) {
  return h("div", { class: "stack" },
    h("div", { class: "card" }, h("h2", {}, summary[0]), ...summary.slice(1).map((text) => h("p", {}, text))),
    turns.length > 0 && chart(turns),
    h("ol", { class: "cards" }, ...turns.map((turn, i) =>
      h("li", { class: turn.turn === costliest ? "card costliest" : "card" }, turnRow(turn, turn.turn, show), h("p", {}, verdicts[i])))),
    h("p", { class: "aside" }, t("ui.measures")));
}

/**
 * On a scale of logarithms a steady game is a straight slope.
 * @param {Review["turns"]} turns
 * @returns {HTMLElement}
 */
function chart(turns) {
  const start = turns[0].before;
  /** @type {(label: string, candidates: number) => HTMLElement} */
  const step = (label, candidates) =>
    h("li", {}, h("span", {}, label), bar(Math.log(candidates + 0.5) / Math.log(start + 0.5), candidates.toLocaleString("en")));
  return h("div", { class: "card" }, h("h2", {}, t("ui.chart")),
    h("ol", { class: "chart" }, step(t("web.at_start"), start), ...turns.map((turn) => step(`${turn.turn}. ${turn.guess}`, turn.after))));
}
