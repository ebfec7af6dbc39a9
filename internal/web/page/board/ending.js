// How a game ended, and what to do next.

import { start } from "../core/sessions.js";
import {
  Action, classes, Form, h, joined, link, linkTo, paragraphs, partOf, t, textBox, today, useElement, useField, useState,
  viewChanged,
} from "../kit.js";
import { Chart } from "../parts/chart.js";
import { Countdown, dailyName, useDaily } from "../parts/daily.js";
import { Share } from "../parts/share.js";
import { Explanation } from "../parts/steps.js";
import { pegs } from "../parts/tiles.js";

const confetti = () => [pegs(9, "placed", 0), pegs(9, "present", 9)];

/** @param {{game: Game, isLive: boolean}} props isLive if it has ended just now */
export function Ending({ game, isLive }) {
  const { key, date = "", room, board: { sides, look } } = game;
  const ending = /** @type {Ending} */ (game.board.ending);
  const { outcome, celebrate, standing, retraction, par, review, solution } = ending;
  const verdict = useElement((element) => {
    if (isLive) element.focus({ preventScroll: true });
    viewChanged();
  }, []);
  const daily = useDaily({ game: game.game, date });
  const text = joined("\n", ending.share, ending.link && linkTo(ending.link.slice(1)));
  const share = h(Share, { text, label: t("web.share") });
  return h("div", { class: classes("ending card cluster", date && "of-daily") },
    h("div", { class: "outcome spread" },
      h("span", { class: classes("cow centred", !celebrate && "glum") }, isLive && celebrate && confetti()),
      h("div", {},
        date && h("b", {}, dailyName(daily)),
        h("h2", { tabIndex: -1, ref: verdict }, outcome),
        paragraphs(standing, retraction))),
    par && h(Figures, { game, par }),
    date && share,
    h(Onward, { ending }),
    review && link(t("ui.review"), `review=${key}`),
    room && link(t("web.room_back"), `room=${room}`),
    !date && share,
    date && h("div", { class: "tomorrow cluster" },
      date === today() && h(Countdown, {}),
      link(t(date === today() ? "web.calendar" : "web.to_today"), "today", "quiet")),
    par && h(Chart, { title: t("web.wins_by_guesses"), rows: daily?.chart, own: celebrate && String(game.guesses) }),
    solution && h(Explanation, { steps: solution.steps, turns: sides[0].rows, look }));
}

/** @param {{game: Game, par: number}} props */
function Figures({ game: { guesses, score, streak, board }, par }) {
  const isWon = board.ending?.celebrate;
  const margin = (guesses - par).toFixed(1).replace(/^(?!-)/, "+").replace("-", "−");
  /** @type {(name: string, value: Children) => Children} */
  const figure = (name, value) => h("div", {}, h("dt", {}, t(`web.figure_${name}`)), h("dd", {}, value));
  return h("dl", { class: "figures" },
    figure("guesses", isWon ? guesses : "✕"),
    figure("par", par.toFixed(1)),
    isWon && figure("against_par", margin),
    streak === undefined ? figure("score", score) : figure("streak", streak));
}

/** @param {{ending: Ending}} props of the games that may follow */
function Onward({ ending: { next } }) {
  const [chosen, choose] = useState(-1);
  const secrets = useField(/** @type {Record<string, string>} */ ({}));
  const typed = Object.fromEntries(Object.entries(secrets.value).filter(([, secret]) => secret.trim()));
  const hiding = next[chosen];
  return [
    hiding && h(Form, { label: t("ui.start"), submit: () => start({ ...hiding.setup, ...typed }) },
      hiding.hides?.map(({ field, question }) => textBox(question, partOf(secrets, field, ""), { class: "masked" }))),
    next.map(({ label, setup, hides }, i) =>
      h(Action, { label, work: () => hides ? choose(i) : start(setup), class: i === 0 ? "primary next" : "" })),
  ];
}
