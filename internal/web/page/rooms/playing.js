// A player's own board in a round, with a line on how far the others are.

import { Board } from "../board/board.js";
import { announce, button, classes, h, t, useEffect } from "../kit.js";
import { headcount, ownStanding, ranked, rulesOf, takesPart, tally } from "./standings.js";

const mostBadges = 8;

/** @param {{room: Room, session: Session, lookAround: () => void}} props */
export function Playing({ room, session, lookAround }) {
  const others = ranked(room.seats).filter((other) => other.seat !== room.seat && takesPart(other));
  return h(Board, {
    session,
    banner: room.kind === "duel" ? h(Rival, { room, session, rival: others[0] }) : h(Others, { room, others }),
    tools: button(t("web.room_show"), lookAround, "bare"),
    terms: { rules: rulesOf(room), giveUp: t("web.room_giveup_means") },
  });
}

/** @param {{room: Room, others: Standing[]}} props */
function Others({ room, others }) {
  const seekers = others.filter(({ found }) => !found).sort((a, b) => b.guesses - a.guesses);
  const badges = [...others.filter(({ found }) => found), ...seekers].slice(0, mostBadges).map((other) =>
    h("span", { class: classes("badge spread", other.found && "won") },
      h("bdi", {}, other.name),
      h("b", {}, tally(other))));
  return h("p", { class: "others cluster" }, h("span", {}, headcount(room)), badges);
}

/**
 * A rival who has left has no guess left to wait for.
 * @param {{room: Room, session: Session, rival?: Standing}} props
 */
function Rival({ room, session, rival }) {
  const mustWait = rival && (ownStanding(room)?.guesses ?? 0) > rival.guesses;
  const key = mustWait ? "wait_rival" : rival?.found ? "last_chance" : "your_turn";
  const text = rival ? t(`web.room_${key}`, { name: rival.name, n: rival.guesses }) : t("web.room_last_guess");
  const wasEarly = session.problem?.code === "rivals_turn";
  useEffect(() => {
    if (mustWait) return;
    announce(text);
    if (wasEarly) session.object(undefined);
  }, [key, wasEarly]);
  return h("p", { class: classes("rival cluster", mustWait && "wait") },
    h("b", {}, text),
    h("small", {}, t("web.room_mine", { secret: room.mine ?? "" })));
}
