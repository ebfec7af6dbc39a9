// Chooses what to show of a room, as its round moves on.

import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { get, persist } from "../core/api.js";
import { News, woken } from "../core/news.js";
import { firstWord } from "../core/route.js";
import { storedSession } from "../core/sessions.js";
import { t } from "../core/words.js";
import { announce } from "../parts/announcer.js";
import { useNews } from "../parts/hooks.js";
import { link, Progress, Sheet } from "../parts/sheet.js";
import { viewChanged } from "../parts/taps.js";
import { View as NoRooms } from "../views/norooms.js";
import { load as loadVenue, noteVisit } from "./entrance.js";
import { Feed } from "./feed.js";
import { Joining, Lobby } from "./lobby.js";
import { Playing } from "./playing.js";
import { Projector } from "./projector.js";
import { ownStanding } from "./standings.js";

/** @typedef {import("../core/session.js").Session} Session */

const noNews = new News();

/**
 * @param {Route} route
 * @param {Feed} [shown]
 * @returns {Promise<Feed | undefined>}
 */
export async function load({ argument }, shown) {
  shown?.follow();
  if (shown) return shown;
  const code = firstWord(argument) || "-";
  const venue = await loadVenue();
  try {
    return venue && new Feed(await get(`rooms/${code}`), venue);
  } catch (error) {
    if (/** @type {{status?: number}} */ (error).status === 404) noteVisit(code);
    throw error;
  }
}

/** @param {{route: Route, data: Feed | undefined}} props */
export function View({ route, data: feed }) {
  return feed ? h(Room, { feed, isProjected: route.options.has("projector") }) : h(NoRooms, {});
}

/** @param {{feed: Feed, isProjected: boolean}} props */
function Room({ feed, isProjected }) {
  useNews(feed);
  useLayoutEffect(() => feed.start(), [feed]);
  const { room, trouble } = feed;
  const session = useOwnGame(room, isProjected);
  /** The round in which the player has left the board to look around. */
  const [asideIn, setAsideIn] = useState(0);
  const isClosed = trouble?.status === 404;
  const hasGame = ownStanding(room)?.result === "playing" && !session?.game.board.ending;
  const isGuessing = hasGame && asideIn !== room.round && !isProjected;
  const element = useStage([isClosed, room.round, room.over, room.seat, isGuessing].join(), room.text.outcome);
  useEffect(() => noteVisit(room.code, room.seat && !isClosed ? room : undefined), [room.seat, room.game, isClosed]);

  const shown = () => {
    if (isClosed) return h(Closed, { message: trouble.message });
    if (isProjected) return h(Projector, { feed });
    if (room.removed) return h(Closed, { message: t("web.room_removed") });
    if (!room.seat) return h(Joining, { feed });
    if (!isGuessing) return h(Lobby, { feed, game: session?.game, resume: hasGame ? () => setAsideIn(0) : undefined });
    return session ? h(Playing, { key: session.key, room, session, lookAround: () => setAsideIn(room.round) }) : h(Progress, {});
  };
  const warning = trouble?.status === 0 ? t("web.room_offline") : trouble?.message;
  return h("section", { class: "room", ref: element },
    h("p", { class: "warning", role: "status" }, !isClosed && warning),
    shown());
}

/** @param {{message: string}} props */
function Closed({ message }) {
  return h(Sheet, { title: t("web.menu_rooms") }, h("p", { class: "card" }, message), link(t("web.room_make"), "rooms"));
}

/**
 * Opens the player's game once they can see it, as that starts a puzzle's clock, and keeps it in step with the room.
 * @param {import("./feed.js").Room} room
 * @param {boolean} isProjected
 */
function useOwnGame(room, isProjected) {
  const [session, setSession] = useState(/** @type {Session | undefined} */ (undefined));
  const { key, over } = room;
  const own = ownStanding(room);
  useNews(session ?? noNews);
  useEffect(() => {
    let isWanted = !isProjected && !over && !document.hidden && session?.key !== key;
    const open = async () => {
      const opened = isWanted && key && await storedSession(key);
      if (opened && isWanted) setSession(opened);
    };
    persist(open).catch(() => {});
    return () => void (isWanted = false);
  }, [key, useNews(woken)]);
  const isBehind = session && !session.sending && (own?.guesses ?? 0) > session.game.guesses;
  useEffect(() => session?.catchUp(), [isBehind, own?.result, over]);
  return session?.key === key ? session : undefined;
}

/**
 * Treats each stage of a room as a new view.
 * @param {string} stage
 * @param {string} outcome to read out
 */
function useStage(stage, outcome) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    element.current?.parentElement?.scrollTo(0, 0);
    if (!element.current?.contains(document.activeElement)) element.current?.querySelector("h1")?.focus({ preventScroll: true });
    viewChanged();
    if (outcome) announce(outcome);
  }, [stage]);
  return element;
}
