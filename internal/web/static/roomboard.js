import { Board } from "./board.js";
import { announce, button, fill, h } from "./dom.js";
import { headcount, ranked, takesPart } from "./roomseats.js";
import { t } from "./words.js";

/**
 * @typedef {import("./roomfeed.js").Room} Room
 * @typedef {import("./roomfeed.js").Standing} Standing
 */

const mostBadges = 8;

/**
 * @param {Standing} standing
 * @returns {HTMLElement}
 */
function badge({ name, guesses, found, result }) {
  const lost = result === "lost" ? " ✕" : "";
  return h("span", { class: found ? "badge won" : "badge" },
    h("bdi", {}, name),
    h("b", {}, `${guesses}${found ? " ✓" : lost}`));
}

/**
 * @param {Room} room
 * @returns {string}
 */
export function rulesOf({ kind }) {
  return t(`web.room_rules_${kind}`);
}

/** A player's own game in a round: it has no coach, and a line on how far the others are. */
export class RoomBoard extends Board {
  /**
   * @param {import("./session.js").Session} session
   * @param {Room} room
   * @param {() => void} leave shows the rest of the room
   */
  constructor(session, room, leave) {
    super(session);
    this.room = room;
    this.leave = leave;
    this.others = h("p", { class: "others" });
    this.heading.append(this.others);
  }

  /** @returns {HTMLElement} */
  tools() {
    return h("div", { class: "tools" },
      this.notesButton,
      button(t("web.room_show"), () => this.leave()),
      this.giveUpButton(t("web.room_giveup_means")));
  }

  /** @returns {string[]} */
  rulesText() {
    return [rulesOf(this.room), ...super.rulesText()];
  }

  drawEnding() {
    this.leave();
  }

  /** @param {Room} room */
  follow(room) {
    this.room = room;
    const own = room.seats.find(({ seat }) => seat === room.seat);
    const others = ranked(room).filter((other) => other !== own && takesPart(other));
    const playedElsewhere = own && own.guesses > this.session.game.turns.length && !this.session.sending;
    if (playedElsewhere) this.session.catchUp();
    if (room.kind === "duel" && own && others.length > 0) return this.drawRival(own, others[0]);
    const finders = others.filter(({ found }) => found);
    const seekers = others.filter(({ found }) => !found).sort((a, b) => b.guesses - a.guesses);
    fill(this.others, h("span", {}, headcount(room)), ...[...finders, ...seekers].slice(0, mostBadges).map(badge));
  }

  /**
   * @param {Standing} own
   * @param {Standing} rival
   */
  drawRival(own, { name, guesses: n, found }) {
    const mustWait = own.guesses > n;
    let text = found ? t("web.room_last_chance", { name }) : t("web.room_your_turn", { name, n });
    if (mustWait) text = t("web.room_wait_rival", { name });
    if (text === this.others.textContent) return;
    const hadToWait = this.others.classList.contains("wait");
    if (found || (hadToWait && !mustWait)) announce(text);
    this.others.textContent = text;
    this.others.className = mustWait ? "others rival wait" : "others rival";
    if (mustWait || this.session.problem?.code !== "rivals_turn") return;
    this.session.problem = undefined;
    this.draw();
  }
}
