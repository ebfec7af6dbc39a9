import { get, remove } from "./api.js";
import { button, h, link, Notice, sheet } from "./dom.js";
import { t } from "./words.js";

/** @returns {Promise<View>} */
export async function historyView() {
  const empty = h("div", { class: "stack" }, h("p", { class: "card" }, t("ui.no_history")), link("play", t("ui.start")));
  const changed = () => empty.hidden = !(unfinished.element.hidden && finished.element.hidden);
  const unfinished = new GameSection(t("web.unfinished"), true, changed);
  const finished = new GameSection(t("web.finished"), false, changed);
  const [, { warning }] = await Promise.all([unfinished.load(), finished.load()]);
  return {
    element: sheet(t("web.menu_history"),
      unfinished.element,
      finished.element,
      empty,
      warning && h("p", { class: "notice problem" }, warning)),
  };
}

/** The unfinished games, or else the finished ones, a page at a time. It is hidden while there are none. */
class GameSection {
  /**
   * @param {string} title
   * @param {boolean} unfinished
   * @param {() => void} changed
   */
  constructor(title, unfinished, changed) {
    this.unfinished = unfinished;
    this.changed = changed;
    this.offset = 0;
    /** @type {Set<string>} the keys of games that were listed, since play in another tab shifts the pages */
    this.seen = new Set();
    this.list = h("ul", { class: "card list history" });
    this.trouble = new Notice();
    this.older = button(t("web.older"), () => this.trouble.attempt(() => this.load()));
    this.element = h("div", { class: "stack section" }, h("h2", {}, title), this.list, this.older, this.trouble.element);
  }

  /** @returns {Promise<GameList>} the next page, which has been added */
  async load() {
    const query = { offset: String(this.offset), ...this.unfinished && { unfinished: "1" } };
    /** @type {GameList} */
    const page = await get("history", { query });
    this.offset += page.games.length;
    for (const game of page.games) {
      const belongs = (game.result === "playing") === this.unfinished;
      if (belongs && !this.seen.has(game.key)) this.list.append(this.item(game));
      this.seen.add(game.key);
    }
    this.older.hidden = !page.more;
    this.hideIfEmpty();
    return page;
  }

  hideIfEmpty() {
    this.element.hidden = this.list.children.length === 0 && this.older.hidden;
    this.changed();
  }

  /**
   * @param {Game} game
   * @returns {HTMLElement}
   */
  item({ key, text, updated, result, guesses, sealed }) {
    const drop = async () => {
      await remove(`games/${key}`);
      this.offset -= 1;
      item.remove();
      this.hideIfEmpty();
    };
    const isUntouched = result === "playing" && guesses === 0 && !sealed;
    const item = h("li", {},
      h("a", { href: `#game=${key}` },
        h("b", {}, text.title),
        h("small", {}, h("span", {}, text.result), h("time", { datetime: updated }, briefly(new Date(updated))))),
      isUntouched && button(t("web.remove"), () => this.trouble.attempt(drop), { class: "quiet" }));
    return item;
  }
}

/**
 * @param {Date} time
 * @returns {string} its hour if it is today, and else its date
 */
function briefly(time) {
  const now = new Date();
  const { lang } = document.documentElement;
  if (time.toDateString() === now.toDateString()) return time.toLocaleTimeString(lang, { timeStyle: "short" });
  const year = time.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return time.toLocaleDateString(lang, { year, month: "short", day: "numeric" });
}
