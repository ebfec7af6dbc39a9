// Chooses what to show of a room, as its round moves on.

import { storedSession } from "../core/sessions.js";
import {
  announce, arrive, catalogue, firstWord, get, h, link, outdated, progress, Sheet, t, useAnswer, useEffect, useLayoutEffect,
  useState, woken,
} from "../kit.js";
import { View as NoRooms } from "../views/norooms.js";
import { load as loadVenue, noteVisit } from "./entrance.js";
import { Feed } from "./feed.js";
import { Joining, Lobby } from "./lobby.js";
import { Playing } from "./playing.js";
import { Projector } from "./projector.js";
import { ownStanding } from "./standings.js";

/** @type {(route: Route, shown?: Feed) => Promise<Feed | undefined>} */
export async function load({ argument }, shown) {
  if (shown) return shown;
  const code = firstWord(argument) || "-";
  const venue = await loadVenue();
  return venue && get(`rooms/${code}`).then((room) => new Feed(room, venue), (error) => {
    if (error.status === 404) noteVisit(code);
    throw error;
  });
}

/** @param {{route: Route, data: Feed | undefined}} props */
export function View({ route, data: feed }) {
  return feed ? h(Room, { feed, isProjected: route.options.has("projector") }) : h(NoRooms, {});
}

/** @param {{feed: Feed, isProjected: boolean}} props */
function Room({ feed, isProjected }) {
  const { room, trouble } = feed;
  const session = useOwnGame(room, isProjected);
  /** The round in which the player has left the board to look around. */
  const [asideIn, setAsideIn] = useState(0);
  const isClosed = trouble?.status === 404;
  const hasGame = ownStanding(room)?.result === "playing" && !session?.game.board.ending;
  const isGuessing = hasGame && asideIn !== room.round && !isProjected;
  useLayoutEffect(() => {
    const following = new AbortController();
    feed.follow(following.signal);
    return () => following.abort();
  }, [feed.acts, woken.count, outdated.count, catalogue]);
  // Each stage is like a new view.
  useLayoutEffect(() => {
    arrive();
    announce(room.text.outcome);
  }, [isClosed, room.round, room.over, room.seat, isGuessing]);
  useEffect(() => noteVisit(room.code, room.seat && !isClosed && room), [room.seat, room.game, isClosed]);

  const stage = () => {
    if (isClosed) return closed(trouble.message);
    if (isProjected) return h(Projector, { feed });
    if (room.removed) return closed(t("web.room_removed"));
    if (!room.seat) return h(Joining, { feed });
    if (!isGuessing) return h(Lobby, { feed, game: session?.game, resume: hasGame ? () => setAsideIn(0) : undefined });
    if (!session) return progress();
    return h(Playing, { key: session.key, room, session, lookAround: () => setAsideIn(room.round) });
  };
  const warning = trouble?.status === 0 ? t("web.room_offline") : trouble?.message;
  return h("section", { class: "room" },
    h("p", { class: "warning", role: "status" }, !isClosed && warning),
    stage());
}

/** @param {string} message */
function closed(message) {
  return h(Sheet, { title: t("web.menu_rooms") }, h("p", { class: "card" }, message), link(t("web.room_make"), "rooms"));
}

/**
 * Opens the player's game once they can see it, as that starts a puzzle's clock, and keeps it in step with the room.
 * @type {(room: Room, isProjected: boolean) => Session | undefined}
 */
function useOwnGame(room, isProjected) {
  const { key, over } = room;
  const own = ownStanding(room);
  const isSeen = !isProjected && !over && !document.hidden;
  const { last: session } = useAnswer(() => isSeen && key && storedSession(key), [key, woken.count]);
  const isBehind = session && !session.sending && (own?.guesses ?? 0) > session.game.guesses;
  useEffect(() => session?.catchUp(), [isBehind, own?.result, over]);
  return session?.key === key ? session : undefined;
}
