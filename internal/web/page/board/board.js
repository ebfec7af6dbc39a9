// A game on the screen. It draws the board that the routes send, and hands the session what the player does.

import { makeCurrent } from "../core/sessions.js";
import {
  announce, AskFirst, button, classes, h, heading, joined, Notice, t, unbroken, useLayoutEffect, useRef, useState, woken,
} from "../kit.js";
import { DailyChip } from "../parts/daily.js";
import { Keypad } from "../parts/keypad.js";
import { spoken } from "../parts/tiles.js";
import { Coach, coachTools } from "./coach.js";
import { Ending } from "./ending.js";
import { Entry, typing } from "./entry.js";
import { Help } from "./help.js";
import { crossOut, Notes } from "./notes.js";
import { Reply } from "./reply.js";
import { Table } from "./table.js";

/**
 * @param {object} props all but the session are for a view that has a board in it, as a room has
 * @param {Session} props.session
 * @param {Children} [props.banner] under the heading
 * @param {Children} [props.tools] more buttons
 * @param {{rules: string, giveUp: string}} [props.terms] how it is won, and what giving up means
 */
export function Board({ session, banner, tools, terms }) {
  useSession(session);
  const [correcting, correct] = useState(0);
  const { game, pen } = session;
  const { board } = game;
  const { prompt, look } = board;
  const isLive = useRef(!board.ending).current;
  const isGivingUp = session.awaits("giveup");
  const asked = prompt && prompt.wants !== "guess" && !session.awaits("clues") ? prompt.turn : 0;
  const replying = isGivingUp ? 0 : correcting || asked;
  const takesGuess = prompt?.wants === "guess" && !replying && !isGivingUp;
  const isOver = board.ending && !replying;
  const done = correcting ? () => correct(0) : undefined;
  const kind = classes("board",
    look.colours && "coloured",
    board.sides.length > 1 && "duel",
    isOver ? "over" : pen.isOpen && "noting",
    isLive && board.ending?.celebrate && "celebrating");

  return h("section", { class: kind, onMouseDown: keepFocus },
    h(Heading, { board, terms: terms?.rules }, banner),
    h(Table, { session, replying, correct }, takesGuess && h(Entry, { session })),
    !isOver && h(Coach, { session }),
    h(Remark, { session }),
    board.notes && h(Notes, { session, line: pen.isOpen ? pen.line : undefined }),
    isOver ? h(Ending, { game, isLive }) : h("div", { class: "controls" },
      prompt && !isGivingUp && h(Tools, { session, terms: terms?.giveUp }, tools),
      replying > 0 && h(Reply, { key: replying, session, number: replying, done }),
      takesGuess && h(Keypad, { rows: look.keys, marks: pen.marks[0], ...typing(session) })));
}

/** @param {MouseEvent} event A tap on a control leaves the focus in the row, where Enter sends it. */
function keepFocus(event) {
  if (event.target instanceof Element && event.target.closest("button, .tile")) event.preventDefault();
}

/** @param {Session} session to keep up to date, and to read out as it moves on */
export function useSession(session) {
  const { game } = session;
  const heard = useRef(game);
  useLayoutEffect(() => makeCurrent(session), [game.key]);
  useLayoutEffect(() => woken.listen(() => session.game.board.prompt && session.catchUp()), []);
  useLayoutEffect(() => () => {
    session.problem = undefined;
    session.pen.isOpen = false;
  }, []);
  useLayoutEffect(() => {
    announce(...newsBetween(heard.current, game));
    heard.current = game;
  }, [game]);
}

/** @type {(before: Game, now: Game) => Maybe<string>[]} */
function newsBetween(before, { board, answers }) {
  const turns = board.sides.flatMap(({ name, rows }, side) => rows
    .map((row, i) => joined(", ", name, spoken(row, i + 1, board.look)))
    .slice(before.board.sides[side].rows.length));
  const misses = (board.misses ?? []).slice(before.board.misses?.length).map(({ text }) => text);
  const moves = [...turns, ...misses];
  const next = moves.length > 0 && board.prompt && (board.prompt.text ?? board.status[0]);
  return [...moves, next, ...answers.slice(before.answers.length).map(({ message }) => message)];
}

/** @param {Parent<{board: Board, terms?: string}>} props */
function Heading({ board, terms, children }) {
  const { title, status, warning, plain, given, goal, prompt } = board;
  return h("div", { class: "heading cluster" },
    h("div", { class: "titles" },
      heading(title),
      h("p", {}, prompt && status.join(" · "), warning && h("strong", {}, ` ${warning}`))),
    plain && h(DailyChip, {}),
    h(Help, { board, terms }),
    given && prompt && h("p", { class: "goal" }, unbroken(goal)),
    children);
}

/** @param {Session} session whose move was refused, or is held up */
export function trouble(session) {
  const { problem, connection } = session;
  const name = moverOf(session);
  const error = problem && name ? { message: t("web.said_to", { name, message: problem.message }) } : problem;
  const said = joined(" ",
    session.awaits("giveup") && t("web.giving_up"),
    connection && t(`web.connection_${connection}`));
  return (error || said) && h(Notice, { error, said },
    !problem && connection && button(t("web.retry"), () => session.retry(), "quiet"));
}

/** @param {{session: Session}} props of the one line over the controls: trouble, or else what is asked for or on offer */
function Remark({ session }) {
  const { prompt, given, sides: [{ rows }] } = session.game.board;
  const asks = prompt?.wants === "guess" && prompt.text;
  const hadNone = rows[rows.length - 1]?.present === 0;
  return h("div", { class: "remark cluster" }, trouble(session) || [
    asks && h("p", { class: "prompt" }, asks),
    prompt && !given && hadNone && crossOut(session),
  ]);
}

/** @param {Parent<{session: Session, terms?: string}>} props */
function Tools({ session, terms = t("web.giveup_means"), children }) {
  const { pen, game: { board } } = session;
  const name = moverOf(session);
  const mayGiveUp = board.commands.some((command) => command.name === "giveup");
  const work = () => session.make({ kind: "giveup" });
  return h("div", { class: "tools" },
    board.notes && button(t("web.notes"), () => pen.toggle(), "bare", { "aria-pressed": pen.isOpen }),
    coachTools(session),
    children,
    mayGiveUp && h(AskFirst, { label: t("web.giveup"), refusal: t("web.keep_playing"), class: "bare giveup", work },
      h("p", {}, name ? t("web.giveup_means_for", { name }) : terms)));
}

/** @param {Session} session in which two people may share the screen, and one of them is to move */
function moverOf({ game }) {
  return game.board.sides.find((side) => side.to_move)?.name;
}
