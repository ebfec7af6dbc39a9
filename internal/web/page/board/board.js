// A game on the screen. It draws the board that the routes send, and hands the session what the player does.

import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { woken } from "../core/news.js";
import { makeCurrent } from "../core/sessions.js";
import { t } from "../core/words.js";
import { announce } from "../parts/announcer.js";
import { DailyChip } from "../parts/daily.js";
import { AskFirst } from "../parts/dialog.js";
import { useNews } from "../parts/hooks.js";
import { Keypad } from "../parts/keypad.js";
import { button, Notice, unbroken } from "../parts/sheet.js";
import { spoken } from "../parts/tiles.js";
import { Coach, coachTools } from "./coach.js";
import { Ending } from "./ending.js";
import { Entry, typing } from "./entry.js";
import { Help } from "./help.js";
import { crossOut, Notes, usePen } from "./notes.js";
import { Reply } from "./reply.js";
import { Table } from "./table.js";

/** @typedef {import("../core/session.js").Session} Session */

/**
 * @param {object} props all but the session are for a view that has a board in it, as a room has
 * @param {Session} props.session
 * @param {Children} [props.banner] under the heading
 * @param {Children} [props.tools] more buttons
 * @param {Children} [props.ending] in place of the usual one
 * @param {{rules: string, giveUp: string}} [props.terms] how it is won, and what giving up means
 */
export function Board({ session, banner, tools, ending, terms }) {
  useSession(session);
  const pen = usePen(session);
  const [correcting, correct] = useState(0);
  const { board } = session.game;
  const { prompt, look } = board;
  const isLive = useRef(!board.ending).current;
  const isGivingUp = session.awaits("giveup");
  const asked = prompt && prompt.wants !== "guess" && !session.awaits("clues") ? prompt.turn : 0;
  const replying = isGivingUp ? 0 : correcting || asked;
  const takesGuess = prompt?.wants === "guess" && !replying && !isGivingUp;
  const isOver = board.ending && !replying;
  const looks = {
    coloured: look.colours,
    duel: board.sides.length > 1,
    noting: pen.isOpen && !isOver,
    over: isOver,
    celebrating: isLive && board.ending?.celebrate,
  };
  const classes = Object.entries(looks).flatMap(([name, applies]) => applies ? [name] : []);

  return h("section", { class: ["board", ...classes].join(" "), onMouseDown: keepFocus },
    h(Heading, { board, terms: terms?.rules }, banner),
    h(Table, { session, pen, replying, correct }, takesGuess && h(Entry, { session, pen })),
    !isOver && h(Coach, { session }),
    h(Remark, { session }),
    board.notes && h(Notes, { session, pen }),
    isOver ? ending ?? h(Ending, { game: session.game, isLive }) : h("div", { class: "controls" },
      prompt && !isGivingUp && h(Tools, { session, pen, terms: terms?.giveUp }, tools),
      replying > 0 && h(Reply, { key: replying, session, number: replying, done: correcting ? () => correct(0) : undefined }),
      takesGuess && h(Keypad, { rows: look.keys, marks: session.marks[0], ...typing(session, pen) })));
}

/**
 * A tap on a control leaves the focus in the row, where Enter sends it.
 * @param {MouseEvent} event
 */
function keepFocus(event) {
  if (event.target instanceof Element && event.target.closest("button, .tile")) event.preventDefault();
}

/** @param {Session} session to follow, and to read out as it moves on */
export function useSession(session) {
  useNews(session);
  const { game } = session;
  useLayoutEffect(() => makeCurrent(session), [session, game.key]);
  useEffect(() => {
    const stop = woken.listen(() => session.game.board.prompt && session.catchUp());
    return () => {
      stop();
      session.problem = undefined;
    };
  }, [session]);
  const heard = useRef(game);
  useLayoutEffect(() => {
    const news = newsBetween(heard.current, game);
    heard.current = game;
    if (news.length > 0) announce(news.join(" "));
  }, [game]);
}

/**
 * @param {Game} before
 * @param {Game} now
 */
function newsBetween(before, { board, answers }) {
  const turns = board.sides.flatMap(({ name, rows }, side) => rows
    .map((row, i) => [name, spoken(row, i + 1, board.look)].filter(Boolean).join(", "))
    .slice(before.board.sides[side].rows.length));
  const misses = (board.misses ?? []).slice(before.board.misses?.length).map(({ text }) => text);
  const moves = [...turns, ...misses];
  const next = moves.length > 0 && board.prompt ? [board.prompt.text ?? board.status[0]] : [];
  return [...moves, ...next, ...answers.slice(before.answers.length).map(({ message }) => message)];
}

/** @param {Parent<{board: Board, terms?: string}>} props */
function Heading({ board, terms, children }) {
  const { title, status, warning, plain, given, goal, prompt } = board;
  return h("div", { class: "heading" },
    h("div", { class: "titles" },
      h("h1", { tabIndex: -1 }, unbroken(title)),
      h("p", {}, prompt && status.join(" · "), warning && h("strong", {}, ` ${warning}`))),
    plain && h(DailyChip, {}),
    h(Help, { board, terms }),
    given && prompt && h("p", { class: "goal" }, unbroken(goal)),
    children);
}

/**
 * The one line over the controls: what went wrong, how the connection is, or else what is asked for or on offer.
 * @param {{session: Session}} props
 */
function Remark({ session }) {
  const { problem, connection, game: { board } } = session;
  const { rows } = board.sides[0];
  const retry = button(t("web.retry"), () => session.retry(), { class: "quiet" });
  const waiting = [session.awaits("giveup") && t("web.giving_up"), connection && t(`web.connection_${connection}`)];
  const said = waiting.filter(Boolean).join(" ");
  const asks = board.prompt?.wants === "guess" && board.prompt.text;
  const mover = moverOf(board);
  const error = problem && mover ? { message: t("web.said_to", { name: mover, message: problem.message }) } : problem;
  const offers = board.prompt && !board.given && rows[rows.length - 1]?.present === 0;
  return h("div", { class: "remark" }, problem || said
    ? h(Notice, { error, said }, !problem && connection && retry)
    : [asks && h("p", { class: "prompt" }, asks), offers && crossOut(session)]);
}

/** @param {Parent<{session: Session, pen: import("./notes.js").Pen, terms?: string}>} props */
function Tools({ session, pen, terms, children }) {
  const { notes, commands } = session.game.board;
  const mover = moverOf(session.game.board);
  const giveUp = commands.find(({ name }) => name === "giveup");
  const action = () => session.make({ kind: "giveup" });
  return h("div", { class: "tools" },
    notes && button(t("web.notes"), pen.toggle, { "aria-pressed": pen.isOpen }),
    coachTools(session),
    children,
    giveUp && h(AskFirst, { label: t("web.giveup"), refusal: t("web.keep_playing"), class: "giveup", action },
      h("p", {}, mover ? t("web.giveup_means_for", { name: mover }) : terms ?? t("web.giveup_means"))));
}

/**
 * @param {Board} board
 * @returns {string | undefined} whose move it is, if two people share the screen
 */
function moverOf({ sides }) {
  return sides.find((side) => side.to_move)?.name;
}
