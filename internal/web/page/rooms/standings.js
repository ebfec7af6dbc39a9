// How the players of a room stand: live, and once the round is over.

import { Card, h, stack, t } from "../kit.js";
import { Turns } from "../parts/tiles.js";

/** @param {Standing} standing */
const order = ({ rank, result }) => rank ?? (result === "watching" ? 1001 : 1000);

/** @type {<Item extends Standing>(standings: Item[]) => Item[]} those with a rank first, and a watcher last */
export const ranked = (standings) => [...standings].sort((a, b) => order(a) - order(b));

/** @param {Room} room */
export const ownStanding = ({ seats, seat }) => seats.find((standing) => standing.seat === seat);

/** @param {Standing} standing of a seat that may have no game in this round */
export const takesPart = ({ result }) => !["watching", "waiting"].includes(result);

/** @param {Standing} standing in the fewest characters */
export const tally = ({ guesses, found, result }) => `${guesses}${found ? " ✓" : result === "lost" ? " ✕" : ""}`;

/** @param {Room} room */
export const rulesOf = ({ kind, puzzle }) => t(`web.room_rules_${puzzle ? "puzzle" : kind}`);

/** @param {Room} room */
export function titleOf({ kind, round, text }) {
  const stage = round > 0 ? t("web.room_round", { n: round }) : t(`web.room_${kind}`);
  return t("web.room_title", { kind: stage, game: text.title });
}

/**
 * Says who won a round, and what the viewer's seat sought.
 * @type {(room: Room, viewer?: number) => string}
 */
export function outcome({ text, secret, boards }, viewer) {
  const own = boards?.find(({ seat }) => seat === viewer);
  const verdict = own?.rank === 1 && own.result === "won" ? t("web.room_you_won") : text.outcome;
  const sought = secret ?? own?.secret;
  return sought ? t("web.room_secret_was", { verdict, secret: sought }) : verdict;
}

/** @param {Room} room */
export function headcount({ seats, round, over }) {
  const players = seats.filter(takesPart);
  if (round === 0) return t("web.room_present", { n: seats.length });
  const watchers = seats.filter(({ result }) => result === "watching");
  if (over || players.length === 0) return t("web.room_players", { n: seats.length - watchers.length });
  return t("web.room_finished", { n: players.filter(({ result }) => result !== "playing").length, of: players.length });
}

/** @type {(room: Room, standing: Standing) => string} */
export function progressOf({ puzzle, over }, { result, guesses, found, seconds, ready }) {
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (ready) return t("web.room_ready");
  if (found) return puzzle ? t("web.room_solved", { n: guesses - 1, time }) : t("web.room_found", { n: guesses, time });
  if (result === "lost") return t("web.room_missed");
  if (result === "watching") return t("web.room_watching");
  if (result === "waiting") return "";
  return t(puzzle && !over ? "web.room_wrong" : "web.room_guesses", { n: guesses });
}

/**
 * The seats, each with a bar for its guesses.
 * @param {{room: Room, brief?: boolean, beside?: (standing: Standing) => Children}} props brief leaves the width to the names
 */
export function Seats({ room, brief, beside }) {
  const longest = room.rules.tries || Math.max(10, ...room.seats.map(({ guesses }) => guesses));
  const rows = ranked(room.seats).map((standing) => {
    const { seat, name, rank, found, result, guesses } = standing;
    const isHost = seat === room.host_seat && name !== t("web.room_host"); // a host with no name is called that
    return h("li", { key: seat, class: "spread" },
      h("div", { class: `cluster ${found ? "found" : result}`, style: { "--share": guesses / longest } },
        rank && h("b", { class: "rank" }, rank),
        h("bdi", {}, name),
        !brief && seat === room.seat && h("span", { class: "badge" }, t("web.room_you")),
        !brief && isHost && h("span", { class: "badge" }, t("web.room_host")),
        h("span", { class: "standing" }, brief && takesPart(standing) ? tally(standing) : progressOf(room, standing))),
      beside?.(standing));
  });
  return h(Card, { title: headcount(room), class: "standings" }, h("ol", { class: "seats" }, rows));
}

/** @param {{room: Room}} props */
export function Totals({ room: { kind, seats } }) {
  const columns = /** @type {const} */ (["wins", kind === "duel" ? "draws" : "score"]);
  const rows = seats.filter((standing) => takesPart(standing) || standing.total.score > 0)
    .sort(({ total: a }, { total: b }) => b.wins - a.wins || b.score - a.score)
    .map(({ name, total }) => h("tr", {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      columns.map((column) => h("td", {}, total[column]))));
  const heads = ["player", ...columns].map((column) => h("th", { scope: "col" }, t(`web.room_${column}`)));
  return h(Card, { title: t("web.room_totals") },
    h("table", { class: "totals" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)));
}

/** @param {{room: Room}} props whose round is over */
export function Boards({ room: { boards = [], puzzle, kind, look } }) {
  const cards = ranked(boards).filter(({ turns }) => turns.length > 0).map(({ name, secret, turns }) =>
    h("div", { class: "card" },
      h("h3", { class: "spread" },
        h("bdi", {}, name),
        kind === "duel" && h("small", {}, t("web.room_sought", { secret }))),
      h(Turns, { turns, look })));
  return cards.length > 0 && !puzzle && stack(
    h("h2", {}, t("web.room_boards")),
    h("div", { class: "boards grid" }, cards));
}
