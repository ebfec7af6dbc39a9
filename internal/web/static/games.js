import { get } from "./api.js";
import { h, Notice, sheet } from "./dom.js";
import { checkbox, field, form, panel, remembered } from "./forms.js";
import { offerList } from "./offers.js";
import { RuleFields } from "./rules.js";
import { start } from "./sessions.js";
import { t } from "./words.js";

/** @returns {Promise<View>} */
export async function gamesView() {
  /** @type {Overview} */
  const { games } = await get("overview");
  const hard = remembered("games.hard", checkbox());
  const evil = remembered("games.evil", checkbox());
  const modes = () => ({ hard: hard.checked || undefined, evil: evil.checked || undefined });
  const offers = offerList(games.map(({ name }) => ({
    name: t(`game.${name}`),
    about: t(`about.${name}`),
    begin: () => start({ game: name, ...modes() }),
  })));

  const rules = new RuleFields("games", games);
  const refused = new Notice();
  const custom = form("stack", () => refused.attempt(() => start({ ...rules.setup(), ...modes() })),
    rules.gameField,
    rules.element,
    h("button", { class: "primary" }, t("ui.start")),
    refused.element);

  return {
    element: sheet(t("web.menu_games"),
      offers,
      h("div", {}, field(t("web.hard"), hard), field(t("web.evil"), evil)),
      panel("custom", t("ui.custom"), custom)),
  };
}
