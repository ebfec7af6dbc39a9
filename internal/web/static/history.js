import { get, remove } from "./api.js";
import { button, h, Notice, sheet } from "./dom.js";
import { t } from "./words.js";

/** @returns {Promise<View>} */
export async function historyView() {
  const [unfinished, all] = await Promise.all([gameList({ unfinished: "1" }), gameList({})]);
  return {
    element: sheet(t("web.menu_history"),
      unfinished.count > 0 && h("h2", {}, t("web.unfinished")), unfinished.count > 0 && unfinished.element,
      all.count > 0 && h("h2", {}, t("web.finished")), all.count > 0 && all.element,
      unfinished.count + all.count === 0 && h("p", { class: "card" }, t("ui.no_history")),
      all.warning && h("p", { class: "notice problem" }, all.warning)),
  };
}

/**
 * Lists the unfinished games, or else the finished ones, a page at a time.
 * @param {{unfinished?: string}} query
 * @returns {Promise<{element: HTMLElement, count: number, warning?: string}>}
 */
async function gameList(query) {
  const list = h("ul", { class: "card list history" });
  const trouble = new Notice();
  const more = button(t("web.older"), () => trouble.attempt(load));
  /** @type {Set<string>} */
  const seen = new Set();
  let offset = 0;

  /** @type {(game: Game, item: HTMLElement) => Promise<void>} */
  const drop = async (game, item) => {
    await remove(`games/${game.key}`);
    offset -= 1;
    item.remove();
  };
  /** @type {() => Promise<GameList>} */
  const load = async () => {
    const from = offset;
    /** @type {GameList} */
    const page = await get("history", { query: { ...query, offset: String(from) } });
    offset = from + page.games.length;
    for (const game of page.games) {
      const belongs = (game.result === "playing") === Boolean(query.unfinished);
      if (belongs && !seen.has(game.key)) list.append(entry(game, (item) => trouble.attempt(() => drop(game, item))));
      seen.add(game.key);
    }
    more.hidden = !page.more;
    return page;
  };
  const first = await load();
  return { element: h("div", { class: "stack" }, list, more, trouble.element), count: list.children.length + Number(first.more), warning: first.warning };
}

/**
 * @param {Game} game
 * @param {(item: HTMLElement) => void} drop
 * @returns {HTMLElement}
 */
function entry(game, drop) {
  const when = new Date(game.updated).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
  const isUntouched = game.result === "playing" && game.guesses === 0 && !game.sealed;
  /** @type {HTMLElement} */
  const item = h("li", {},
    h("a", { href: `#game=${game.key}` }, h("b", {}, game.text.title), h("small", {}, `${game.text.result} · ${when}`)),
    isUntouched && button(t("web.remove"), () => drop(item), { class: "quiet" }));
  return item;
}
