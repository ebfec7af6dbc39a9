// The way in: finding a room by its code, or making one.

import { mainGames } from "../core/sessions.js";
import { Card, Form, get, go, h, keptField, Offers, pair, post, Refusal, Sheet, t, textBox } from "../kit.js";
import { gameName, gameSelect } from "../parts/rules.js";
import { View as NoRooms } from "../views/norooms.js";

const mostVisited = 8;

/** The newest first. */
const visited = keptField("rooms.visited", /** @type {Pick<Room, "code" | "kind" | "game">[]} */ ([]));
const typedCode = keptField("room-code", "");
const chosenGame = keptField("rooms.game", mainGames[0]);
export const ownName = keptField("rooms.name", "");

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

/** @type {(code: string, room?: Maybe<Room>) => void} Without a room, the code is forgotten. */
export function noteVisit(code, room) {
  const others = visited.value.filter((other) => other.code !== code);
  const all = room ? [{ code, kind: room.kind, game: room.game }, ...others] : others;
  visited.set(all.slice(0, mostVisited));
}

/** @type {(name: Field<string>, placeholder?: string) => Children} */
export function nameBox(name, placeholder) {
  return textBox(t("web.room_name"), name, {
    autocomplete: "nickname",
    autocapitalize: "words",
    maxLength: 40,
    placeholder,
  });
}

async function find() {
  const typed = typedCode.value.replace(/^.*#room=(\w*).*/, "$1").replace(/[^\p{L}\p{N}]/gu, "");
  const { code } = await get(`rooms/${encodeURIComponent(typed || "-")}`);
  typedCode.forget();
  go(`room=${code}`);
}

/** @param {string} kind */
async function make(kind) {
  const name = ownName.value.trim() || t("web.room_host");
  const { code } = await post("rooms", { kind, game: chosenGame.value, name });
  go(`room=${code}`);
}

/** @param {{data: Venue | undefined}} props */
export function View({ data: venue }) {
  if (!venue) return h(NoRooms, {});
  const kinds = ["race", "duel"].map((kind) => ({
    name: t(`web.room_${kind}`),
    about: t(`web.room_about_${kind}`),
    begin: () => make(kind),
  }));
  const recent = visited.value.map(({ code, kind, game }) => ({
    name: code,
    about: t("web.room_title", { kind: t(`web.room_${kind}`), game: gameName(game) }),
    to: `room=${code}`,
  }));
  return h(Sheet, { title: t("web.menu_rooms") },
    h(Card, { title: t("web.room_join_one") },
      h(Form, { submit: find, class: "pair", label: t("web.room_join") },
        textBox(t("web.room_code"), typedCode, { required: true, maxLength: 500 }))),
    h(Card, { title: t("web.room_make") },
      pair(nameBox(ownName, t("web.room_host")), gameSelect(venue.games, chosenGame)),
      h(Offers, { offers: kinds })),
    recent.length > 0 && [h("h2", {}, t("web.room_recent")), h(Offers, { offers: recent })]);
}
