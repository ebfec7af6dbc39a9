import { get, today } from "./api.js";
import { button, h, Notice, sheet } from "./dom.js";
import { checkbox, field, form, gameSelect, panel, remembered } from "./forms.js";
import { start } from "./sessions.js";
import { t } from "./words.js";

/** @returns {Promise<View>} */
export async function todayView() {
  /** @type {Overview} */
  const { games } = await get("overview");
  const hard = remembered("today.hard", checkbox());
  /** @type {(game: string, date: string) => Promise<void>} */
  const play = (game, date) => start({ game, daily: true, date, hard: hard.checked });
  const trouble = new Notice();
  const offers = games.map(({ name, daily }) => h("li", {}, button(
    [h("b", {}, t(`game.${name}`)), daily && h("span", { class: `badge ${daily}` }, t(`ui.daily_${daily}`)), h("small", {}, t(`about.${name}`))],
    () => trouble.attempt(() => play(name, today())))));

  const game = remembered("today.game", gameSelect(games));
  const date = remembered("today.date", h("input", { type: "date", value: today(), max: today() }));
  const refused = new Notice();
  const earlier = form("stack", () => refused.attempt(() => play(game.value, date.value)),
    h("div", { class: "pair" }, field(t("web.game"), game), field(t("web.date"), date)),
    h("button", { class: "primary" }, t("ui.start")), refused.element);

  return {
    element: sheet(t("web.menu_today"), h("p", { class: "aside" }, t("web.about_today")),
      h("ul", { class: "card list" }, ...offers), trouble.element, field(t("web.hard"), hard), panel("earlier", t("web.earlier"), earlier)),
  };
}
