import { h } from "preact";
import { t } from "../core/words.js";

/**
 * Bars, each with its figure beside it as text.
 * @param {{title: string, rows?: ChartRow[] | null, own?: string}} props own is the label of a row to pick out
 */
export function Chart({ title, rows, own }) {
  if (!rows?.length) return null;
  const lines = rows.map(({ label, count, share, coach }) => h("tr", { class: label === own ? "own" : "" },
    h("th", { scope: "row" }, label || t("web.at_start")),
    h("td", {}, h("span", { class: "bar", style: { "--share": share } },
      h("i", {}),
      count.toLocaleString("en"),
      coach && h("em", {}, t("ui.coach_mark"))))));
  return h("table", { class: "chart" }, h("caption", {}, title), h("tbody", {}, lines));
}

/**
 * Figures over time as upright bars, the oldest first. A single one is no trend.
 * @param {{title?: string, rows?: ChartRow[]}} props
 */
export function Columns({ title, rows = [] }) {
  if (rows.length < 2) return null;
  const figures = rows.map(({ label }) => label).join(", ");
  return h("figure", {},
    h("figcaption", { class: "aside" }, title),
    h("div", { class: "columns", role: "img", "aria-label": figures },
      rows.map(({ label, share }) => h("i", { title: label, style: { "--share": share } }))));
}
