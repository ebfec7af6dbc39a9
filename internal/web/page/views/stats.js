import { Card, get, h, link, paragraphs, Sheet, t } from "../kit.js";
import { Chart } from "../parts/chart.js";
import { Backup } from "./backup.js";

export const load = () => get("stats");

/** @param {{data: Stats}} props */
export function View({ data: { text: sections } }) {
  const cards = sections.map(({ title, lines, chart, trend, costs = [], heading, habits = [] }) => h(Card, { title },
    paragraphs(...lines),
    h(Chart, { title: t("web.wins_by_guesses"), rows: chart }),
    costs.length > 1 && h("figure", {}, h("figcaption", { class: "aside" }, trend), columns(costs)),
    heading && h("h3", {}, heading),
    habits.map((habit) => h("div", { class: "advice" },
      paragraphs(habit.text),
      link(t("ui.practise", { lesson: habit.title }), `learn=${habit.learn}`, "quiet")))));
  return h(Sheet, { title: t("web.menu_stats"), class: "stats" },
    h("div", { class: "grid" }, cards, h(Backup, { title: t("web.menu_backup") })));
}

/** @param {ChartRow[]} rows figures over time, to draw as upright bars */
function columns(rows) {
  return h("div", { class: "columns", role: "img", "aria-label": rows.map(({ label }) => label).join(", ") },
    rows.map(({ label, share }) => h("i", { title: label, style: { "--share": share } })));
}
