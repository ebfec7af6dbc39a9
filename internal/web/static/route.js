import { api, today } from "./api.js";
import { choose } from "./choices.js";

/**
 * Shows a view, anew if it is the one on show.
 * @param {string} view
 */
export function go(view) {
  if (location.hash === `#${view}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = view;
}

/** @param {Game} game */
export function open(game) {
  choose("game", game.key);
  go("play");
}

let starting = false;

/**
 * Starts a game and shows it. A double tap starts one.
 * @param {Setup} setup
 * @returns {Promise<void>}
 */
export async function start(setup) {
  if (starting) return;
  starting = true;
  try {
    open(await api("games", setup.daily ? { date: today(), ...setup } : setup));
  } finally {
    starting = false;
  }
}
