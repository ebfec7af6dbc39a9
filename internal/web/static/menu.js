import { h, sheet } from "./dom.js";
import { field, select } from "./forms.js";
import { choice, choose } from "./storage.js";
import { t } from "./words.js";

/** The views, by what people come for. Each has a name and a line about it in the catalogue. */
const groups = [["play", "games", "today", "puzzles"], ["duel", "rooms", "friends"], ["assistant", "history", "stats"]];

/** @returns {View} */
export function menuView() {
  /** @type {(view: string) => HTMLElement} */
  const link = (view) => h("li", {}, h("a", { href: `#${view}` }, h("b", {}, t(`web.menu_${view}`)), h("small", {}, t(`web.about_${view}`))));
  const show = select(["", "counts", "ab", "pegs"], (style) => t(`show.${style || "usual"}`), choice("show"));
  show.addEventListener("change", () => choose("show", show.value));
  const element = sheet(t("web.more"),
    ...groups.map((views) => h("ul", { class: "card list" }, ...views.map(link))),
    field(t("ui.show"), show));
  element.querySelector("h1")?.classList.add("unseen");
  return { element };
}
