// The games that this tab has opened. A session outlives its board, so a move is still sent after a change of view.

import { get, post } from "./api.js";
import { outdated } from "./news.js";
import { go } from "./route.js";
import { blankKey, Session, store } from "./session.js";
import { choice, choose, keep, kept } from "./storage.js";

/** The games that are always one tap away. The first greets a new player, and its daily is the event of the day. */
export const mainGames = ["digits", "letters"];

/** @type {Set<Session>} */
const sessions = new Set();

/**
 * A game that another tab began first comes back under that tab's key, and then has two.
 * @param {string} key
 */
function opened(key) {
  return [...sessions].find((session) => session.key === key || session.game.key === key);
}

/** @param {Game} game which comes with a key and a setup if it is not stored yet */
function sessionFor(game, key = game.key, setup = {}) {
  const session = opened(key) ?? new Session(key, game, setup);
  session.offer(game);
  sessions.add(session);
  return session;
}

/** Forgets the opened games, after some have been deleted. */
export function forgetSessions() {
  sessions.clear();
  outdated.tell();
}

/** @param {Setup} setup */
function keyFor(setup) {
  const key = blankKey(setup);
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte % 16).toString(16));
  if (!key.value) key.set(digits.join(""));
  return key.value;
}

/** @param {string} key of a game. One that has been opened before comes at once, and then catches up by itself. */
export async function storedSession(key) {
  const known = opened(key);
  known?.catchUp();
  return known ?? sessionFor(await get(`games/${encodeURIComponent(key)}`));
}

/**
 * Opens a blank game, which is stored only with its first move; or the daily or challenge that was begun before.
 * @param {Setup} setup
 */
export async function beginSession(setup) {
  // A puzzle's clues and a duel's own secret are in view from the start, and a daily counts from when it is opened.
  const isDealt = setup.puzzle || setup.duel || setup.daily;
  /** @type {Game | undefined} */
  const game = isDealt ? undefined : await post("preview", setup);
  if (game?.key) return sessionFor(game);
  if (!game || game.date) return sessionFor(await store(setup, keyFor(setup)));
  return sessionFor(game, keyFor(setup), setup);
}

/** @param {Session} session */
function entryOf({ game, key, setup }) {
  return game.key ? { key: game.key } : { key, setup };
}

/**
 * Makes a game the one that this tab comes back to. Many are shown at one address, so the history's entry names it too.
 * @param {Session} session
 */
export function makeCurrent(session) {
  const entry = entryOf(session);
  choose("game", entry.key);
  keep("setup", entry.setup);
  history.replaceState(entry, "");
}

/** @returns {Promise<Session | undefined>} the game of this entry of the history, or else the one that the tab showed last */
export async function lastSession() {
  /** @type {{key: string, setup?: Setup}} */
  const { key, setup } = history.state?.key ? history.state : { key: choice("game"), setup: kept("setup", undefined) };
  const isStillBlank = setup && blankKey(setup).value === key;
  if (isStillBlank && !opened(key)) return beginSession(setup);
  return key ? storedSession(key) : undefined;
}

/** @param {Setup} setup of a new game to show, unless it is refused */
export async function start(setup) {
  go("play", entryOf(await beginSession(setup)));
}
