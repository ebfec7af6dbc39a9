// The ways to come to a board.

import { beginSession, lastSession, mainGames, storedSession } from "../core/sessions.js";
import { firstWord, get, h, isTemporary, isUnanswered, redirect } from "../kit.js";
import { Lesson } from "../learn/lesson.js";
import { Board } from "./board.js";

/** This tab's game, or else the newest unfinished one, or else a blank one. */
async function current() {
  const last = await lastSession().catch((error) => isTemporary(error) ? Promise.reject(error) : undefined);
  if (last) return last;
  /** @type {Overview} */
  const { unfinished } = await get("overview");
  return unfinished ? storedSession(unfinished.key) : beginSession({ game: mainGames[0] });
}

/** @param {string} name of a game: the newest unfinished one with nothing changed, or else a blank one */
async function plain(name) {
  /** @type {GameList} */
  const { games } = await get("history", { query: { unfinished: "1" } }).catch((error) => {
    if (isUnanswered(error)) throw error;
    return { games: [] }; // a history that can't be read stops no game
  });
  const unfinished = games.find(({ game, board }) => board.plain && game === name);
  const session = await (unfinished ? storedSession(unfinished.key) : beginSession({ game: name }));
  // So that a reload shows this game even when it is over.
  if (location.hash.startsWith(`#${name}`)) history.replaceState(null, "", "#play");
  return session;
}

/** @param {Route} route */
function sessionAt({ view, argument }) {
  if (mainGames.includes(view)) return plain(view);
  if (view === "game") return storedSession(argument);
  if (view === "learn") return beginSession({ lesson: firstWord(argument) });
  // A blank game may have moves on their way, which are kept under the setup that it was opened with.
  const isNewLink = ["id", "daily"].includes(view) && !history.state?.setup;
  return isNewLink ? beginSession({ id: location.hash, reopen: true }) : current();
}

/** @type {(route: Route, shown?: Session) => Promise<Session>} */
export async function load(route, shown) {
  shown?.catchUp();
  const session = shown ?? await sessionAt(route);
  // A game that is being played in a room is shown there, with the others.
  const { sealed, room, board } = session.game;
  if (sealed && board.prompt) redirect(`room=${room}`);
  return session;
}

/** @param {Session} session */
export function tab({ game }) {
  if (game.board.teaching) return "menu";
  return game.board.plain ? game.game : "";
}

/** @param {{data: Session}} props */
export function View({ data: session }) {
  return h(session.game.board.teaching ? Lesson : Board, { session });
}
