import { Fragment, h } from "preact";
import { get } from "../core/api.js";
import { today } from "../core/day.js";
import { go } from "../core/route.js";
import { start } from "../core/sessions.js";
import { t } from "../core/words.js";
import { ratedOffer } from "../learn/course.js";
import { Form, Select, TextField } from "../parts/fields.js";
import { useAnswer, useKept } from "../parts/hooks.js";
import { GameField, wholeNumber } from "../parts/rules.js";
import { Offers, Panel, Sheet } from "../parts/sheet.js";

const levels = ["easy", "medium", "expert"];

export const load = () => get("overview");

/** @param {{data: Overview}} props */
export function View({ data: overview }) {
  const [game, setGame] = useKept("puzzles.game", "lock");
  const offers = levels.map((level) => ({
    name: t(`web.level_${level}`),
    about: t(`web.needs_${level}`),
    begin: () => start({ game, puzzle: true, level }),
  }));
  /** @type {Course | undefined} */
  const course = useAnswer("lessons", {});
  return h(Sheet, { title: t("web.menu_puzzles"), about: t("web.about_puzzles") },
    h(Offers, { offers: [...offers, ratedOffer(course, game)] }),
    h(GameField, { games: overview.games, value: { game }, set: (setup) => setGame(setup.game) }),
    h(Panel, { name: "worksheet", title: t("web.worksheet") }, h(WorksheetForm, { game })),
    h(DailyPuzzles, { overview }));
}

/** @param {string | undefined} result of a daily that has been begun */
export function badge(result) {
  return result && h("span", { class: `badge ${result}` }, t(`ui.daily_${result}`));
}

/** @param {{overview: Overview}} props */
export function DailyPuzzles({ overview }) {
  const offers = levels.map((level) => ({
    name: t(`web.level_${level}`),
    extra: badge(overview.daily_puzzles[level]),
    begin: () => start({ puzzle: true, level, daily: true, date: today() }),
  }));
  return h(Fragment, {}, h("h2", {}, t("web.daily_puzzles")), h(Offers, { offers, class: "small" }));
}

/** @param {{game: string}} props */
function WorksheetForm({ game }) {
  const [level, setLevel] = useKept("worksheet.level", "easy");
  const [count, setCount] = useKept("worksheet.count", "6");
  // With its seed in the address, a sheet is the same after a reload, and in another language.
  const submit = () => go(`worksheet=${game}&level=${level}&count=${wholeNumber(count)}&seed=${Math.floor(Math.random() * 1e6)}`);
  return h(Form, { submit },
    h("div", { class: "pair" },
      h(Select, { label: t("web.level"), options: levels, name: (name) => t(`web.level_${name}`), value: level, set: setLevel }),
      h(TextField, { label: t("web.puzzle_count"), value: count, set: setCount, input: { type: "number", min: 1, max: 40 } })),
    h("button", { class: "primary" }, t("web.make_worksheet")));
}
