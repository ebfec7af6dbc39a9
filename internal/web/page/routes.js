// The module that each address shows. It exports a View, and perhaps a load that fetches the View's data.

import * as board from "./board/view.js";

/** @type {Map<string, () => Promise<ViewModule>>} */
const views = new Map(Object.entries({
  menu: () => import("./views/menu.js"),
  games: () => import("./views/games.js"),
  today: () => import("./views/today.js"),
  puzzles: () => import("./views/puzzles.js"),
  learn: () => import("./learn/course.js"),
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

/**
 * Any other address shows a board.
 * @param {Route} route
 * @returns {Promise<ViewModule>}
 */
export async function moduleFor({ view }) {
  return views.get(view)?.() ?? board;
}
