// How a game ended, and what to do next.

import { Fragment, h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { today } from "../core/day.js";
import { linkTo } from "../core/route.js";
import { start } from "../core/sessions.js";
import { t } from "../core/words.js";
import { Chart } from "../parts/chart.js";
import { Countdown, dailyName } from "../parts/daily.js";
import { Form, TextField } from "../parts/fields.js";
import { useAnswer, useAttempt } from "../parts/hooks.js";
import { Share } from "../parts/share.js";
import { button, Card, link, Notice, paragraphs } from "../parts/sheet.js";
import { Explanation } from "../parts/steps.js";
import { viewChanged } from "../parts/taps.js";

const confetti = 18;

/** @param {{game: Game, isLive: boolean}} props isLive if it has ended just now */
export function Ending({ game, isLive }) {
  const { sides, look } = game.board;
  const ending = /** @type {Ending} */ (game.board.ending);
  const { outcome, celebrate, standing, retraction, par, share, link: fragment, review, solution } = ending;
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    if (isLive) heading.current?.focus({ preventScroll: true });
    viewChanged();
  }, []);
  /** @type {Daily | undefined} */
  const daily = useAnswer("daily", { game: game.game, date: game.date ?? "" });
  const text = fragment ? `${share}\n${linkTo(fragment.slice(1))}` : share;
  const pegs = isLive && celebrate && Array.from({ length: confetti }, (_, i) => h("i", { style: { "--i": i } }));
  return h("div", { class: game.date ? "ending of-daily" : "ending" },
    h("div", { class: "outcome" },
      h("span", { class: celebrate ? "cow" : "cow glum" }, pegs),
      h("div", {},
        game.date && h("b", {}, dailyName(daily)),
        h("h2", { tabIndex: -1, ref: heading }, outcome),
        paragraphs([standing, retraction]))),
    par && h(Figures, { game, par }),
    game.date && h(Share, { text, label: t("web.share") }),
    h(Onward, { ending }),
    review && link(t("ui.review"), `review=${game.key}`),
    game.room && link(t("web.room_back"), `room=${game.room}`),
    !game.date && h(Share, { text, label: t("web.share") }),
    game.date && h("div", { class: "tomorrow" },
      game.date === today() && h(Countdown, {}),
      link(t(game.date === today() ? "web.calendar" : "web.to_today"), "today", "quiet")),
    par && h(Chart, { title: t("web.wins_by_guesses"), rows: daily?.chart, own: celebrate ? String(game.guesses) : undefined }),
    solution && h(Card, { title: t("web.steps") }, h(Explanation, { steps: solution.steps, turns: sides[0].rows, look })));
}

/** @param {{game: Game, par: number}} props */
function Figures({ game: { guesses, score, streak, board }, par }) {
  const isWon = board.ending?.celebrate;
  const margin = (guesses - par).toFixed(1).replace(/^(?!-)/, "+").replace("-", "−");
  const figures = [
    [t("web.figure_guesses"), isWon ? guesses : "✕"],
    [t("web.figure_par"), par.toFixed(1)],
    ...isWon ? [[t("web.figure_against_par"), margin]] : [],
    streak === undefined ? [t("web.figure_score"), score] : [t("web.figure_streak"), streak],
  ];
  return h("dl", { class: "figures" },
    figures.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))));
}

/** @param {{ending: Ending}} props of the games that may follow */
function Onward({ ending }) {
  const attempt = useAttempt();
  const [chosen, choose] = useState("");
  const [secrets, setSecrets] = useState(/** @type {Record<string, string>} */ ({}));
  const hiding = ending.next.find(({ name }) => name === chosen);
  const buttons = ending.next.map(({ name, label, setup, hides }, i) =>
    button(label, () => hides ? choose(name) : attempt.run(() => start(setup)), { class: i === 0 ? "primary next" : "" }));
  const typed = Object.fromEntries(Object.entries(secrets).filter(([, secret]) => secret.trim()));
  return h(Fragment, {},
    hiding && h(Form, { submit: () => attempt.run(() => start({ ...hiding.setup, ...typed })) },
      hiding.hides?.map(({ field, question }) => h(TextField, {
        label: question,
        value: secrets[field] ?? "",
        set: (secret) => setSecrets({ ...secrets, [field]: secret }),
        input: { class: "masked" },
      })),
      h("button", { class: "primary" }, t("ui.start"))),
    h(Notice, attempt),
    buttons);
}
