import { get, today } from "./api.js";
import { h, sheet } from "./dom.js";
import { field, form, gameSelect, panel, remembered, select } from "./forms.js";
import { offerList } from "./offers.js";
import { go } from "./route.js";
import { start } from "./sessions.js";
import { t } from "./words.js";

const levels = ["easy", "medium", "expert"];
const usualGame = "lock";

/** @returns {Promise<View>} */
export async function puzzlesView() {
  /** @type {Overview} */
  const overview = await get("overview");
  const game = gameSelect(overview.games);
  game.value = usualGame;
  remembered("puzzles.game", game);
  const fresh = offerList(levels.map((level) => ({
    name: t(`web.level_${level}`),
    about: t(`web.needs_${level}`),
    begin: () => start({ game: game.value, puzzle: true, level }),
  })));
  return {
    element: sheet(t("web.menu_puzzles"),
      h("p", { class: "aside" }, t("web.about_puzzles")),
      fresh,
      field(t("web.game"), game),
      panel("worksheet", t("web.worksheet"), worksheetForm(game)),
      ...dailyPuzzles(overview)),
  };
}

/**
 * @param {Overview} overview
 * @returns {HTMLElement[]} with their heading
 */
export function dailyPuzzles({ daily_puzzles: begun }) {
  const offers = levels.map((level) => ({
    name: t(`web.level_${level}`),
    result: begun[level],
    begin: () => start({ puzzle: true, level, daily: true, date: today() }),
  }));
  return [h("h2", {}, t("web.daily_puzzles")), offerList(offers, "across")];
}

/**
 * @param {HTMLSelectElement} game
 * @returns {HTMLElement}
 */
function worksheetForm(game) {
  const level = remembered("worksheet.level", select(levels, (name) => t(`web.level_${name}`)));
  const count = remembered("worksheet.count", select(["2", "4", "6", "12", "24", "40"], String, "6"));
  // With its seed in the address, a sheet is the same after a reload, and in another language.
  const make = () => {
    const seed = Math.floor(Math.random() * 1e9);
    go(`worksheet=${game.value}&level=${level.value}&count=${count.value}&seed=${seed}`);
  };
  return form("stack", make,
    h("div", { class: "pair" }, field(t("web.level"), level), field(t("web.puzzle_count"), count)),
    h("button", { class: "primary" }, t("web.make_worksheet")));
}
