// Choosing, starting and ending a round, and the secrets that are typed for it.

import {
  aside, AskFirst, check, Form, h, keptField, Notice, pair, panel, paragraphs, select, t, textBox, useAttempt, useEffect,
  useLater, useRef, useState,
} from "../kit.js";
import { gameOf, gameSelect, RuleFields } from "../parts/rules.js";

const typingMilliseconds = 400;

/** @param {{feed: Feed, isProjected?: boolean}} props */
export function Hosting({ feed, isProjected = false }) {
  const { round, over, kind } = feed.room;
  if (round === 0 || over) return h(Starting, { key: round, feed, isProjected });
  return h(AskFirst, { label: t("web.room_end"), work: () => feed.act("end") },
    paragraphs(t(`web.room_end_means_${kind}`)));
}

/** @param {{feed: Feed, isProjected: boolean}} props */
function Starting({ feed, isProjected }) {
  const { room, venue: { games } } = feed;
  const { code, kind, round, seats } = room;
  const [chosen, choose] = useState(/** @type {Setup | undefined} */ (undefined));
  // The room is told of the host's choice. A refusal is shown when the round is started.
  useLater(typingMilliseconds, () => chosen && feed.act("game", chosen).catch(() => {}), [chosen]);
  const setup = { value: chosen ?? changesIn(room.next, games), set: choose };
  const secret = secretFor(room);
  const level = keptField(`room-${code}.level`, "");
  const watch = keptField(`room-${code}.watch`, isProjected);
  const keepOpen = keptField(`room-${code}.open`, false);
  const submit = async () => {
    const task = level.value ? { puzzle: true, level: level.value } : { secret: secret.value.trim() };
    // A host who is alone means the round for friends who have yet to come.
    const staysOpen = keepOpen.value || seats.length === 1;
    await feed.act("rounds", { ...chosen, ...task, watch: watch.value, keep_open: staysOpen });
    secret.forget();
  };
  const rival = seats.find(({ seat }) => seat !== room.seat);
  const formName = (/** @type {string} */ form) => form ? t(`web.room_puzzle_${form}`) : t("web.room_race");
  return h(Form, { submit, premise: Boolean(rival) },
    pair(
      gameSelect(games, gameOf(setup)),
      kind === "race" && select(t("web.room_form"), level, ["", "easy", "medium", "expert"], formName)),
    kind === "duel" && [
      secretBox(room),
      rival && !rival.ready && h("p", {}, t("web.room_not_ready", { name: rival.name })),
    ],
    h("button", { class: "primary" }, round === 0 ? t("web.room_start") : t("web.room_next")),
    panel("room-options", t("web.room_options"),
      kind === "race" && h("div", {},
        !level.value && secretBox(room),
        check(t("web.room_watch"), watch),
        check(t("web.room_keep_open"), keepOpen)),
      h(RuleFields, { games, setup })));
}

/**
 * Says how its rules differ from the game's usual ones.
 * @type {(next: Room["next"], games: Offer[]) => Setup}
 */
function changesIn({ game, rules }, games) {
  const usual = new Map(Object.entries(games.find(({ name }) => name === game)?.rules ?? {}));
  const changes = Object.entries(rules)
    .filter(([rule, value]) => value !== usual.get(rule))
    .map(([rule, value]) => [rule === "alphabet" ? "symbols" : rule, value]);
  return { game, ...Object.fromEntries(changes) };
}

/** @param {Room} room for whose next round a secret is being typed */
const secretFor = ({ code, round, mine }) => keptField(`room-${code}.${round}.secret`, mine ?? "");

/** @param {Room} room The secret is masked, as any screen may be on a wall. */
function secretBox(room) {
  const label = t(room.kind === "duel" ? "web.room_duel_secret" : "web.room_set_secret");
  return h("div", {},
    textBox(label, secretFor(room), { class: "masked", placeholder: t("web.room_secret_drawn") }),
    aside(room.text.secret));
}

/** @param {{feed: Feed}} props for the guest of a duel, whose secret is sent once it is whole: the host may start at any time */
export function Hiding({ feed }) {
  const { room } = feed;
  const secret = secretFor(room).value.replace(/\s/g, "");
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
    secretBox(room),
    h("button", {}, room.mine && !attempt.error && isWhole ? `✓ ${t("web.room_ready")}` : t("web.room_hide")),
    h(Notice, attempt));
}
