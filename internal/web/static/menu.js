import { h, link, sheet } from "./dom.js";
import { field, select } from "./forms.js";
import { choice, choose } from "./storage.js";
import { t } from "./words.js";

/**
 * @param {string[]} views each has a name and a line about it in the catalogue
 * @returns {HTMLElement}
 */
function group(...views) {
  const links = views.map((view) => h("a", { href: `#${view}` },
    h("b", {}, t(`web.menu_${view}`)),
    h("small", {}, t(`web.about_${view}`))));
  return h("ul", { class: "card list" }, ...links.map((item) => h("li", {}, item)));
}

/** @returns {View} the other views, by what people come for */
export function menuView() {
  const show = select(["", "counts", "ab", "pegs"], (style) => t(`show.${style || "usual"}`), choice("show"));
  show.addEventListener("change", () => choose("show", show.value));
  const element = sheet(t("web.more"),
    link("play", t("web.menu_play")),
    group("games", "today", "puzzles"),
    h("h2", {}, t("web.with_a_friend")),
    group("duel", "rooms", "friends"),
    group("assistant"),
    h("h2", {}, t("web.your_games")),
    group("history", "stats"),
    field(t("ui.show"), show));
  element.classList.add("menu");
  element.querySelector("h1")?.classList.add("unseen");
  return { element };
}
