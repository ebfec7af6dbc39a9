import { api } from "./api.js";
import { bar, button, fill, h, notice } from "./dom.js";
import { open } from "./route.js";
import { t } from "./words.js";

/** @returns {Promise<HTMLElement>} */
export async function statsView() {
  const past = h("div", { class: "stack" }, ...await results());
  const outcome = notice();
  const file = h("input", { type: "file", hidden: true });
  const load = async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    /** @type {{message: string}} */
    const { message } = await api("import", chosen).finally(() => file.value = "");
    fill(past, ...await results());
    outcome.say(message);
  };
  file.addEventListener("change", () => load().catch(outcome.fail));
  return h("section", { class: "sheet" }, h("h1", { tabindex: -1 }, t("ui.stats")), past,
    h("div", { class: "card" }, h("p", {}, t("web.transfer")),
      h("div", { class: "actions" }, h("a", { class: "button", href: "api/export", download: "moo.jsonl" }, t("web.export")),
        button(t("web.import"), () => file.click())),
      file, outcome.element));
}

/** @returns {Promise<HTMLElement[]>} */
async function results() {
  /** @type {[Stats, {games: Game[]}]} */
  const [stats, history] = await Promise.all([api("stats"), api("history")]);
  const cards = stats.text.map(({ game, lines }) =>
    h("div", { class: "card" }, h("h2", {}, t(`game.${game}`)), ...lines.map((line) => h("p", {}, line)), chart(stats.games[game])));
  return [
    ...(cards.length > 0 ? cards : [h("p", { class: "card" }, t("ui.no_stats"))]),
    h("div", { class: "card" }, h("h2", {}, t("web.history")),
      history.games.length > 0 ? h("ul", { class: "history" }, ...history.games.map(entry)) : h("p", {}, t("ui.no_history"))),
  ];
}

/**
 * @param {Stats["games"][string]} game
 * @returns {HTMLElement | false}
 */
function chart({ histogram, coach_average: average }) {
  const coach = Math.round(average) - 1;
  const first = Math.min(histogram.findIndex((wins) => wins > 0), coach);
  const rows = Array.from({ length: Math.max(histogram.length, coach + 1) }, (_, i) => {
    const wins = histogram[i] ?? 0;
    return h("li", {}, h("span", {}, String(i + 1)),
      bar(wins / Math.max(...histogram), String(wins), i === coach && h("em", {}, t("ui.coach_mark"))));
  });
  return first >= 0 && h("ol", { class: "chart", "aria-label": t("web.wins_by_guesses") }, ...rows.slice(first));
}

/**
 * @param {Game} game
 * @returns {HTMLElement}
 */
function entry(game) {
  const when = new Date(game.updated).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
  return h("li", {}, fill(button("", () => open(game)), h("b", {}, game.text.title), h("small", {}, when), h("span", {}, game.text.result)));
}
