import { h } from "preact";

/** Strokes on a square of 24. */
const paths = {
  erase: "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6-7zM11.5 9.5l5 5m0-5l-5 5",
  enter: "M19 6v5a3 3 0 0 1-3 3H5m4-4l-4 4 4 4",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .2 1.5.8 2.3 1.7 2.7C9.5 9 10 5.5 12 3z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  puzzles: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  learn: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  duel: "M4 4l12 12m-2 3l5-5m-2 3l3 3M20 4L8 16m2 3l-5-5m2 3l-3 3",
  rooms: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3.5 5.5",
  friends: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  assistant: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  history: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  stats: "M5 20v-8M12 20V4M19 20V9",
};

/** @param {keyof typeof paths} name */
export function icon(name) {
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: paths[name] }));
}
