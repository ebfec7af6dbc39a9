import { Fragment, h } from "preact";
import { useState } from "preact/hooks";
import { get, outdated, remove } from "../core/api.js";
import { forgetSessions } from "../core/sessions.js";
import { catalogue, t } from "../core/words.js";
import { useAttempt } from "../parts/hooks.js";
import { button, Card, link, Notice, Sheet, unbroken } from "../parts/sheet.js";

/** @typedef {"unfinished" | "finished"} Stage */

/** How many games each list has shown, so that Back finds them all there again. */
const depths = { unfinished: 1, finished: 1 };

/**
 * Reads pages until a list is as deep as it is wanted.
 * @param {Stage} stage
 * @param {GameList} list
 * @returns {Promise<GameList>}
 */
async function deepened(stage, list = { games: [], more: true }) {
  if (!list.more || list.games.length >= depths[stage]) return list;
  /** @type {GameList} */
  const page = await get("history", { query: { offset: String(list.games.length), [stage]: "1" } });
  return deepened(stage, { ...page, games: [...list.games, ...page.games] });
}

export const load = () => Promise.all([deepened("unfinished"), deepened("finished")]);

/** @param {{data: [GameList, GameList]}} props */
export function View({ data: [unfinished, finished] }) {
  const isEmpty = unfinished.games.length + finished.games.length === 0;
  return h(Sheet, { title: t("web.menu_history") },
    h(List, { stage: "unfinished", loaded: unfinished }),
    h(List, { stage: "finished", loaded: finished }),
    isEmpty && [h(Card, {}, h("p", {}, t("ui.no_history"))), link(t("ui.start"), "play", "primary")],
    finished.warning && h("p", { class: "notice problem" }, finished.warning),
    link(t("web.menu_backup"), "backup"));
}

/** @param {{stage: Stage, loaded: GameList}} props */
function List({ stage, loaded }) {
  const [longer, setLonger] = useState({ loaded, list: loaded });
  const attempt = useAttempt();
  const list = longer.loaded === loaded ? longer.list : loaded;
  const showOlder = async () => {
    depths[stage] = list.games.length + 1;
    setLonger({ loaded, list: await deepened(stage, list) });
  };
  /** @param {string} key */
  const drop = async (key) => {
    await remove(`games/${key}`);
    forgetSessions();
    outdated.tell();
  };
  // Play in another tab shifts the pages, so a game may have come twice.
  const games = [...new Map(list.games.map((game) => [game.key, game])).values()];
  const items = games.map(({ key, board, updated, result, guesses, sealed, date }) => {
    const isUntouched = result === "playing" && guesses === 0 && !sealed && !date;
    return h("li", { key, class: result },
      h("a", { href: `#game=${key}` },
        h("b", {}, unbroken(board.title)),
        h("small", {}, h("span", {}, board.result), h("time", { dateTime: updated }, briefly(new Date(updated))))),
      isUntouched && button(t("web.remove"), () => attempt.run(() => drop(key)), { class: "quiet" }));
  });
  return games.length === 0 ? null : h(Fragment, {},
    h("h2", {}, t(`web.${stage}`)),
    h("ul", { class: "card history" }, items),
    list.more && button(t("web.older"), () => attempt.run(showOlder)),
    h(Notice, attempt));
}

/** @param {Date} time to give by its hour if it is today, and else by its date */
function briefly(time) {
  const now = new Date();
  if (time.toDateString() === now.toDateString()) return time.toLocaleTimeString(catalogue.language, { timeStyle: "short" });
  const year = time.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return time.toLocaleDateString(catalogue.language, { year, month: "short", day: "numeric" });
}
