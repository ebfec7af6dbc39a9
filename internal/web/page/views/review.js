import { h } from "preact";
import { get } from "../core/api.js";
import { t } from "../core/words.js";
import { Chart } from "../parts/chart.js";
import { Card, link, paragraphs, Sheet } from "../parts/sheet.js";
import { TurnRow } from "../parts/tiles.js";

/** @param {Route} route */
export function load({ argument: key }) {
  const path = `games/${encodeURIComponent(key)}`;
  return Promise.all([get(path), get(`${path}/review`)]);
}

export const tab = () => "";

/** @param {{data: [Game, Review]}} props */
export function View({ data: [{ key, board }, review] }) {
  const sides = review.rival ? [review, review.rival] : [review];
  const about = `${board.title} · ${board.result}`;
  return h(Sheet, { title: t("ui.review"), about, class: board.look.colours ? "coloured" : "" },
    sides.map((one) => [one.side && h("h2", {}, one.side), h(Reviewed, { review: one, look: board.look })]),
    link(t("web.back"), `game=${key}`));
}

/** @param {{review: Review, look: Look}} props */
export function Reviewed({ review: { turns, summary, verdicts, costliest, chart }, look }) {
  const [headline, ...details] = summary;
  const lesson = details.pop();
  const judged = turns.map((turn, i) => h("li", { class: turn.turn === costliest ? "card verdict costliest" : "card verdict" },
    h(TurnRow, { turn, number: turn.turn, look }),
    h("p", {}, verdicts[i])));
  return h("div", { class: "stack" },
    h(Card, { title: headline }, paragraphs(details), lesson && h("p", { class: "lesson" }, lesson)),
    h("ol", { class: "stack" }, judged),
    turns.length > 0 && h(Card, {}, h(Chart, { title: t("ui.chart"), rows: chart })),
    h("p", { class: "aside" }, t("ui.measures")));
}
