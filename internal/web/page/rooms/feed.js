// A room as the server tells of it. docs/http.md describes each field.

import { get, post, wording } from "../core/api.js";
import { News, woken } from "../core/news.js";
import { catalogue } from "../core/words.js";

/**
 * @typedef {{page: string, games: Offer[]}} Venue the address at which friends find this page, and what can be played
 * @typedef {{seat: number, name: string, guesses: number, result: string, rank?: number, found: boolean, seconds: number,
 *   ready?: boolean, total: {wins: number, draws: number, score: number}}} Standing
 * @typedef {Standing & {secret: string, turns: Turn[]}} Placing
 * @typedef {{code: string, kind: "race" | "duel", game: string, rules: Rules, next: {game: string, rules: Rules},
 *   round: number, over: boolean, keep_open?: boolean, puzzle?: boolean, full?: boolean,
 *   seats: Standing[], host_seat: number, host_away?: boolean, barred?: Standing[],
 *   seat?: number, host: boolean, removed?: boolean, key?: string, mine?: string, secret?: string, boards?: Placing[],
 *   look: Look, text: Record<"title" | "goal" | "outcome" | "next" | "secret", string>}} Room
 */

/** The server sends something each second. */
const longestSilenceMilliseconds = 1500;
const askingMilliseconds = 1200;
const asksBetweenStreams = 10;

/** Keeps a room up to date: from its stream, and while that fails or is held up by a proxy, by asking for it. */
export class Feed extends News {
  /**
   * @param {Room} room
   * @param {Venue} venue
   */
  constructor(room, { page, games }) {
    super();
    this.room = room;
    this.page = page;
    this.games = games;
    this.path = `rooms/${room.code}`;
    /** @type {import("../core/api.js").Refusal | undefined} why the room can't be fetched */
    this.trouble = undefined;
    this.isWanted = false;
    /** Ends the stream or the asking that goes on. */
    this.hush = () => {};
  }

  /** @returns {() => void} stops following */
  start() {
    this.isWanted = true;
    this.follow();
    const stop = woken.listen(() => this.follow());
    return () => {
      stop();
      this.isWanted = false;
      this.hush();
    };
  }

  /**
   * Does something in the room. A stream that goes on might be behind the answer, so that starts anew.
   * @param {string} route
   */
  async act(route, body = {}) {
    this.take(await post(`${this.path}/${route}`, body));
    this.follow();
  }

  /** @param {Room} room */
  take(room) {
    this.room = room;
    this.trouble = undefined;
    this.tell();
  }

  /** A browser has only six connections to a server. But a host who has switched to their slides is still there. */
  get isResting() {
    return !this.isWanted || (document.hidden && !this.room.host);
  }

  follow() {
    this.hush();
    if (this.isResting) return;
    const query = new URLSearchParams({ ...wording(), lang: catalogue.language });
    const stream = new EventSource(`api/${this.path}/events?${query}`);
    const giveUp = () => this.ask(asksBetweenStreams);
    let silence = setTimeout(giveUp, longestSilenceMilliseconds);
    /** @type {(type: string, heard: (data: string) => void) => void} */
    const on = (type, heard) => stream.addEventListener(type, ({ data }) => {
      clearTimeout(silence);
      silence = setTimeout(giveUp, longestSilenceMilliseconds);
      heard(data);
      if (this.isResting) this.hush();
    });
    on("message", (data) => this.take(JSON.parse(data)));
    on("seats", (data) => this.takeSeats(JSON.parse(data).seats));
    on("pulse", () => {});
    stream.onerror = giveUp;
    this.hush = () => {
      clearTimeout(silence);
      stream.close();
    };
  }

  /** @param {Standing[]} changed */
  takeSeats(changed) {
    this.take({ ...this.room, seats: this.room.seats.map((old) => changed.find(({ seat }) => seat === old.seat) ?? old) });
  }

  /** @param {number} times before the stream is tried again */
  async ask(times) {
    this.hush();
    const abort = new AbortController();
    let isHushed = false;
    this.hush = () => {
      isHushed = true;
      abort.abort();
    };
    const pause = new Promise((resolve) => setTimeout(resolve, askingMilliseconds));
    await get(this.path, { abort, seconds: 8 }).then((room) => isHushed || this.take(/** @type {Room} */ (room)), (error) => {
      if (isHushed) return;
      this.trouble = error;
      this.tell();
    });
    if (times > 1 || this.trouble) await pause;
    if (isHushed || this.isResting || this.trouble?.status === 404) return;
    if (times > 1) this.ask(times - 1);
    else this.follow();
  }
}
