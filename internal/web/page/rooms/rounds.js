// Choosing, starting and ending a round, and the secrets that are typed for it.

import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../core/api.js";
import { t } from "../core/words.js";
import { AskFirst } from "../parts/dialog.js";
import { Check, Form, Select, TextField } from "../parts/fields.js";
import { useAttempt, useKept } from "../parts/hooks.js";
import { GameField, RuleFields } from "../parts/rules.js";
import { Notice, Panel } from "../parts/sheet.js";

/**
 * @typedef {{feed: import("./feed.js").Feed}} Props
 * @typedef {import("./feed.js").Room} Room
 */

const typingMilliseconds = 400;

/** @param {Props & {isProjected?: boolean}} props */
export function Hosting({ feed, isProjected = false }) {
  const { round, over } = feed.room;
  return round > 0 && !over ? h(Ending, { feed }) : h(Starting, { key: round, feed, isProjected });
}

/** @param {Props} props */
function Ending({ feed }) {
  const attempt = useAttempt();
  return h("div", { class: "stack" },
    h(AskFirst, { label: t("web.room_end"), action: () => attempt.run(() => feed.act("end")) },
      h("p", {}, t(`web.room_end_means_${feed.room.kind}`))),
    h(Notice, attempt));
}

/** @param {Props & {isProjected: boolean}} props */
function Starting({ feed, isProjected }) {
  const { room, games } = feed;
  const { code, kind, round, seats } = room;
  const [setup, setSetup] = useNextGame(feed);
  const [secret, setSecret] = useSecret(room);
  const [level, setLevel] = useKept(`room-${code}.level`, "");
  const [watch, setWatch] = useKept(`room-${code}.watch`, isProjected);
  const [keepOpen, setKeepOpen] = useKept(`room-${code}.open`, false);
  const attempt = useAttempt();
  const start = async () => {
    // A host who is alone means the round for friends who have yet to come.
    const opening = { ...setup, watch, keep_open: keepOpen || seats.length === 1 };
    await feed.act("rounds", level ? { ...opening, puzzle: true, level } : { ...opening, secret: secret.trim() });
    setSecret(undefined);
  };
  const rival = seats.find(({ seat }) => seat !== room.seat);
  const isOutdated = attempt.error instanceof Refusal && attempt.error.failure.code === "no_rival" && rival;
  const rules = { games, value: setup ?? changesIn(room.next, games), set: setSetup };
  const secretField = h(SecretField, { room, value: secret, set: setSecret });
  return h(Form, { submit: () => attempt.run(start) },
    h("div", { class: "pair" },
      h(GameField, rules),
      kind === "race" && h(Select, {
        label: t("web.room_form"),
        options: ["", "easy", "medium", "expert"],
        name: (option) => option ? t(`web.room_puzzle_${option}`) : t("web.room_race"),
        value: level,
        set: setLevel,
      })),
    kind === "duel" && [secretField, rival && !rival.ready && h("p", {}, t("web.room_not_ready", { name: rival.name }))],
    h("button", { class: "primary" }, round === 0 ? t("web.room_start") : t("web.room_next")),
    !isOutdated && h(Notice, attempt),
    h(Panel, { name: "room-options", title: t("web.room_options") },
      kind === "race" && h("div", {},
        !level && secretField,
        h(Check, { label: t("web.room_watch"), value: watch, set: setWatch }),
        h(Check, { label: t("web.room_keep_open"), value: keepOpen, set: setKeepOpen })),
      h(RuleFields, rules)));
}

/**
 * Holds the host's choice of a game, and tells the room of it. A refusal is shown when the round is started.
 * @param {Props["feed"]} feed
 */
function useNextGame(feed) {
  const state = useState(/** @type {Setup | undefined} */ (undefined));
  const [setup] = state;
  useEffect(() => {
    const timer = setTimeout(() => setup && feed.act("game", setup).catch(() => {}), typingMilliseconds);
    return () => clearTimeout(timer);
  }, [setup]);
  return state;
}

/**
 * @param {Room["next"]} next
 * @param {Offer[]} games
 * @returns {Setup} how its rules differ from the game's usual ones
 */
function changesIn({ game, rules }, games) {
  const usual = new Map(Object.entries(games.find(({ name }) => name === game)?.rules ?? {}));
  const changes = Object.entries(rules).filter(([rule, value]) => value !== usual.get(rule));
  return { game, ...Object.fromEntries(changes.map(([rule, value]) => [rule === "alphabet" ? "symbols" : rule, value])) };
}

/** @param {Room} room for whose next round a secret is being typed */
const useSecret = ({ code, round, mine }) => useKept(`room-${code}.${round}.secret`, mine ?? "");

/** @param {{room: Room, value: string, set: (secret: string) => void}} props It is masked, as any screen may be on a wall. */
function SecretField({ room, value, set }) {
  const label = t(room.kind === "duel" ? "web.room_duel_secret" : "web.room_set_secret");
  return h("div", {},
    h(TextField, { label, value, set, input: { class: "masked", placeholder: t("web.room_secret_drawn") } }),
    h("p", { class: "aside" }, room.text.secret));
}

/** @param {Props} props for the guest of a duel, whose secret is sent once it is whole: the host may start at any time */
export function Hiding({ feed }) {
  const { room } = feed;
  const [typed, setTyped] = useSecret(room);
  const secret = typed.replace(/\s/g, "");
  const attempt = useAttempt();
  const sent = useRef("");
  const offer = secret + JSON.stringify(room.next);
  const hide = () => attempt.run(() => {
    sent.current = offer;
    return feed.act("secret", { secret });
  });
  const isWhole = secret ? [...secret].length >= room.next.rules.length : Boolean(room.mine);
  useEffect(() => void (isWhole && sent.current !== offer && hide()), [offer, attempt.busy]);
  return h(Form, { submit: hide },
    h(SecretField, { room, value: typed, set: setTyped }),
    h("button", {}, room.mine && !attempt.error && isWhole ? `✓ ${t("web.room_ready")}` : t("web.room_hide")),
    h(Notice, attempt));
}
