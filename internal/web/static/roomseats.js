// How the players of a room stand: live, and once the round is over.

import { button, card, fill, h } from "./dom.js";
import { hasColours, turnRow } from "./tiles.js";
import { t } from "./words.js";

/**
 * @typedef {import("./roomfeed.js").Room} Room
 * @typedef {import("./roomfeed.js").Standing} Standing
 */

/**
 * @param {Room} room
 * @returns {Standing[]} those with a rank first
 */
export function ranked({ seats }) {
  const unranked = seats.length + 1;
  return [...seats].sort((a, b) => (a.rank ?? unranked) - (b.rank ?? unranked));
}

/**
 * @param {Standing} standing
 * @returns {boolean} whether the seat has a game in this round
 */
export function takesPart({ result }) {
  return !["watching", "waiting"].includes(result);
}

/**
 * @param {Room} room
 * @returns {string}
 */
export function headcount({ seats, round, over }) {
  const players = seats.filter(takesPart);
  if (round === 0 || over || players.length === 0) return t("web.room_players", { n: seats.length });
  return t("web.room_finished", { n: players.filter(({ result }) => result !== "playing").length, of: players.length });
}

/**
 * @param {Standing} standing
 * @returns {string}
 */
function progress({ result, guesses: n, found, seconds, ready }) {
  if (ready) return t("web.room_ready");
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (found) return t("web.room_found", { n, time });
  if (result === "lost" || result === "drawn") return t("web.room_missed");
  if (result === "watching") return t("web.room_watching");
  return result === "waiting" ? "" : t("web.room_guesses", { n });
}

/** The list of seats. It keeps its rows, so that news takes no button from under a finger. */
export class Seats {
  /** @param {(standing: Standing) => void} [remove] for the host */
  constructor(remove) {
    this.remove = remove;
    this.heading = h("h2");
    this.list = h("ol", { class: remove ? "seats removable" : "seats" });
    this.element = h("div", { class: "card stack standings" }, this.heading, this.list);
    /** @type {Map<number, HTMLElement>} */
    this.rows = new Map();
  }

  /** @param {Room} room */
  draw(room) {
    this.heading.textContent = headcount(room);
    const longest = room.rules.tries || Math.max(10, ...room.seats.map(({ guesses }) => guesses));
    const rows = ranked(room).map((standing) => {
      const row = this.rowOf(standing);
      row.className = standing.found ? "found" : standing.result;
      row.style.setProperty("--share", String(standing.guesses / longest));
      fill(row.children[0],
        h("b", { class: "rank" }, String(standing.rank ?? "")),
        h("bdi", {}, standing.name),
        standing.seat === room.seat && h("span", { class: "badge" }, t("web.room_you")),
        h("span", { class: "progress" }, progress(standing)));
      return row;
    });
    const isInOrder = rows.length === this.list.children.length && rows.every((row, i) => row === this.list.children[i]);
    if (!isInOrder) fill(this.list, ...rows);
  }

  /**
   * @param {Standing} standing
   * @returns {HTMLElement}
   */
  rowOf(standing) {
    const { remove } = this;
    const isGuest = standing.seat > 1;
    const row = this.rows.get(standing.seat) ?? h("li", {}, h("div"), remove && isGuest &&
      button("✕", () => remove(standing), { class: "bare", "aria-label": t("web.room_remove", { name: standing.name }) }));
    this.rows.set(standing.seat, row);
    return row;
  }
}

/**
 * @param {Room} room
 * @param {Turn[]} turns
 * @returns {HTMLElement}
 */
export function turnList({ game, rules, show, text }, turns) {
  const items = turns.map((turn, i) => h("li", { class: "turn" }, ...turnRow(turn, i + 1, { show, labels: text })));
  return h("ol", { class: hasColours(game, rules.alphabet) && "coloured" }, ...items);
}

/**
 * @param {Room} room whose round is over
 * @returns {HTMLElement[]}
 */
export function boardCards(room) {
  const cards = ranked(room).flatMap(({ seat, name }) => {
    const board = room.boards?.find((other) => other.seat === seat);
    if (!board || (board.turns.length === 0 && room.kind === "race")) return [];
    const sought = room.kind === "duel" && h("small", {}, t("web.room_sought", { secret: board.secret }));
    return [h("div", { class: "card" }, h("h3", {}, h("bdi", {}, name), sought), turnList(room, board.turns))];
  });
  return cards.length > 0 ? [h("h2", {}, t("web.room_boards")), h("div", { class: "boards" }, ...cards)] : [];
}

/**
 * @param {Room} room
 * @returns {HTMLElement}
 */
export function totals({ kind, seats }) {
  /** @type {(keyof Standing["total"])[]} */
  const columns = ["wins", kind === "duel" ? "draws" : "score"];
  const rows = seats.filter((standing) => takesPart(standing) || standing.total.score > 0)
    .sort(({ total: a }, { total: b }) => b.wins - a.wins || b.score - a.score)
    .map(({ name, total }) => h("tr", {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      ...columns.map((column) => h("td", {}, String(total[column])))));
  const heads = ["player", ...columns].map((column) => h("th", { scope: "col" }, t(`web.room_${column}`)));
  return card(t("web.room_totals"),
    h("table", { class: "totals" }, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows)));
}
