// The rows of a board: those played, those on their way, the one being typed, and those still to fill.

import { button, classes, h, t, unseen, useRef, useScrolling } from "../kit.js";
import { blank, countNames, countsOf, emphasis, heads, Line, spelled, TurnRow } from "../parts/tiles.js";
import { stepsInForce } from "./coach.js";

/**
 * @typedef {object} Props
 * @property {Session} session
 * @property {number} replying the row that the player is giving a clue for, or 0
 * @property {(number: number) => void} correct
 */

/** So many rows wait to be filled where there is no limit, and never more than the most. */
const usualRows = 10;
const mostRows = 12;

/** @param {Parent<Props>} props whose child is the entry row */
export function Table({ children, ...props }) {
  const { game, guesses, problem } = props.session;
  const { board, length, answers, secret } = game;
  const { sides, look, misses = [], given, prompt, ending } = board;
  const rounds = Math.max(...sides.map(({ rows }) => rows.length));
  const roundsAtFirst = useRef(rounds).current;
  const isWorded = sides[0].rows.some(({ sentence }) => sentence);
  const taken = rounds + guesses.length + (children && prompt?.side === 0 ? 1 : 0);
  const toFill = given || !prompt ? 0 : Math.min((sides[0].tries || usualRows) - taken, mostRows);
  const news = [rounds, misses.length, guesses.length, answers.length, problem?.turn, props.replying];
  const ref = useScrolling(showNews, news);
  const noClue = () => countsOf(look).map(() => h("i", { class: "peg" }));

  const scroller = { ref, tabIndex: 0, role: "group", "aria-label": t("web.turns") };
  return h("div", { class: classes("table", isWorded && "worded"), ...scroller },
    sides.length > 1 ? h(SideHeads, { game }) : !isWorded && heads(look, length),
    h("ol", { class: "turns" },
      blank(rounds).map((_, i) => h("li", { class: classes("round", i >= roundsAtFirst && "fresh") },
        sides.map((_, side) => h(Played, { ...props, side, number: i + 1 })))),
      misses.map(({ text }) => h("li", { class: "miss" }, text)),
      guesses.map(({ text }, i) => h("li", { class: "sending" },
        unseen(`${spelled(text)}: ${t("web.sending")}`),
        h(Line, { number: given ? "" : rounds + i + 1, code: text, beside: h("small", {}, t("web.sending")) }))),
      given && ending && secret && h("li", { class: "round fresh" },
        h(Line, { number: "=", code: secret, class: classes(ending.celebrate && "right") }))),
    children,
    blank(toFill).map((_, i) => h("div", { class: "round to-fill" }, sides.map(() =>
      h(Line, { number: taken + i + 1, code: blank(length), beside: noClue() })))));
}

/** @param {HTMLElement} table which is to show the first row that is spoken of, or else the newest */
function showNews(table) {
  const entry = table.querySelector(".entry");
  const end = (table.querySelector(".turns")?.getBoundingClientRect().bottom ?? 0) + (entry?.clientHeight ?? 0);
  table.scrollTop += end - table.getBoundingClientRect().bottom;
  table.querySelector(".replying, .cited, .reasoned")?.scrollIntoView({ block: "nearest" });
}

/** @param {{game: Game}} props */
function SideHeads({ game: { board, length } }) {
  return h("div", { class: "sides" }, board.sides.map(({ name, seeks, to_move: isToMove }) =>
    h("div", { class: classes(isToMove && "to-move") },
      h("p", {}, h("b", {}, name), ` → ${seeks ?? "?".repeat(length)}`),
      h("p", { class: "cluster" }, countNames(board.look)))));
}

/**
 * A tap on the player's own turn brings its guess back into the row; with the pen open, it marks a symbol where it stands.
 * @param {Props & {side: number, number: number}} props
 */
function Played({ session, replying, correct, side, number }) {
  const { game, pen, problem } = session;
  const { sides, look, prompt, given } = game.board;
  const turn = sides[side].rows[number - 1];
  if (!turn) return h("div", {});
  const isOwn = side === 0;
  const steps = isOwn ? stepsInForce(game) : [];
  const isCited = side === prompt?.side && !given && problem?.turn === number;
  const state = !isOwn && number === replying ? "replying" : isCited ? "cited" : emphasis(turn, number, steps);
  const kind = classes("turn bare", state);
  const marks = isOwn && prompt ? pen.marks : [];
  /** @type {(symbol: string, index: number) => void} */
  const tapped = (symbol, index) => isOwn && pen.isOpen && pen.step(symbol, index + 1);
  const content = [
    sides.length > 1 && unseen(sides[side].name ?? ""),
    h(TurnRow, { turn, number, look, steps, marks, tapped }),
  ];
  if (turn.correctable) {
    return button(content, () => correct(number), kind, { title: t("web.correct_clue", { number }) });
  }
  if (!prompt || !isOwn) return h("div", { class: kind }, content);
  const recall = () => pen.isOpen || session.edit((row) => row.set(turn.guess));
  return button(content, recall, kind, { title: t("web.use_again"), "data-rapid": pen.isOpen || undefined });
}
