import { h } from "./dom.js";
import { t } from "./words.js";

/**
 * Draws bars, each with its figure beside it as text.
 * @param {string} title
 * @param {ChartRow[] | null} rows
 * @returns {HTMLElement | false}
 */
export function chart(title, rows) {
  if (!rows?.length) return false;
  return h("table", { class: "chart" }, h("caption", {}, title), h("tbody", {}, ...rows.map(({ label, count, share, coach }) => {
    const bar = h("span", { class: "bar" }, h("i"), count.toLocaleString("en"), coach && h("em", {}, t("ui.coach_mark")));
    bar.style.setProperty("--share", String(share));
    return h("tr", {}, h("th", { scope: "row" }, label || t("web.at_start")), h("td", {}, bar));
  })));
}

/**
 * Draws figures over time as upright bars, the oldest first.
 * @param {string} caption
 * @param {ChartRow[]} rows
 * @returns {HTMLElement | false} nothing for a single figure, which is no trend
 */
export function columns(caption, rows) {
  if (rows.length < 2) return false;
  const bars = rows.map(({ label, share }) => {
    const bar = h("i", { title: label });
    bar.style.setProperty("--share", String(share));
    return bar;
  });
  const figures = rows.map(({ label }) => label).join(", ");
  return h("figure", {},
    h("figcaption", { class: "aside" }, caption),
    h("div", { class: "columns", role: "img", "aria-label": figures }, ...bars));
}
