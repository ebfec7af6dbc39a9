// The games that this tab has opened. A session outlives its board, so a move is still sent after a change of view.

import { get, post } from "./api.js";
import { go } from "./route.js";
import { Session } from "./session.js";
import { choice, choose, keep, kept } from "./storage.js";

/** @type {Map<string, Session>} */
const sessions = new Map();

/**
 * @param {string} key
 * @param {Game} game
 * @param {Setup} [setup] if the game is not stored yet
 * @returns {Session}
 */
function sessionFor(key, game, setup) {
  const session = sessions.get(key) ?? new Session(key, game, setup, stored);
  session.offer(game);
  sessions.set(key, session);
  return session;
}

/**
 * @param {Setup} setup
 * @returns {string} the name under which the key of a blank game is kept
 */
function blankName(setup) {
  return `blank.${JSON.stringify(setup)}`;
}

/**
 * Called when a blank game has been stored. A daily that another tab began comes back under that tab's key.
 * @param {Session} session
 * @param {Setup} setup
 */
function stored(session, setup) {
  keep(blankName(setup), undefined);
  sessions.set(session.game.key, session);
  if (choice("game") === session.key) makeCurrent(session);
}

/**
 * Makes a game the one that this tab comes back to.
 * @param {Session} session
 */
export function makeCurrent(session) {
  choose("game", session.game.key || session.key);
  keep("setup", session.game.key ? undefined : session.setup);
}

/**
 * Many games are shown at one address, so each entry of the browser's history says which was its own.
 * @param {Session} session
 */
export function noteInHistory({ game, key, setup }) {
  history.replaceState({ key: game.key || key, setup }, "");
}

/**
 * Makes the game that Back or Forward has come to the current one.
 * @param {{key: string, setup?: Setup}} entry
 */
export function returnTo({ key, setup }) {
  const isStillBlank = setup && kept(blankName(setup), "") === key;
  choose("game", key);
  keep("setup", isStillBlank ? setup : undefined);
}

/**
 * @param {string} key
 * @returns {Promise<Session>}
 */
export async function storedSession(key) {
  return sessionFor(key, await get(`games/${encodeURIComponent(key)}`));
}

/**
 * Opens a blank game, which is stored only with its first move; or the daily or challenge that was begun before.
 * @param {Setup} setup
 * @returns {Promise<Session>}
 */
export async function beginSession(setup) {
  /** @type {Game} */
  const game = await post("preview", setup);
  return game.key ? sessionFor(game.key, game) : sessionFor(keyFor(setup), game, setup);
}

/**
 * Stores a game at once. A puzzle's clues and a duel's own secret are in view from the start, so they can't be drawn again later.
 * @param {Setup} setup
 * @returns {Promise<Session>}
 */
async function dealSession(setup) {
  /** @type {Game} */
  const game = await post("games", { ...setup, key: keyFor(setup) });
  keep(blankName(setup), undefined);
  return sessionFor(game.key, game);
}

/**
 * @param {Setup} setup
 * @returns {string} the same key until the game is stored, so that a retry starts no second one
 */
function keyFor(setup) {
  const key = kept(blankName(setup), newKey());
  keep(blankName(setup), key);
  return key;
}

/** @returns {string} */
function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Promise<Session | undefined>} the game that this tab showed last */
export async function lastSession() {
  /** @type {Setup | undefined} */
  const setup = kept("setup", undefined);
  if (setup) return beginSession(setup);
  return choice("game") ? storedSession(choice("game")) : undefined;
}

/**
 * Shows a new game, unless its setup is refused.
 * @param {Setup} setup
 * @returns {Promise<void>}
 */
export async function start(setup) {
  const isDealt = setup.duel || (setup.puzzle && !setup.daily);
  makeCurrent(await (isDealt ? dealSession(setup) : beginSession(setup)));
  go("play");
}
