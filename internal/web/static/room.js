// Chooses what to show of a room, as its round moves on.

import { get } from "./api.js";
import { closeDialog } from "./dialog.js";
import { announce, fill, h, Notice } from "./dom.js";
import { RoomBoard } from "./roomboard.js";
import { Feed } from "./roomfeed.js";
import { Forms } from "./roomforms.js";
import { noteVisit, withRooms } from "./rooms.js";
import { closedSheet, joinSheet, projectorSheet, seatSheet } from "./roomsheet.js";
import { storedSession } from "./sessions.js";
import { viewChanged } from "./taps.js";
import { t } from "./words.js";

/** @typedef {import("./roomsheet.js").Part} Part */

const retryMilliseconds = 2000;

/**
 * @param {import("./route.js").Route} route
 * @returns {Promise<View>}
 */
export function roomView({ argument, options }) {
  // Chat apps take the punctuation after a link for a part of it.
  const code = argument.match(/^[a-z0-9]+/i)?.[0] ?? "-";
  return withRooms(async (page) => {
    const room = await get(`rooms/${code}`).catch((error) => {
      if (error.status === 404) noteVisit(code);
      throw error;
    });
    return new RoomScreen(room, page, options.has("projector"));
  });
}

class RoomScreen {
  /**
   * @param {import("./roomfeed.js").Room} room
   * @param {string} page the address at which friends find this page
   * @param {boolean} projected
   */
  constructor(room, page, projected) {
    this.feed = new Feed(room, () => this.draw());
    this.forms = new Forms(this.feed, page);
    this.projected = projected;
    this.warning = new Notice();
    this.element = h("section", { class: "room" }, this.warning.element);
    /** @type {Part | undefined} */
    this.part = undefined;
    /** The stage that is on show or on its way, and empty once the view is left. */
    this.wanted = "";
    /** The round in which the player has left the board to look around. */
    this.asideIn = 0;
    this.retrying = 0;
  }

  entered() {
    this.feed.start();
    this.draw();
  }

  left() {
    this.feed.stop();
    this.feed.changed = () => {};
    this.wanted = "";
    clearTimeout(this.retrying);
    this.part?.left?.();
  }

  /** @param {KeyboardEvent} event */
  keydown(event) {
    this.part?.keydown?.(event);
  }

  /** @returns {boolean} */
  get isGuessing() {
    const { seats, seat, round } = this.feed.room;
    return this.asideIn !== round && seats.some((standing) => standing.seat === seat && standing.result === "playing");
  }

  /** @returns {string} which changes whenever the part on show has to be made anew */
  get stage() {
    const { round, over, seat, seats, removed } = this.feed.room;
    const own = !this.projected && [this.isGuessing, seats.find((standing) => standing.seat === seat)?.result, removed];
    return JSON.stringify([this.feed.isClosed, round, over, seat, own]);
  }

  draw() {
    const { room, trouble } = this.feed;
    const reason = trouble?.status === 0 ? t("web.room_offline") : trouble?.message;
    const warning = this.feed.isClosed ? "" : reason ?? "";
    if (warning !== this.warning.element.textContent) this.warning.say(warning);
    this.forms.follow();
    if (this.stage === this.wanted) this.part?.follow(room);
    else this.show(this.stage);
  }

  /**
   * @param {string} stage
   * @returns {Promise<void>}
   */
  async show(stage) {
    this.wanted = stage;
    const part = await this.makePart().catch((error) => this.warning.fail(error));
    if (stage !== this.wanted) return;
    if (!part) {
      this.retrying = setTimeout(() => this.show(this.stage), retryMilliseconds);
      return;
    }
    closeDialog();
    this.part?.left?.();
    this.part = part;
    fill(this.element, this.warning.element, part.element);
    this.element.parentElement?.scrollTo(0, 0);
    part.element.querySelector("h1")?.focus({ preventScroll: true });
    part.entered?.();
    this.draw();
    viewChanged();
    if (this.feed.room.over) announce(this.feed.room.text.outcome);
  }

  /** @returns {Promise<Part>} */
  async makePart() {
    const { room, trouble } = this.feed;
    if (trouble && this.feed.isClosed) return closedSheet(trouble.message);
    if (this.projected) return projectorSheet(room, this.forms);
    noteVisit(room.code, room.seat ? room : undefined);
    if (room.removed) return closedSheet(t("web.room_removed"));
    if (!room.seat) return joinSheet(room, this.forms);
    const session = room.key && !room.over ? await storedSession(room.key) : undefined;
    if (session?.game.result === "playing" && this.isGuessing) {
      return new RoomBoard(session, room, () => this.lookAround(room.round));
    }
    await session?.sending;
    return seatSheet(room, this.forms, session?.game, () => this.lookAround(0));
  }

  /** @param {number} round 0 goes back to the board */
  lookAround(round) {
    this.asideIn = round;
    this.draw();
  }
}
