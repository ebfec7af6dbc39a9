import { api, Refusal } from "./api.js";
import { Board } from "./board.js";
import { choice, choose } from "./choices.js";

/** @returns {Promise<Game>} this tab's game, or else the newest unfinished one, or else a new one */
async function currentGame() {
  try {
    if (choice("game")) return await api(`games/${choice("game")}`);
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 404) throw error;
  }
  /** @type {Overview} */
  const { unfinished } = await api("overview");
  return unfinished ?? api("games", {});
}

/**
 * @param {Game} game
 * @returns {HTMLElement}
 */
function boardFor(game) {
  choose("game", game.key);
  return new Board(game).element;
}

/** @returns {Promise<HTMLElement>} */
export async function playView() {
  return boardFor(await currentGame());
}

/**
 * @param {string} id
 * @returns {Promise<HTMLElement>}
 */
export async function challengeView(id) {
  /** @type {Game} */
  const game = await api("games", { id });
  history.replaceState(null, "", "#play"); // so that a reload goes on with it
  return boardFor(game);
}
