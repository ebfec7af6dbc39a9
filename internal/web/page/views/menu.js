// The other views, by what people come for.

import { h, icon, link, Offers, preference, select, t } from "../kit.js";
import { hero, useDaily } from "../parts/daily.js";

/** @param {Parameters<typeof icon>[0][]} views each has an icon, and a name and a line about it in the catalogue */
function group(...views) {
  const offers = views.map((to) => ({ to, name: t(`web.menu_${to}`), about: t(`web.about_${to}`), extra: icon(to) }));
  return h(Offers, { offers });
}

export function View() {
  return h("section", { class: "sheet menu" },
    h("h1", { class: "unseen", tabIndex: -1 }, t("web.more")),
    link(`‹ ${t("web.menu_play")}`, "play", "quiet"),
    h("a", { class: "hero cluster", href: "#today" }, hero(useDaily(), t("web.about_today"))),
    group("games", "puzzles", "learn"),
    h("h2", {}, t("web.with_a_friend")),
    group("duel", "rooms", "friends"),
    h("h2", {}, t("web.for_you")),
    group("assistant", "history", "stats"),
    select(t("ui.show"), preference("show"), ["", "counts", "ab", "pegs"], (style) => t(`show.${style || "usual"}`)));
}
