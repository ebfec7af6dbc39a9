import { download, get, longSeconds, post } from "./api.js";
import { chart, columns } from "./chart.js";
import { button, card, fill, h, Notice, paragraphs, sheet } from "./dom.js";
import { t } from "./words.js";

/** @returns {Promise<View>} */
export async function statsView() {
  const figures = h("div", { class: "stack figures" }, ...await sections());
  const outcome = new Notice();
  const file = h("input", { type: "file", hidden: true });
  const importFile = async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    /** @type {{message: string}} */
    const { message } = await post("import", chosen, { seconds: longSeconds }).finally(() => file.value = "");
    fill(figures, ...await sections());
    outcome.say(message);
    outcome.element.scrollIntoView({ block: "nearest" });
  };
  const exportFile = async () => {
    const { file: saved, headers } = await download("export");
    const address = URL.createObjectURL(saved);
    h("a", { href: address, download: "moo.jsonl" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    const unreadable = Number(headers.get("Moo-Unreadable"));
    if (unreadable > 0) outcome.fail(t("web.export_unreadable", { n: unreadable }));
  };
  file.addEventListener("change", () => outcome.attempt(importFile));
  const transfer = card(t("web.backup"),
    h("p", { class: "aside" }, t("web.transfer")),
    h("div", { class: "actions" },
      button(t("web.export"), () => outcome.attempt(exportFile)),
      button(t("web.import"), () => file.click())),
    file,
    outcome.element);
  return { element: sheet(t("web.menu_stats"), figures, transfer) };
}

/** @returns {Promise<HTMLElement[]>} */
async function sections() {
  /** @type {Stats} */
  const { text } = await get("stats");
  if (text.length === 0) return [h("p", { class: "card" }, t("ui.no_stats"))];
  return text.map((section) => card(section.title,
    ...paragraphs(section.lines),
    chart(t("web.wins_by_guesses"), section.chart),
    section.costs && columns(section.trend ?? "", section.costs)));
}
