// The way in: making a room, or finding one by its code.

import { get, post, Refusal } from "./api.js";
import { card, h, Notice, sheet } from "./dom.js";
import { codeInput, field, form, gameSelect, remembered } from "./forms.js";
import { noRoomsView } from "./norooms.js";
import { offerList } from "./offers.js";
import { go } from "./route.js";
import { keep, kept } from "./storage.js";
import { t } from "./words.js";

/**
 * @typedef {import("./roomfeed.js").Room} Room
 * @typedef {Pick<Room, "code" | "kind" | "game">} Visited
 */

/** @type {Promise<unknown> | undefined} */
let styled;

/** @returns {Promise<unknown>} */
function loadStyles() {
  styled ??= new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href: "room.css" });
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => reject(new TypeError(link.href)));
    document.head.append(link);
  });
  return styled;
}

/**
 * Shows a view if the server has rooms, and else says how to get them.
 * @param {(page: string) => Promise<View>} view is given the address at which friends find this page
 * @returns {Promise<View>}
 */
export async function withRooms(view) {
  const asking = get("rooms").catch((error) => {
    if (error instanceof Refusal && [403, 404].includes(error.status)) return undefined;
    throw error;
  });
  /** @type {[{network?: string} | undefined, unknown]} */
  const [entrance] = await Promise.all([asking, loadStyles()]);
  return entrance ? view(`${entrance.network ?? location.origin}${location.pathname}`) : noRoomsView();
}

/**
 * @param {Visited} room
 * @returns {string}
 */
export function titleOf({ kind, game }) {
  return t("web.room_title", { kind: t(`web.room_${kind}`), game: t(`game.${game}`) });
}

/** @returns {Visited[]} the newest first */
function visited() {
  return kept("rooms.visited", []);
}

/**
 * @param {string} code
 * @param {Visited} [room] unless it is to be forgotten
 */
export function noteVisit(code, room) {
  const mostListed = 8;
  const others = visited().filter((other) => other.code !== code);
  const all = room ? [{ code, kind: room.kind, game: room.game }, ...others] : others;
  keep("rooms.visited", all.slice(0, mostListed));
}

/** @returns {HTMLInputElement} */
export function nameInput() {
  return remembered("rooms.name", h("input", { autocomplete: "nickname", maxlength: 40 }));
}

/** @returns {Promise<View>} */
export function roomsView() {
  return withRooms(async () => {
    /** @type {Overview} */
    const { games } = await get("overview");
    const links = visited().map((room) =>
      h("li", {}, h("a", { href: `#room=${room.code}` }, h("b", {}, room.code), titleOf(room))));
    return {
      element: sheet(t("web.menu_rooms"),
        card(t("web.room_join_one"), codeForm()),
        card(t("web.room_make"), ...makingForm(games)),
        links.length > 0 && h("h2", {}, t("web.room_recent")),
        h("ul", { class: "card list" }, ...links)),
    };
  });
}

/**
 * @param {Offer[]} games
 * @returns {HTMLElement[]}
 */
function makingForm(games) {
  const name = nameInput();
  name.placeholder = t("web.room_host");
  const game = remembered("rooms.game", gameSelect(games));
  /** @type {(kind: string) => Promise<void>} */
  const make = async (kind) => {
    /** @type {Room} */
    const room = await post("rooms", { kind, game: game.value, name: name.value.trim() || name.placeholder });
    go(`room=${room.code}`);
  };
  const kinds = ["race", "duel"].map((kind) => ({
    name: t(`web.room_${kind}`),
    about: t(`web.room_about_${kind}`),
    begin: () => make(kind),
  }));
  return [h("div", { class: "pair" }, field(t("web.room_name"), name), field(t("web.game"), game)), offerList(kinds)];
}

/** @returns {HTMLElement} */
function codeForm() {
  const code = codeInput({ maxlength: 500 });
  const trouble = new Notice();
  const find = async () => {
    const typed = code.value.replace(/^.*#room=/, "").replace(/[^\p{L}\p{N}]/gu, "");
    if (!typed) return code.focus();
    /** @type {Room} */
    const room = await get(`rooms/${encodeURIComponent(typed)}`);
    go(`room=${room.code}`);
  };
  return form("stack", () => trouble.attempt(find),
    h("div", { class: "pair" }, field(t("web.room_code"), code), h("button", { class: "primary" }, t("web.room_join"))),
    trouble.element);
}
