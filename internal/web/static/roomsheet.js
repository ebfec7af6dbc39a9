// A room while the player is not guessing: before, beside and after a round, and on a projector.

import { button, fill, h, link, Notice, paragraphs, sheet } from "./dom.js";
import { panel } from "./forms.js";
import { rulesOf } from "./roomboard.js";
import { titleOf } from "./rooms.js";
import { boardCards, headcount, Seats, totals, turnList } from "./roomseats.js";
import { t } from "./words.js";

/**
 * @typedef {import("./roomfeed.js").Room} Room
 * @typedef {import("./roomforms.js").Forms} Forms
 * @typedef {View & {follow(room: Room): void}} Part what is on show of a room; it is made anew when the round moves on
 */

/**
 * @param {Room} room
 * @returns {string}
 */
function heading(room) {
  return room.round > 0 ? `${titleOf(room)} · ${t("web.room_round", { n: room.round })}` : titleOf(room);
}

/**
 * @param {Room} room whose round is over
 * @param {number} [viewer] the seat of the one who is told
 * @returns {string} who won, and what the viewer sought
 */
function outcome({ text, seats, secret, boards }, viewer) {
  const won = seats.some(({ seat, rank, result }) => seat === viewer && rank === 1 && result === "won");
  const verdict = won ? t("web.room_you_won") : text.outcome;
  const sought = secret ?? boards?.find(({ seat }) => seat === viewer)?.secret;
  return sought ? t("web.room_secret_was", { verdict, secret: sought }) : verdict;
}

/**
 * @param {string} message
 * @returns {Part} for a room that is closed to the player
 */
export function closedSheet(message) {
  return {
    element: sheet(t("web.menu_rooms"), h("p", { class: "card" }, message), link("rooms", t("web.room_make"))),
    follow() {},
  };
}

/**
 * @param {Room} room
 * @param {Forms} forms
 * @returns {Part}
 */
export function joinSheet(room, forms) {
  const seats = new Seats();
  return {
    element: sheet(titleOf(room),
      ...paragraphs([room.text.goal]),
      forms.join(),
      h("p", { class: "aside" }, rulesOf(room)),
      seats.element,
      link(`room=${room.code}&projector=1`, t("web.room_projector"))),
    follow: (now) => seats.draw(now),
  };
}

/**
 * @param {Room} room
 * @param {Forms} forms
 * @returns {import("./dom.js").Child[]} what a player can do about the next round
 */
function beforeRound(room, forms) {
  if (room.host) return [forms.start(false)];
  return [room.kind === "duel" && forms.hide(), h("p", { class: "aside" }, t("web.room_wait_start"))];
}

/**
 * @param {Room} room
 * @param {Game | undefined} game the player's own
 * @param {() => void} resume
 * @returns {import("./dom.js").Child[]}
 */
function besideRound(room, game, resume) {
  if (game?.result === "playing") return [button(t("web.menu_play"), resume, { class: "primary" })];
  return [
    game?.result === "won" && h("h2", { class: "outcome" }, game.text.outcome),
    ...paragraphs([t("web.room_wait_end"), ...room.keep_open ? [t("web.room_stays_open")] : []]),
  ];
}

/**
 * @param {Room} room
 * @param {Forms} forms
 * @param {Game | undefined} game the player's own, in a round that is open
 * @param {() => void} resume goes back to it
 * @returns {Part}
 */
export function seatSheet(room, forms, game, resume) {
  const isOpen = room.round > 0 && !room.over;
  const trouble = new Notice();
  const seats = new Seats(room.host ? (standing) => forms.remove(standing, trouble) : undefined);
  const verdict = h("h2", { class: "outcome" });
  const mine = h("p");
  const summary = h("div", { class: "stack section" });
  const invitesFirst = room.host && room.round === 0;
  const count = h("span", { class: "badge" });
  const invitation = invitesFirst
    ? h("div", { class: "card stack inviting" }, h("h2", {}, t("web.room_invite"), count), forms.invitation())
    : panel("room-invite", t("web.room_invite"), forms.invitation());
  const hasGuessed = room.boards?.some(({ seat, turns }) => seat === room.seat && turns.length > 0);
  const hasFinished = game && game.result !== "playing" && game.turns.length > 0;
  const element = sheet(heading(room),
    room.over && verdict,
    invitesFirst && invitation,
    ...isOpen ? besideRound(room, game, resume) : beforeRound(room, forms),
    mine,
    seats.element,
    trouble.element,
    isOpen && room.host && forms.end(),
    room.round === 0 && h("div", { class: "stack aside" }, ...paragraphs([room.text.goal, rulesOf(room)])),
    hasFinished && h("div", { class: "boards" }, h("div", { class: "card" }, turnList(room, game.turns))),
    room.over && hasGuessed && link(`review=${room.key}`, t("ui.review")),
    summary,
    !invitesFirst && invitation,
    room.host && h("div", { class: "actions" },
      link(`room=${room.code}&projector=1`, t("web.room_projector")),
      (room.over || room.round > 1) && forms.download()));
  return {
    element,
    follow(now) {
      seats.draw(now);
      count.textContent = headcount(now);
      verdict.textContent = outcome(now, now.seat);
      mine.hidden = !now.mine;
      mine.textContent = t("web.room_mine", { secret: now.mine ?? "" });
      if (now.over) fill(summary, totals(now), ...boardCards(now));
    },
  };
}

/**
 * It shows nothing that is the viewer's own, as everyone looks at it.
 * @param {Room} room
 * @param {Forms} forms
 * @returns {Part}
 */
export function projectorSheet(room, forms) {
  const isOpen = room.round > 0 && !room.over;
  const seats = new Seats();
  const verdict = h("p", { class: "outcome" });
  const summary = h("div", { class: "stack" });
  const element = h("section", { class: "projector" },
    h("div", { class: "stack" },
      h("h1", { tabindex: -1 }, heading(room)),
      forms.invitation(),
      room.host && (isOpen ? forms.end() : forms.start(true)),
      link(`room=${room.code}`, t("web.room_back"))),
    h("div", { class: "stack" }, verdict, seats.element, summary));
  return {
    element,
    entered: () => document.body.classList.add("projecting"),
    left: () => document.body.classList.remove("projecting"),
    follow(now) {
      seats.draw({ ...now, seat: undefined });
      // More players get more columns and smaller type, so that all are in sight.
      const columns = [8, 24, 45].filter((most) => now.seats.length > most).length + 1;
      element.style.setProperty("--columns", String(columns));
      element.style.setProperty("--rows", String(Math.max(8, Math.ceil(now.seats.length / columns))));
      verdict.textContent = now.over ? outcome(now) : now.text.goal;
      if (now.over) fill(summary, now.round > 1 && totals(now), ...boardCards(now));
    },
  };
}
