// The way in: finding a room by its code, or making one.

import { h } from "preact";
import { get, post, Refusal } from "../core/api.js";
import { go } from "../core/route.js";
import { keep, kept } from "../core/storage.js";
import { t } from "../core/words.js";
import { Form, TextField } from "../parts/fields.js";
import { useAttempt, useKept } from "../parts/hooks.js";
import { GameField } from "../parts/rules.js";
import { Card, Notice, Offers, Sheet } from "../parts/sheet.js";
import { View as NoRooms } from "../views/norooms.js";

/**
 * @typedef {import("./feed.js").Room} Room
 * @typedef {import("./feed.js").Venue} Venue
 * @typedef {Pick<Room, "code" | "kind" | "game">} Visited
 */

const mostVisited = 8;

/** @returns {Promise<Venue | undefined>} if the server has rooms */
export async function load() {
  try {
    /** @type {[{network?: string}, Overview]} */
    const [{ network = location.origin }, { games }] = await Promise.all([get("rooms"), get("overview")]);
    return { page: `${network}${location.pathname}`, games };
  } catch (error) {
    if (error instanceof Refusal && [403, 404].includes(error.status)) return undefined;
    throw error;
  }
}

/** @returns {Visited[]} the newest first */
const visited = () => kept("rooms.visited", []);

/**
 * @param {string} code
 * @param {Visited} [room] unless it is to be forgotten
 */
export function noteVisit(code, room) {
  const others = visited().filter((other) => other.code !== code);
  const all = room ? [{ code, kind: room.kind, game: room.game }, ...others] : others;
  keep("rooms.visited", all.slice(0, mostVisited));
}

/** @param {{value: string, set: (name: string) => void, placeholder?: string}} props */
export function NameField({ value, set, placeholder }) {
  const input = /** @type {const} */ ({ autocomplete: "nickname", autocapitalize: "words", maxLength: 40, placeholder });
  return h(TextField, { label: t("web.room_name"), value, set, input });
}

/** @param {{data: Venue | undefined}} props */
export function View({ data: venue }) {
  if (!venue) return h(NoRooms, {});
  const links = visited().map(({ code, kind, game }) => h("li", {}, h("a", { href: `#room=${code}` },
    h("b", {}, code),
    h("small", {}, t("web.room_title", { kind: t(`web.room_${kind}`), game: t(`game.${game}`) })))));
  return h(Sheet, { title: t("web.menu_rooms") },
    h(Card, { title: t("web.room_join_one") }, h(Finding, {})),
    h(Making, { games: venue.games }),
    links.length > 0 && [h("h2", {}, t("web.room_recent")), h("ul", { class: "offers" }, links)]);
}

function Finding() {
  const [typed, setTyped] = useKept("room-code", "");
  const attempt = useAttempt();
  const find = async () => {
    const code = typed.replace(/^.*#room=(\w*).*/, "$1").replace(/[^\p{L}\p{N}]/gu, "");
    /** @type {Room} */
    const room = await get(`rooms/${encodeURIComponent(code || "-")}`);
    setTyped(undefined);
    go(`room=${room.code}`);
  };
  return h(Form, { submit: () => typed.trim() && attempt.run(find) },
    h("div", { class: "pair" },
      h(TextField, { label: t("web.room_code"), value: typed, set: setTyped, input: { maxLength: 500 } }),
      h("button", { class: "primary" }, t("web.room_join"))),
    h(Notice, attempt));
}

/** @param {{games: Offer[]}} props */
function Making({ games }) {
  const [name, setName] = useKept("rooms.name", "");
  const [game, setGame] = useKept("rooms.game", games[0].name);
  const offers = ["race", "duel"].map((kind) => ({
    name: t(`web.room_${kind}`),
    about: t(`web.room_about_${kind}`),
    async begin() {
      /** @type {Room} */
      const room = await post("rooms", { kind, game, name: name.trim() || t("web.room_host") });
      go(`room=${room.code}`);
    },
  }));
  return h(Card, { title: t("web.room_make") },
    h("div", { class: "pair" },
      h(NameField, { value: name, set: setName, placeholder: t("web.room_host") }),
      h(GameField, { games, value: { game }, set: (setup) => setGame(setup.game) })),
    h(Offers, { offers }));
}
