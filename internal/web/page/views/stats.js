import { h } from "preact";
import { get } from "../core/api.js";
import { t } from "../core/words.js";
import { Chart, Columns } from "../parts/chart.js";
import { Card, link, paragraphs, Sheet } from "../parts/sheet.js";
import { Backup } from "./backup.js";

export const load = () => get("stats");

/** @param {{data: Stats}} props */
export function View({ data: { text: sections } }) {
  const cards = sections.map(({ title, lines, chart, trend, costs, heading, habits = [] }) => h(Card, { title },
    paragraphs(lines),
    h(Chart, { title: t("web.wins_by_guesses"), rows: chart }),
    h(Columns, { title: trend, rows: costs }),
    heading && h("h3", {}, heading),
    habits.map((habit) => h("div", { class: "lesson" },
      h("p", {}, habit.text),
      link(t("ui.practise", { lesson: habit.title }), `learn=${habit.learn}`, "quiet")))));
  return h(Sheet, { title: t("web.menu_stats"), class: "broad" },
    h("div", { class: "cards" }, cards, h(Backup, { title: t("web.menu_backup") })));
}
