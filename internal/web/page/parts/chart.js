import { classes, h, t } from "../kit.js";

/**
 * Bars, each with its figure beside it as text.
 * @param {{title: string, rows?: ChartRow[] | null, own?: Maybe<string>}} props own is the label of a row to pick out
 */
export function Chart({ title, rows, own }) {
  if (!rows?.length) return null;
  const lines = rows.map(({ label, count, share, coach }) => h("tr", { class: classes(label === own && "own") },
    h("th", { scope: "row" }, label || t("web.at_start")),
    h("td", { class: "bar" },
      h("i", { style: { "--share": share } }),
      count.toLocaleString("en"),
      coach && h("span", {}, t("ui.coach_mark")))));
  return h("table", { class: "chart" }, h("caption", { class: "aside" }, title), h("tbody", {}, lines));
}
