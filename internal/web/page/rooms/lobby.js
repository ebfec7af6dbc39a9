// A room on a player's own screen while they are not guessing: before, beside and after a round.

import {
  Action, actions, aside, AskFirst, button, Card, catalogue, Dialog, Form, h, link, Notice, panel, paragraphs, Sheet, stack, t,
  useAttempt, useState,
} from "../kit.js";
import { Share } from "../parts/share.js";
import { Turns } from "../parts/tiles.js";
import { nameBox, ownName } from "./entrance.js";
import { Hiding, Hosting } from "./rounds.js";
import { Boards, headcount, outcome, ownStanding, rulesOf, Seats, titleOf, Totals } from "./standings.js";

/** @param {Room} room */
const projectorLink = ({ code }) => link(t("web.room_projector"), `room=${code}&projector=1`);

/** @param {{feed: Feed}} props */
export function Joining({ feed }) {
  const { room } = feed;
  const submit = () => feed.act("seats", { name: ownName.value });
  return h(Sheet, { title: titleOf(room), about: room.text.goal },
    room.full
      ? h("p", { class: "card" }, t("web.room_full"))
      : h(Form, { class: "card stack", submit, label: t("web.room_join") }, nameBox(ownName)),
    aside(rulesOf(room)),
    h(Seats, { room }),
    projectorLink(room));
}

/** @param {{feed: Feed, game?: Game, resume?: () => void}} props game is the player's own; resume goes back to it */
export function Lobby({ feed, game, resume }) {
  const { room, venue } = feed;
  const { code, round, over, host, text, look } = room;
  const isOpen = round > 0 && !over;
  const isDone = isOpen && !resume;
  const invitesFirst = host && round === 0 && !room.full;
  const invitation = [
    h(Invitation, { feed }),
    h(Share, { text: `${venue.page}#room=${code}`, label: t("web.room_link") }),
  ];
  const hasGuessed = room.boards?.some(({ seat, guesses }) => seat === room.seat && guesses > 0);
  const turns = game?.board.sides[0].rows ?? [];
  const results = `api/${feed.path}/results.csv?lang=${catalogue.language}`;
  const upshot = over ? outcome(room, room.seat) : isDone && game?.result === "won" && game.board.ending?.outcome;
  return h(Sheet, { title: titleOf(room) },
    upshot && h("h2", { class: "upshot" }, upshot),
    invitesFirst && h(Card, {},
      h("h2", { class: "spread" }, t("web.room_invite"), h("span", { class: "badge" }, headcount(room))),
      invitation),
    resume && button(t("web.menu_play"), resume, "primary"),
    isDone && paragraphs(t("web.room_wait_end"), room.keep_open && t("web.room_stays_open")),
    !isOpen && !host && [
      room.kind === "duel" && h(Hiding, { key: round, feed }),
      aside(t("web.room_wait_start", { game: text.next })),
    ],
    room.host_away && h(Card, {},
      paragraphs(t("web.room_host_away")),
      h(Action, { label: t("web.room_take_over"), work: () => feed.act("host") })),
    host && h(Hosting, { feed }),
    h(Guests, { feed }),
    round === 0 && [aside(text.goal), aside(rulesOf(room))],
    isDone && turns.length > 0 && h(Card, {}, h(Turns, { turns, look })),
    room.puzzle
      ? over && room.key && link(t("web.room_solution"), `game=${room.key}`)
      : hasGuessed && link(t("ui.review"), `review=${room.key}`),
    over && [h(Totals, { room }), h(Boards, { room })],
    !invitesFirst && panel("room-invite", t("web.room_invite"), invitation),
    h(OwnSeat, { feed }),
    host && actions(
      projectorLink(room),
      (over || round > 1) && h("a", { class: "button", href: results, download: true }, t("web.room_csv"))));
}

/** @param {{feed: Feed}} props */
export function Invitation({ feed: { room: { code }, path, venue: { page } } }) {
  const src = `api/${path}/qr.svg?${new URLSearchParams({ page })}`;
  return h("div", { class: "invitation" },
    h("p", { class: "room-code" },
      h("small", {}, t("web.room_code")),
      h("b", { translate: false }, `${code.slice(0, 3)} ${code.slice(3)}`)),
    h("img", { src, alt: t("web.room_qr"), width: 180, height: 180 }),
    aside(t("web.room_how_to_join", { address: page.replace(/^http:\/\/|\/$/g, "") })));
}

/** @param {{feed: Feed}} props of the seats, with what the host can do to each */
function Guests({ feed }) {
  const { room } = feed;
  const attempt = useAttempt();
  const [picked, pick] = useState(0);
  const guest = room.host && room.seats.find(({ seat }) => seat === picked);
  /** @type {(route: string, seat: number) => () => void} */
  const doing = (route, seat) => () => attempt.run(() => feed.act(route, { seat }));
  /** @param {Standing} standing */
  const beside = ({ seat, name }) => room.host && button("⋯", () => pick(seat), "bare", {
    "aria-label": t("web.room_manage", { name }),
    disabled: seat === room.seat,
  });
  const choices = [
    { label: t("web.cancel") },
    { label: t("web.room_hand_over"), action: doing("host", picked) },
    { label: t("web.room_remove"), action: doing("remove", picked) },
  ];
  return stack(
    h(Seats, { room, beside }),
    room.barred && panel("room-barred", t("web.room_barred", { n: room.barred.length }),
      room.barred.map(({ seat, name }) => h("p", { key: seat, class: "spread" },
        h("bdi", {}, name),
        button(t("web.room_readmit"), doing("readmit", seat))))),
    h(Notice, attempt),
    guest && h(Dialog, { title: guest.name, choices, closed: () => pick(0) },
      paragraphs(t("web.room_hand_over_means"), t(`web.room_remove_means_${room.kind}`))));
}

/** @param {{feed: Feed}} props */
function OwnSeat({ feed }) {
  const { room } = feed;
  const [typed, set] = useState(/** @type {string | undefined} */ (undefined));
  const name = typed ?? ownStanding(room)?.name ?? "";
  const rename = async () => {
    await feed.act("name", { name });
    ownName.set(name);
    set(undefined);
    return t("web.room_renamed");
  };
  return panel("room-seat", t("web.room_own_seat"),
    h(Form, { class: "pair", submit: rename },
      nameBox({ value: name, set }),
      h("button", {}, t("web.room_rename"))),
    h(AskFirst, { label: t("web.room_leave"), work: () => feed.act("leave") },
      paragraphs(t("web.room_leave_means"), room.host && room.seats.length > 1 && t("web.room_leave_hosting"))));
}
