// Which view is on show. One stays until the next has its data.

import * as board from "./board/view.js";
import { catalogue, choice, get, moved, outdated, parseRoute, persist, redraw, speak } from "./kit.js";
import * as trouble from "./views/trouble.js";

/**
 * Any other address shows a board.
 * @type {Map<string, (argument: string) => ViewModule | Promise<ViewModule>>}
 */
const views = new Map(Object.entries({
  menu: () => import("./views/menu.js"),
  games: () => import("./views/games.js"),
  today: () => import("./views/today.js"),
  puzzles: () => import("./views/puzzles.js"),
  learn: (/** @type {string} */ lesson) => lesson ? board : import("./learn/course.js"),
  worksheet: () => import("./views/worksheet.js"),
  duel: () => import("./views/duel.js"),
  friends: () => import("./views/friends.js"),
  assistant: () => import("./assistant/view.js"),
  history: () => import("./views/history.js"),
  stats: () => import("./views/stats.js"),
  backup: () => import("./views/backup.js"),
  review: () => import("./views/review.js"),
  rooms: () => import("./rooms/entrance.js"),
  room: () => import("./rooms/room.js"),
}));

/** @type {{visit: number, route: Route, module: ViewModule, data: unknown} | undefined} */
export let shown;
let visits = 0;
/** @type {string | undefined} the choice of language that the catalogue was fetched for */
let spoken;

export const isLoading = () => shown?.visit !== visits;

async function loadWords() {
  const wanted = choice("lang");
  const fetched = wanted === spoken ? catalogue : await get("messages");
  if (wanted !== choice("lang")) return;
  spoken = wanted;
  speak(fetched);
}

/** @param {Route} route */
async function viewAt(route) {
  // The words that are there will do while others are on their way.
  const words = catalogue.language || loadWords();
  const [module] = await Promise.all([views.get(route.view)?.(route.argument) ?? board, words]);
  return { module, data: await module.load?.(route) };
}

/** Shows the view that the address names. */
export async function open() {
  const visit = ++visits;
  const route = parseRoute(location.hash);
  redraw();
  const view = await viewAt(route).catch((error) => ({ module: trouble, data: error }));
  if (visit === visits) shown = { visit, route, ...view };
  redraw();
}

/** Loads the words and the view's data again. The view stays, with all that is in it. */
async function refresh() {
  const edition = outdated.count;
  const view = !isLoading() && shown;
  if (!view) open();
  await persist(async () => {
    if (edition !== outdated.count) return;
    await loadWords();
    if (!view || view !== shown) return;
    const data = await view.module.load?.(view.route, view.data);
    if (data && edition === outdated.count) view.data = data;
  });
  redraw();
}

moved.listen(open);
outdated.listen(() => refresh().catch(() => {}));
