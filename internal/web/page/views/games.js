import { start } from "../core/sessions.js";
import { check, classes, Form, get, h, keptField, Offers, panel, Sheet, t } from "../kit.js";
import { gameName, gameOf, gameSelect, RuleFields } from "../parts/rules.js";
import { Tiles } from "../parts/tiles.js";

const hard = keptField("games.hard", false);
const evil = keptField("games.evil", false);
const setup = keptField("games.rules", /** @type {Setup} */ ({}));

export const load = () => get("overview");

/** @param {{data: Overview}} props */
export function View({ data: { games } }) {
  const modes = { hard: hard.value || undefined, evil: evil.value || undefined };
  const offers = games.map(({ name, sample, colours }) => ({
    name: gameName(name),
    about: t(`about.${name}`),
    extra: h("span", { class: classes("sample", colours && "coloured") }, h(Tiles, { code: sample })),
    begin: () => start({ game: name, ...modes }),
  }));
  return h(Sheet, { title: t("web.menu_games") },
    h(Offers, { offers }),
    h("div", {}, check(t("web.hard"), hard), check(t("web.evil"), evil)),
    panel("custom", t("ui.custom"),
      h(Form, { submit: () => start({ ...setup.value, ...modes }), label: t("ui.start") },
        gameSelect(games, gameOf(setup)),
        h(RuleFields, { games, setup }))));
}
