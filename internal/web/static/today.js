import { get, today } from "./api.js";
import { h, Notice, sheet } from "./dom.js";
import { checkbox, field, form, gameSelect, panel, remembered } from "./forms.js";
import { offerList } from "./offers.js";
import { dailyPuzzles } from "./puzzles.js";
import { start } from "./sessions.js";
import { t } from "./words.js";

/** @returns {Promise<View>} */
export async function todayView() {
  /** @type {Overview} */
  const overview = await get("overview");
  const { games } = overview;
  const hard = remembered("today.hard", checkbox());
  /** @type {(game: string, date: string) => Promise<void>} */
  const startDaily = (game, date) => start({ game, daily: true, date, hard: hard.checked });
  const offers = offerList(games.map(({ name, daily }) => ({
    name: t(`game.${name}`),
    result: daily,
    begin: () => startDaily(name, today()),
  })));

  const game = remembered("today.game", gameSelect(games));
  const date = remembered("today.date", h("input", { type: "date", value: today(), max: today() }));
  const refused = new Notice();
  const earlier = form("stack", () => refused.attempt(() => startDaily(game.value, date.value)),
    h("div", { class: "pair" }, field(t("web.game"), game), field(t("web.date"), date)),
    h("button", { class: "primary" }, t("ui.start")),
    refused.element);

  return {
    element: sheet(t("web.menu_today"),
      h("p", { class: "aside" }, t("web.about_today")),
      offers,
      field(t("web.hard"), hard),
      panel("earlier", t("web.earlier"), earlier),
      ...dailyPuzzles(overview)),
  };
}
