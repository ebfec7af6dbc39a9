// A player's own board in a round, with a line on how far the others are.

import { h } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/board.js";
import { t } from "../core/words.js";
import { announce } from "../parts/announcer.js";
import { button } from "../parts/sheet.js";
import { headcount, ownStanding, ranked, rulesOf, takesPart, tally } from "./standings.js";

/** @typedef {{room: import("./feed.js").Room, session: import("../core/session.js").Session}} Props */

const mostBadges = 8;

/** @param {Props & {lookAround: () => void}} props */
export function Playing({ room, session, lookAround }) {
  return h(Board, {
    session,
    banner: room.kind === "duel" ? h(Rival, { room, session }) : h(Others, { room }),
    tools: button(t("web.room_show"), lookAround),
    terms: { rules: rulesOf(room), giveUp: t("web.room_giveup_means") },
  });
}

/** @param {Pick<Props, "room">} props */
function Others({ room }) {
  const others = ranked(room.seats).filter((other) => other.seat !== room.seat && takesPart(other));
  const seekers = others.filter(({ found }) => !found).sort((a, b) => b.guesses - a.guesses);
  const badges = [...others.filter(({ found }) => found), ...seekers].slice(0, mostBadges).map((other) =>
    h("span", { class: other.found ? "badge won" : "badge" }, h("bdi", {}, other.name), h("b", {}, tally(other))));
  return h("p", { class: "others" }, h("span", {}, headcount(room)), badges);
}

/** @param {Props} props */
function Rival({ room, session }) {
  const rival = room.seats.find((other) => other.seat !== room.seat && takesPart(other));
  // A rival who has left while the duel goes on has no guess left to wait for.
  const mustWait = rival !== undefined && (ownStanding(room)?.guesses ?? 0) > rival.guesses;
  const key = mustWait ? "wait_rival" : rival?.found ? "last_chance" : "your_turn";
  const text = rival ? t(`web.room_${key}`, { name: rival.name, n: rival.guesses }) : t("web.room_last_guess");
  useEffect(() => {
    if (mustWait) return;
    announce(text);
    if (session.problem?.code === "rivals_turn") session.object(undefined);
  }, [key, session.problem?.code === "rivals_turn"]);
  return h("p", { class: mustWait ? "rival wait" : "rival" },
    h("b", {}, text),
    h("small", {}, t("web.room_mine", { secret: room.mine ?? "" })));
}
