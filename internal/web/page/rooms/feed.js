// Keeps a room up to date: from its stream, and while that fails or is held up by a proxy, by asking for it.

import { catalogue, get, post, redraw, wording } from "../kit.js";

/** The server sends something each second. */
const longestSilenceMilliseconds = 1500;
const askingMilliseconds = 1200;
const asksBetweenStreams = 10;

export class Feed {
  /**
   * @param {Room} room
   * @param {Venue} venue
   */
  constructor(room, venue) {
    this.room = room;
    this.venue = venue;
    this.path = `rooms/${room.code}`;
    /** @type {import("../kit.js").Refusal | undefined} why the room can't be fetched */
    this.trouble = undefined;
    /** A stream that goes on might be behind the answer to an act, so each starts a new one. */
    this.acts = 0;
  }

  /** @param {string} route of something to do in the room */
  async act(route, body = {}) {
    this.take(await post(`${this.path}/${route}`, body));
    this.acts += 1;
  }

  /** @param {Room} room */
  take(room) {
    this.room = room;
    this.trouble = undefined;
    redraw();
  }

  /** A browser has only six connections to a server. But a host who has switched to their slides is still there. */
  get isResting() {
    return (document.hidden && !this.room.host) || this.trouble?.status === 404;
  }

  /** @param {AbortSignal} signal ends it */
  async follow(signal) {
    const goesOn = () => !signal.aborted && !this.isResting;
    while (goesOn()) {
      await this.listen(signal);
      for (let left = asksBetweenStreams; left > 0 && goesOn(); left--) {
        const pause = left > 1 && new Promise((resolve) => setTimeout(resolve, askingMilliseconds));
        await Promise.all([this.ask(signal), pause]);
      }
    }
  }

  /** @param {AbortSignal} signal ends it, as does a stream that fails or falls silent */
  async listen(signal) {
    const query = new URLSearchParams({ ...wording(), lang: catalogue.language });
    const stream = new EventSource(`api/${this.path}/events?${query}`);
    await new Promise((end) => {
      let silence = setTimeout(end, longestSilenceMilliseconds);
      /** @param {MessageEvent} event */
      const hear = ({ type, data }) => {
        clearTimeout(silence);
        silence = setTimeout(end, this.isResting ? 0 : longestSilenceMilliseconds);
        if (type === "message") this.take(JSON.parse(data));
        if (type === "seats") this.takeSeats(JSON.parse(data).seats);
      };
      ["message", "seats", "pulse"].forEach((type) => stream.addEventListener(type, hear));
      stream.onerror = end;
      signal.onabort = end;
    });
    stream.close();
  }

  /** @param {Standing[]} changed */
  takeSeats(changed) {
    const seats = this.room.seats.map((old) => changed.find(({ seat }) => seat === old.seat) ?? old);
    this.take({ ...this.room, seats });
  }

  /** @param {AbortSignal} signal after which the answer is not wanted */
  ask(signal) {
    return get(this.path, { seconds: 8 }).then((room) => signal.aborted || this.take(room), (error) => {
      if (!signal.aborted) this.trouble = error;
      redraw();
    });
  }
}
