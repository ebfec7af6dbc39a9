import { start } from "../core/sessions.js";
import { Form, get, go, h, keptField, Offers, pair, panel, select, Sheet, t, textBox, today, useAnswer } from "../kit.js";
import { ratedOffer } from "../learn/course.js";
import { gameSelect, wholeNumber } from "../parts/rules.js";

const levels = ["easy", "medium", "expert"];
const game = keptField("puzzles.game", "lock");
const sheetLevel = keptField("worksheet.level", "easy");
const sheetCount = keptField("worksheet.count", "6");

const levelName = (/** @type {string} */ level) => t(`web.level_${level}`);

export const load = () => get("overview");

/** With its seed in the address, a sheet is the same after a reload, and in another language. */
function makeWorksheet() {
  const seed = Math.floor(Math.random() * 1e6);
  go(`worksheet=${game.value}&level=${sheetLevel.value}&count=${wholeNumber(sheetCount.value)}&seed=${seed}`);
}

/** @param {{data: Overview}} props */
export function View({ data: overview }) {
  const { last: course } = useAnswer(() => get("lessons"));
  const offers = levels.map((level) => ({
    name: levelName(level),
    about: t(`web.needs_${level}`),
    begin: () => start({ game: game.value, puzzle: true, level }),
  }));
  return h(Sheet, { title: t("web.menu_puzzles"), about: t("web.about_puzzles") },
    h(Offers, { offers: [...offers, ratedOffer(course, game.value)] }),
    gameSelect(overview.games, game),
    panel("worksheet", t("web.worksheet"),
      h(Form, { submit: makeWorksheet, label: t("web.make_worksheet") },
        pair(
          select(t("web.level"), sheetLevel, levels, levelName),
          textBox(t("web.puzzle_count"), sheetCount, { type: "number", min: 1, max: 40 })))),
    dailyPuzzles(overview));
}

/**
 * Offers a daily, with its result if it has been begun.
 * @type {(name: string, result: string | undefined, setup: Setup) => Offering}
 */
export function dailyOffer(name, result, setup) {
  const extra = result && h("span", { class: `badge ${result}` }, t(`ui.daily_${result}`));
  return { name, extra, begin: () => start({ ...setup, daily: true, date: today() }) };
}

/** @param {Overview} overview */
export function dailyPuzzles({ daily_puzzles: results }) {
  const offers = levels.map((level) => dailyOffer(levelName(level), results[level], { puzzle: true, level }));
  return [h("h2", {}, t("web.daily_puzzles")), h(Offers, { offers, class: "small" })];
}
