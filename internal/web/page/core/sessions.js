// The games that this tab has opened. A session outlives its board, so a move is still sent after a change of view.

import { get, post } from "./api.js";
import { go } from "./route.js";
import { Session } from "./session.js";
import { choice, choose, keep, kept } from "./storage.js";

/** @type {Set<Session>} */
const sessions = new Set();

/** @param {string} key A game that another tab began first comes back under that tab's key, and then has two. */
function opened(key) {
  return [...sessions].find((session) => session.key === key || session.game.key === key);
}

/**
 * @param {string} key
 * @param {Game} game
 * @param {Setup} [setup] if the game is not stored yet
 */
function sessionFor(key, game, setup) {
  const session = opened(key) ?? new Session(key, game, setup);
  session.offer(game);
  sessions.add(session);
  return session;
}

/** Forgets the opened games, after some have been deleted. */
export function forgetSessions() {
  sessions.clear();
}

/** @param {Setup} setup of a blank game, whose key is kept under this name */
function blankName(setup) {
  return `blank.${JSON.stringify(setup)}`;
}

/** @param {Setup} setup gets the same key until its game is stored, so that a retry starts no second one */
function keyFor(setup) {
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const key = kept(blankName(setup), fresh);
  keep(blankName(setup), key);
  return key;
}

/**
 * @param {string} key
 * @returns {Promise<Session>} at once if it has been opened before; it then catches up by itself
 */
export async function storedSession(key) {
  const known = opened(key);
  known?.catchUp();
  return known ?? sessionFor(key, await get(`games/${encodeURIComponent(key)}`));
}

/**
 * Opens a blank game, which is stored only with its first move; or the daily or challenge that was begun before.
 * @param {Setup} setup
 * @returns {Promise<Session>}
 */
export async function beginSession(setup) {
  // A puzzle's clues and a duel's own secret are in view from the start, and a daily counts from when it is opened.
  if (setup.puzzle || setup.duel || setup.daily) return dealSession(setup);
  /** @type {Game} */
  const game = await post("preview", setup);
  if (game.key) return sessionFor(game.key, game);
  if (game.date) return dealSession(setup);
  const key = keyFor(setup);
  const session = sessionFor(key, game, setup);
  const stop = session.listen(() => {
    if (!session.game.key) return;
    stop();
    if (kept(blankName(setup), "") === key) keep(blankName(setup), undefined);
  });
  return session;
}

/** @param {Setup} setup of a game to store at once */
async function dealSession(setup) {
  /** @type {Game} */
  const game = await post("games", { ...setup, key: keyFor(setup) });
  keep(blankName(setup), undefined);
  return sessionFor(game.key, game);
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
  const isStillBlank = setup && kept(blankName(setup), "") === key;
  if (isStillBlank && !opened(key)) return beginSession(setup);
  return key ? storedSession(key) : undefined;
}

/**
 * Shows a new game, unless its setup is refused.
 * @param {Setup} setup
 */
export async function start(setup) {
  go("play", entryOf(await beginSession(setup)));
}
