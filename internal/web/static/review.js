import { get } from "./api.js";
import { chart } from "./chart.js";
import { card, h, link, paragraphs, sheet } from "./dom.js";
import { hasColours, turnRow } from "./tiles.js";
import { t } from "./words.js";

/**
 * @param {string} key
 * @returns {Promise<View>}
 */
export async function reviewView(key) {
  const path = `games/${encodeURIComponent(key)}`;
  /** @type {[Game, Review]} */
  const [game, review] = await Promise.all([get(path), get(`${path}/review`)]);
  const style = { show: review.show, labels: game.text };
  const sides = review.rival ? [review, review.rival] : [review];
  const element = sheet(t("ui.review"),
    h("p", { class: "aside" }, game.text.title, h("br"), game.text.result),
    ...sides.flatMap((one) => [one.side && h("h2", {}, one.side), reviewed(one, style)]),
    link(`game=${game.key}`, t("web.back")));
  element.classList.toggle("coloured", hasColours(game.game, game.alphabet));
  return { element, tab: "" };
}

/**
 * @param {Review} review
 * @param {ClueStyle} style
 * @returns {HTMLElement}
 */
export function reviewed({ turns, summary, verdicts, costliest, chart: rows }, style) {
  const [headline, ...details] = summary;
  const lesson = details.pop();
  const overall = card(headline, ...paragraphs(details), lesson && h("p", { class: "lesson" }, lesson));
  overall.classList.add("summary");
  const judged = turns.map((turn, i) => h("li", { class: turn.turn === costliest ? "card verdict costliest" : "card verdict" },
    ...turnRow(turn, turn.turn, style),
    h("p", {}, verdicts[i])));
  return h("div", { class: "stack" },
    overall,
    h("ol", { class: "stack" }, ...judged),
    turns.length > 0 && h("div", { class: "card" }, chart(t("ui.chart"), rows)),
    h("p", { class: "aside" }, t("ui.measures")));
}
