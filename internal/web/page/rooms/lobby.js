// A room on a player's own screen while they are not guessing: before, beside and after a round.

import { h } from "preact";
import { useState } from "preact/hooks";
import { catalogue, t } from "../core/words.js";
import { AskFirst, Dialog } from "../parts/dialog.js";
import { Form } from "../parts/fields.js";
import { useAttempt, useKept } from "../parts/hooks.js";
import { Share } from "../parts/share.js";
import { button, Card, link, Notice, Panel, paragraphs, Sheet } from "../parts/sheet.js";
import { NameField } from "./entrance.js";
import { Hiding, Hosting } from "./rounds.js";
import { Boards, headcount, rulesOf, Seats, titleOf, Totals, Turns } from "./standings.js";

/** @typedef {{feed: import("./feed.js").Feed}} Props */

/** @param {Props} props */
export function Joining({ feed }) {
  const { room } = feed;
  const [name, setName] = useKept("rooms.name", "");
  const attempt = useAttempt();
  return h(Sheet, { title: titleOf(room), about: room.text.goal },
    room.full
      ? h("p", { class: "card" }, t("web.room_full"))
      : h(Form, { class: "card stack", submit: () => attempt.run(() => feed.act("seats", { name })) },
        h(NameField, { value: name, set: setName }),
        h("button", { class: "primary" }, t("web.room_join")),
        h(Notice, attempt)),
    h("p", { class: "aside" }, rulesOf(room)),
    h(Seats, { room }),
    link(t("web.room_projector"), `room=${room.code}&projector=1`));
}

/** @param {Props & {game?: Game, resume?: () => void}} props game is the player's own; resume goes back to it */
export function Lobby({ feed, game, resume }) {
  const { room } = feed;
  const { code, round, over, host } = room;
  const isOpen = round > 0 && !over;
  const invitesFirst = host && round === 0 && !room.full;
  const invitation = [h(Invitation, { feed }), h(Share, { text: `${feed.page}#room=${code}`, label: t("web.room_link") })];
  const hasGuessed = room.boards?.some(({ seat, guesses }) => seat === room.seat && guesses > 0);
  const turns = game?.board.sides[0].rows ?? [];
  const results = `api/${feed.path}/results.csv?lang=${catalogue.language}`;
  return h(Sheet, { title: titleOf(room) },
    over && h("h2", { class: "upshot" }, outcome(room, room.seat)),
    invitesFirst && h(Card, { class: "inviting" },
      h("h2", {}, t("web.room_invite"), h("span", { class: "badge" }, headcount(room))),
      invitation),
    resume && button(t("web.menu_play"), resume, { class: "primary" }),
    isOpen && !resume && [
      game?.result === "won" && h("h2", { class: "upshot" }, game.board.ending?.outcome),
      paragraphs([t("web.room_wait_end"), room.keep_open ? t("web.room_stays_open") : ""]),
    ],
    !isOpen && !host && h(Waiting, { feed }),
    room.host_away && h(TakingOver, { feed }),
    host && h(Hosting, { feed }),
    h(Guests, { feed }),
    round === 0 && h("div", { class: "stack aside" }, paragraphs([room.text.goal, rulesOf(room)])),
    isOpen && !resume && turns.length > 0 && h("div", { class: "card" }, h(Turns, { room, turns })),
    room.puzzle ? over && room.key && link(t("web.room_solution"), `game=${room.key}`)
      : hasGuessed && link(t("ui.review"), `review=${room.key}`),
    over && [h(Totals, { room }), h(Boards, { room })],
    !invitesFirst && h(Panel, { name: "room-invite", title: t("web.room_invite") }, invitation),
    h(OwnSeat, { feed }),
    host && h("div", { class: "actions" },
      link(t("web.room_projector"), `room=${code}&projector=1`),
      (over || round > 1) && h("a", { class: "button", href: results, download: true }, t("web.room_csv"))));
}

/**
 * Says who won a round, and what the viewer sought.
 * @param {import("./feed.js").Room} room
 * @param {number} [viewer] a seat
 */
