// The other views, by what people come for.

import { h } from "preact";
import { outdated } from "../core/api.js";
import { choice, choose } from "../core/storage.js";
import { t } from "../core/words.js";
import { dailyName, streak, theDaily } from "../parts/daily.js";
import { Select } from "../parts/fields.js";
import { useAnswer } from "../parts/hooks.js";
import { icon } from "../parts/icons.js";
import { link } from "../parts/sheet.js";

/** @param {Parameters<typeof icon>[0][]} views each has an icon, and a name and a line about it in the catalogue */
function group(...views) {
  return h("ul", { class: "offers" }, views.map((view) => h("li", {},
    h("a", { href: `#${view}` }, icon(view), h("b", {}, t(`web.menu_${view}`)), h("small", {}, t(`web.about_${view}`))))));
}

export function View() {
  /** @type {Daily | undefined} */
  const daily = useAnswer("daily", { game: theDaily });
  return h("section", { class: "sheet menu" },
    h("h1", { class: "unseen", tabIndex: -1 }, t("web.more")),
    link(`‹ ${t("web.menu_play")}`, "play", "quiet"),
    h("a", { class: "hero", href: "#today" },
      h("span", { class: "cow" }),
      h("span", {}, h("b", {}, dailyName(daily)), h("small", {}, t("web.about_today"))),
      daily && streak(daily.streak)),
    group("games", "puzzles", "learn"),
    h("h2", {}, t("web.with_a_friend")),
    group("duel", "rooms", "friends"),
    h("h2", {}, t("web.for_you")),
    group("assistant", "history", "stats"),
    h(Select, {
      label: t("ui.show"),
      options: ["", "counts", "ab", "pegs"],
      name: (style) => t(`show.${style || "usual"}`),
      value: choice("show"),
      set(style) {
        choose("show", style);
        outdated.tell();
      },
    }));
}
