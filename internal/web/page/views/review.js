import { actions, button, Card, classes, get, h, link, panel, paragraphs, Sheet, stack, t, useState } from "../kit.js";
import { Chart } from "../parts/chart.js";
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
  return h(Sheet, { title: t("ui.review"), about: board.title, class: classes(board.look.colours && "coloured") },
    sides.map((one) => [one.side && h("h2", {}, one.side), h(Reviewed, { review: one, look: board.look })]),
    link(t("web.back"), `game=${key}`));
}

/** @param {{review: Review, look: Look}} props A tap on any turn tries it again. */
export function Reviewed({ review, look }) {
  const { turns, summary, verdicts, figures, details, costliest, lesson, chart } = review;
  const [reopened, reopen] = useState(0);
  if (reopened) return h(Retry, { review, turn: reopened, look, close: () => reopen(0) });
  const judged = turns.map((turn, i) => h("li", {}, button(
    [h(TurnRow, { turn, number: turn.turn, look }), h("b", { class: `badge grade ${turn.grade}` }, verdicts[i])],
    () => reopen(turn.turn),
    classes("verdict bare cluster", turn.turn === costliest && "costliest"),
    { title: t("retry.title", { turn: turn.turn }) })));
  return stack(
    h(Card, { title: summary[0] },
      h("ol", {}, judged),
      lesson && h("p", { class: "advice" }, lesson.text),
      lesson && actions(
        button(t("retry.open"), () => reopen(costliest), "primary"),
        link(t("ui.practise", { lesson: lesson.title }), `learn=${lesson.learn}`))),
    turns.length > 0 && panel("review", t("ui.details"),
      h("ol", { class: "turn-figures" }, figures.map((text) => h("li", {}, text))),
      paragraphs(...details),
      h(Chart, { title: t("ui.chart"), rows: chart })));
}
