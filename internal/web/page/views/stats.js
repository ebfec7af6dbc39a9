import { h } from "preact";
import { useEffect } from "preact/hooks";
import { get, outdated } from "../core/api.js";
import { t } from "../core/words.js";
import { Chart, Columns } from "../parts/chart.js";
import { Card, paragraphs, Sheet } from "../parts/sheet.js";
import { Backup } from "./backup.js";

export const load = () => get("stats");

/** @param {{data: Stats}} props */
export function View({ data: { games, text: sections } }) {
  // After an import, each call works out the costs of a few more games.
  const pending = Object.values(games).reduce((sum, { costs_pending: n = 0 }) => sum + n, 0);
  useEffect(() => void (pending > 0 && outdated.tell()), [pending]);
  const cards = sections.map(({ title, lines, chart, trend, costs }) => h(Card, { title },
    paragraphs(lines),
    h(Chart, { title: t("web.wins_by_guesses"), rows: chart }),
    h(Columns, { title: trend, rows: costs })));
  return h(Sheet, { title: t("web.menu_stats"), about: cards.length > 0 ? t("web.what_counts") : "", class: "broad" },
    h("div", { class: "cards" },
      cards.length > 0 ? cards : h(Card, {}, h("p", {}, t("ui.no_stats"))),
      h(Backup, { title: t("web.menu_backup") })));
}
