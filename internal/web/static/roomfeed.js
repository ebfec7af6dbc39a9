// A room as the server tells of it. docs/rooms.md describes each field.

import { get, noAnswer, Refusal, wording } from "./api.js";
import { send } from "./transport.js";

/**
 * @typedef {{seat: number, name: string, guesses: number, result: string, rank?: number, found: boolean, seconds: number,
 *   ready?: boolean, total: {wins: number, draws: number, score: number}}} Standing
 * @typedef {{code: string, kind: "race" | "duel", game: string, rules: Rules, round: number, over: boolean, keep_open?: boolean,
 *   seats: Standing[], seat?: number, host: boolean, removed?: boolean, key?: string, mine?: string, secret?: string,
 *   boards?: {seat: number, secret: string, turns: Turn[]}[], show: string,
 *   text: Record<"goal" | "secret" | "outcome" | "present" | "placed", string>}} Room
 */

const firstAnswerSeconds = 8;
const longestSilenceSeconds = 40;
const longestPauseSeconds = 4;

/** Keeps a room up to date. While its stream fails, it asks for the room every few seconds. */
export class Feed {
  /**
   * @param {Room} room
   * @param {() => void} changed
   */
  constructor(room, changed) {
    this.room = room;
    this.changed = changed;
    this.path = `rooms/${room.code}`;
    this.isLive = false;
    /** @type {Refusal | undefined} why the room can't be fetched */
    this.trouble = undefined;
    this.following = new AbortController();
    // A browser has only six connections to a server, and a sleeping phone's are dead anyway.
    this.wake = () => document.hidden ? this.stopFollowing() : this.follow();
  }

  /** @returns {boolean} */
  get isClosed() {
    return this.trouble?.status === 404;
  }

  start() {
    addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
    this.wake();
  }

  stop() {
    removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
    this.stopFollowing();
  }

  stopFollowing() {
    this.following.abort();
    this.isLive = false;
  }

  /**
   * Takes the answer to an action. A stream that goes on might be ahead of it, so that starts anew.
   * @param {Room} room
   */
  offer(room) {
    this.take(room);
    if (!this.following.signal.aborted) this.follow();
  }

  /** @param {Room} room */
  take(room) {
    this.room = room;
    this.trouble = undefined;
    this.changed();
  }

  /** @returns {Promise<void>} */
  async follow() {
    this.stopFollowing();
    this.following = new AbortController();
    const { signal } = this.following;
    for (let pause = 0.5; !signal.aborted; pause = Math.min(2 * pause, longestPauseSeconds)) {
      await this.listen(signal).catch(() => {}); // asking for the room tells why
      if (signal.aborted) return;
      if (this.isLive) pause = 0.5;
      this.isLive = false;
      await this.ask(signal);
      if (this.isClosed) return this.stop();
      // At random, so that a class does not come back all at once.
      await new Promise((resolve) => setTimeout(resolve, pause * (500 + 500 * Math.random())));
    }
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async ask(signal) {
    const answer = await get(this.path, { seconds: firstAnswerSeconds }).catch((/** @type {unknown} */ error) => error);
    if (signal.aborted) return;
    if (!(answer instanceof Error)) return this.take(/** @type {Room} */ (answer));
    this.trouble = answer instanceof Refusal ? answer : noAnswer();
    this.changed();
  }

  /**
   * Reads events until the stream ends or falls silent. EventSource would hide the server's signs of life.
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async listen(signal) {
    const stream = new AbortController();
    const cut = () => stream.abort();
    signal.addEventListener("abort", cut);
    let silence = setTimeout(cut, firstAnswerSeconds * 1000);
    try {
      const query = new URLSearchParams(wording());
      const response = await send({ method: "GET", path: `${this.path}/events?${query}`, signal: stream.signal });
      if (!response.ok || !response.body) return;
      const reader = response.body.getReader();
      const decoder = new TextDecoder();
      let unfinished = "";
      for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
        clearTimeout(silence);
        silence = setTimeout(cut, longestSilenceSeconds * 1000);
        const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
        unfinished = events.pop() ?? "";
        events.forEach((event) => this.hear(event));
      }
    } finally {
      clearTimeout(silence);
      signal.removeEventListener("abort", cut);
      cut();
    }
  }

  /** @param {string} event */
  hear(event) {
    const data = event.split("\n").find((field) => field.startsWith("data: "));
    if (!data) return;
    this.isLive = true;
    /** @type {Room} */
    const news = JSON.parse(data.slice("data: ".length));
    if (!event.startsWith("event: seats")) return this.take(news);
    const seats = this.room.seats.map((old) => news.seats.find(({ seat }) => seat === old.seat) ?? old);
    this.take({ ...this.room, seats });
  }
}
