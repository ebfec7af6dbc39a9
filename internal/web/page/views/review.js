import { h } from "preact";
import { useState } from "preact/hooks";
import { get } from "../core/api.js";
import { t } from "../core/words.js";
import { Chart } from "../parts/chart.js";
import { button, Card, link, Panel, paragraphs, Sheet } from "../parts/sheet.js";
import { TurnRow } from "../parts/tiles.js";
import { Retry } from "./retry.js";

/** @param {Route} route */
export function load({ argument: key }) {
  const path = `games/${encodeURIComponent(key)}`;
  return Promise.all([get(path), get(`${path}/review`)]);
}

export const tab = () => "";

/** @param {{data: [Game, Review]}} props */
export function View({ data: [{ key, board }, review] }) {
  const sides = review.rival ? [review, review.rival] : [review];
  return h(Sheet, { title: t("ui.review"), about: board.title, class: board.look.colours ? "coloured" : "" },
    sides.map((one) => [one.side && h("h2", {}, one.side), h(Reviewed, { review: one, look: board.look })]),
    link(t("web.back"), `game=${key}`));
}

/** @param {{review: Review, look: Look}} props A tap on any turn tries it again. */
export function Reviewed({ review, look }) {
  const { turns, summary, verdicts, figures, details, costliest, lesson, chart } = review;
  const [reopened, reopen] = useState(0);
  if (reopened) return h(Retry, { review, turn: reopened, look, close: () => reopen(0) });
  const judged = turns.map((turn, i) => h("li", {}, button(
    [h(TurnRow, { turn, number: turn.turn, look }), h("b", { class: `grade ${turn.grade}` }, verdicts[i])],
    () => reopen(turn.turn),
    { class: turn.turn === costliest ? "verdict costliest" : "verdict", title: t("retry.title", { turn: turn.turn }) })));
  return h("div", { class: "stack" },
    h(Card, { title: summary[0] },
      h("ol", {}, judged),
      lesson && h("p", { class: "lesson" }, lesson.text),
      lesson && h("div", { class: "actions" },
        button(t("retry.open"), () => reopen(costliest), { class: "primary" }),
        link(t("ui.practise", { lesson: lesson.title }), `learn=${lesson.learn}`))),
    turns.length > 0 && h(Panel, { name: "review", title: t("ui.details") },
      h("ol", { class: "turn-figures" }, figures.map((text) => h("li", {}, text))),
      paragraphs(details),
      h(Chart, { title: t("ui.chart"), rows: chart })));
}
