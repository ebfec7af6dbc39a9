// The ways to come to a board.

import { get, Refusal } from "./api.js";
import { Board } from "./board.js";
import { linkedSetup, parseRoute } from "./route.js";
import { beginSession, lastSession, storedSession } from "./sessions.js";

/**
 * Chooses the board for a game. One that is being played in a room is shown there, with the others.
 * @param {import("./session.js").Session} session
 * @returns {Promise<View>}
 */
async function viewOf(session) {
  const { kind, room, sealed, result } = session.game;
  if (kind === "puzzle") return new (await import("./puzzleboard.js")).PuzzleBoard(session);
  if (kind === "duel") return new (await import("./duelboard.js")).DuelBoard(session);
  if (!sealed || result !== "playing") return new Board(session);
  const { roomView } = await import("./room.js");
  history.replaceState(null, "", `#room=${room}`);
  return roomView(parseRoute(`#room=${room}`));
}

/** @returns {Promise<View>} this tab's game, or else the newest unfinished one, or else a blank one */
export async function currentView() {
  try {
    const session = await lastSession();
    if (session) return viewOf(session);
  } catch (error) {
    const isGone = error instanceof Refusal && !error.temporary;
    if (!isGone) throw error;
  }
  /** @type {Overview} */
  const { unfinished } = await get("overview");
  return viewOf(unfinished ? await storedSession(unfinished.key) : await beginSession({ game: "digits" }));
}

/**
 * @param {import("./route.js").Route} route named after a game
 * @returns {Promise<View>} the newest unfinished game of that name with nothing changed, or else a blank one
 */
export async function plainView({ view: name }) {
  /** @type {GameList} */
  const { games } = await get("history", { query: { unfinished: "1" } });
  const unfinished = games.find((game) => Board.tabOf(game) === name);
  const board = await viewOf(unfinished ? await storedSession(unfinished.key) : await beginSession({ game: name }));
  // So that a reload shows this game even when it is over.
  if (location.hash === `#${name}`) history.replaceState(null, "", "#play");
  return board;
}

/**
 * @param {import("./route.js").Route} route
 * @returns {Promise<View>}
 */
export async function storedView({ argument: key }) {
  return viewOf(await storedSession(key));
}

/**
 * @param {import("./route.js").Route} route a friend's link
 * @returns {Promise<View>}
 */
export async function linkView(route) {
  return viewOf(await beginSession(linkedSetup(route)));
}
