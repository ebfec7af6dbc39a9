import { h } from "preact";
import { get } from "../core/api.js";
import { start } from "../core/sessions.js";
import { t } from "../core/words.js";
import { Check, Form } from "../parts/fields.js";
import { useAttempt, useKept } from "../parts/hooks.js";
import { GameField, RuleFields } from "../parts/rules.js";
import { Notice, Offers, Panel, Sheet } from "../parts/sheet.js";
import { Tiles } from "../parts/tiles.js";

export const load = () => get("overview");

/** @param {{data: Overview}} props */
export function View({ data: { games } }) {
  const [hard, setHard] = useKept("games.hard", false);
  const [evil, setEvil] = useKept("games.evil", false);
  const [rules, setRules] = useKept("games.rules", /** @type {Setup} */ ({}));
  const attempt = useAttempt();
  const modes = { hard: hard || undefined, evil: evil || undefined };
  const offers = games.map(({ name, sample, colours }) => ({
    name: t(`game.${name}`),
    about: t(`about.${name}`),
    extra: h("span", { class: colours ? "sample coloured" : "sample" }, h(Tiles, { code: sample })),
    begin: () => start({ game: name, ...modes }),
  }));
  const fields = { games, value: rules, set: setRules };
  return h(Sheet, { title: t("web.menu_games") },
    h(Offers, { offers }),
    h("div", {},
      h(Check, { label: t("web.hard"), value: hard, set: setHard }),
      h(Check, { label: t("web.evil"), value: evil, set: setEvil })),
    h(Panel, { name: "custom", title: t("ui.custom") },
      h(Form, { submit: () => attempt.run(() => start({ ...rules, ...modes })) },
        h(GameField, fields),
        h(RuleFields, fields),
        h("button", { class: "primary" }, t("ui.start")),
        h(Notice, attempt))));
}
