import { forgetSessions } from "../core/sessions.js";
import { Action, Card, catalogue, get, h, link, paragraphs, redraw, remove, Sheet, t, unbroken } from "../kit.js";

/** @typedef {GameList & {stage: "unfinished" | "finished"}} List */

/** How many games each list has shown, so that Back finds them all there again. */
const depths = { unfinished: 1, finished: 1 };

/** @param {List} list which takes pages until it is as deep as it is wanted */
async function deepen(list) {
  while (list.more && list.games.length < depths[list.stage]) {
    /** @type {GameList} */
    const page = await get("history", { query: { offset: String(list.games.length), [list.stage]: "1" } });
    Object.assign(list, page, { games: [...list.games, ...page.games] });
  }
  return list;
}

export const load = () => Promise.all([
  deepen({ stage: "unfinished", games: [], more: true }),
  deepen({ stage: "finished", games: [], more: true }),
]);

/** @param {{data: List[]}} props */
export function View({ data: lists }) {
  const { warning } = lists[1];
  const isEmpty = lists.every(({ games }) => games.length === 0);
  return h(Sheet, { title: t("web.menu_history") },
    lists.map((list) => list.games.length > 0 && listed(list)),
    isEmpty && [h(Card, {}, paragraphs(t("ui.no_history"))), link(t("ui.start"), "play", "primary")],
    warning && h("p", { class: "notice problem" }, warning),
    link(t("web.menu_backup"), "backup"));
}

/** @param {List} list */
function listed(list) {
  const showOlder = () => {
    depths[list.stage] = list.games.length + 1;
    return deepen(list).then(redraw);
  };
  // Play in another tab shifts the pages, so a game may have come twice.
  const games = new Map(list.games.map((game) => [game.key, game]));
  return [
    h("h2", {}, t(`web.${list.stage}`)),
    h("ul", { class: "card history" }, [...games.values()].map(item)),
    list.more && h(Action, { label: t("web.older"), work: showOlder }),
  ];
}

/** @param {Game} game */
function item({ key, board, updated, result, guesses, sealed, date }) {
  const isUntouched = result === "playing" && guesses === 0 && !sealed && !date;
  const drop = () => remove(`games/${key}`).then(forgetSessions);
  return h("li", { key, class: `cluster ${result}` },
    h("a", { href: `#game=${key}` },
      h("b", {}, unbroken(board.title)),
      h("small", { class: "cluster" },
        h("span", {}, board.result),
        h("time", { dateTime: updated }, briefly(new Date(updated))))),
    isUntouched && h(Action, { label: t("web.remove"), work: drop, class: "quiet" }));
}

/** @param {Date} time to give by its hour if it is today, and else by its date */
function briefly(time) {
  const now = new Date();
  const isToday = time.toDateString() === now.toDateString();
  if (isToday) return time.toLocaleTimeString(catalogue.language, { timeStyle: "short" });
  const year = time.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return time.toLocaleDateString(catalogue.language, { year, month: "short", day: "numeric" });
}