export function outcome({ text, secret, boards }, viewer) {
  const own = boards?.find(({ seat }) => seat === viewer);
  const verdict = own?.rank === 1 && own.result === "won" ? t("web.room_you_won") : text.outcome;
  const sought = secret ?? own?.secret;
  return sought ? t("web.room_secret_was", { verdict, secret: sought }) : verdict;
}

/** @param {Props} props */
export function Invitation({ feed: { room: { code }, path, page } }) {
  return h("div", { class: "invitation" },
    h("p", { class: "room-code" },
      h("small", {}, t("web.room_code")),
      h("b", { translate: false }, `${code.slice(0, 3)} ${code.slice(3)}`)),
    h("img", { src: `api/${path}/qr.svg?${new URLSearchParams({ page })}`, alt: t("web.room_qr"), width: 180, height: 180 }),
    h("p", { class: "aside" }, t("web.room_how_to_join", { address: page.replace(/^http:\/\/|\/$/g, "") })));
}

/** @param {Props} props */
function Waiting({ feed }) {
  const { kind, round, text } = feed.room;
  return h("div", { class: "stack" },
    kind === "duel" && h(Hiding, { key: round, feed }),
    h("p", { class: "aside" }, t("web.room_wait_start", { game: text.next })));
}

/** @param {Props} props */
function TakingOver({ feed }) {
  const attempt = useAttempt();
  return h(Card, {},
    h("p", {}, t("web.room_host_away")),
    button(t("web.room_take_over"), () => attempt.run(() => feed.act("host"))),
    h(Notice, attempt));
}

/** @param {Props} props of the seats, with what the host can do to each */
function Guests({ feed }) {
  const { room } = feed;
  const attempt = useAttempt();
  const [picked, pick] = useState(0);
  const guest = room.host && room.seats.find(({ seat }) => seat === picked);
  /** @type {(route: string, seat: number) => () => void} */
  const doing = (route, seat) => () => attempt.run(() => feed.act(route, { seat }));
  /** @param {import("./feed.js").Standing} standing */
  const beside = ({ seat, name }) => room.host && button("⋯", () => pick(seat), {
    class: "bare",
    "aria-label": t("web.room_manage", { name }),
    disabled: seat === room.seat,
  });
  const choices = [
    { label: t("web.cancel") },
    { label: t("web.room_hand_over"), action: doing("host", picked) },
    { label: t("web.room_remove"), action: doing("remove", picked) },
  ];
  return h("div", { class: "stack" },
    h(Seats, { room, beside }),
    room.barred && h(Panel, { name: "room-barred", title: t("web.room_barred", { n: room.barred.length }) },
      room.barred.map(({ seat, name }) => h("p", { key: seat, class: "barred" },
        h("bdi", {}, name),
        button(t("web.room_readmit"), doing("readmit", seat))))),
    h(Notice, attempt),
    guest && h(Dialog, { title: guest.name, choices, closed: () => pick(0) },
      paragraphs([t("web.room_hand_over_means"), t(`web.room_remove_means_${room.kind}`)])));
}

/** @param {Props} props */
function OwnSeat({ feed }) {
  const { seats, seat, host } = feed.room;
  const [, remember] = useKept("rooms.name", "");
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  const name = typed ?? seats.find((standing) => standing.seat === seat)?.name ?? "";
  const attempt = useAttempt();
  const rename = async () => {
    await feed.act("name", { name });
    remember(name);
    setTyped(undefined);
    return t("web.room_renamed");
  };
  return h(Panel, { name: "room-seat", title: t("web.room_own_seat") },
    h(Form, { class: "pair", submit: () => attempt.run(rename) },
      h(NameField, { value: name, set: setTyped }),
      h("button", {}, t("web.room_rename"))),
    h(Notice, attempt),
    h(AskFirst, { label: t("web.room_leave"), action: () => attempt.run(() => feed.act("leave")) },
      paragraphs([t("web.room_leave_means"), host && seats.length > 1 ? t("web.room_leave_hosting") : ""])));
}
