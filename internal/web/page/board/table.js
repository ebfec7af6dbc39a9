// The rows of a board: those played, those on their way, the one being typed, and those still to fill.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { symbolsOf } from "../core/row.js";
import { t } from "../core/words.js";
import { spokenOf } from "../parts/steps.js";
import { blank, ClueHeads, countsOf, Line, spelled, Tiles, TurnRow } from "../parts/tiles.js";
import { stepsInForce } from "./coach.js";
import { edit } from "./entry.js";

/**
 * @typedef {object} Props
 * @property {import("../core/session.js").Session} session
 * @property {import("./notes.js").Pen} pen
 * @property {number} replying the row that the player is giving a clue for, or 0
 * @property {(number: number) => void} correct
 */

/** So many rows wait to be filled where there is no limit, and never more than the most. */
const usualRows = 10;
const mostRows = 12;

/** @param {Parent<Props>} props whose child is the entry row */
export function Table({ children, ...props }) {
  const { session, replying } = props;
  const { board, length, alphabet } = session.game;
  const { sides, look, misses = [], given, prompt } = board;
  const rounds = Math.max(...sides.map(({ rows }) => rows.length));
  const roundsAtFirst = useRef(rounds).current;
  const isWorded = sides[0].rows.some(({ sentence }) => sentence);
  const taken = rounds + session.guesses.length + (children && prompt?.side === 0 ? 1 : 0);
  const toFill = given || !prompt ? 0 : Math.min((sides[0].tries || usualRows) - taken, mostRows);
  const news = [rounds, misses.length, session.guesses.length, session.game.answers.length, session.problem?.turn, replying];
  const table = useScrolling(news.join());

  const scroller = { ref: table, tabIndex: 0, role: "group", "aria-label": t("web.turns") };
  return h("div", { class: isWorded ? "table worded" : "table", ...scroller },
    sides.length > 1 ? h(SideHeads, { board, length }) : !isWorded && h(ClueHeads, { look, length }),
    h("ol", { class: "turns" },
      blank(rounds).map((_, i) => h("li", { class: i >= roundsAtFirst ? "round fresh" : "round" },
        sides.map((_, side) => h(Played, { ...props, side, number: i + 1 })))),
      misses.map(({ text }) => h("li", { class: "miss" }, text)),
      session.guesses.map(({ text }, i) => h("li", { class: "sending" },
        h("span", { class: "unseen" }, `${spelled(text)}: ${t("web.sending")}`),
        h(Line, { number: given ? "" : rounds + i + 1, beside: h("small", {}, t("web.sending")) },
          h(Tiles, { code: symbolsOf(text, alphabet) })))),
      given && board.ending && session.game.secret && h("li", { class: "round fresh" },
        h(Line, { number: "=", class: board.ending.celebrate ? "right" : "" }, h(Tiles, { code: session.game.secret })))),
    children,
    blank(Math.max(toFill, 0)).map((_, i) => h("div", { class: "round to-fill" }, sides.map(() =>
      h(Line, { number: taken + i + 1, beside: countsOf(look).map(() => h("i", { class: "peg" })) },
        h(Tiles, { code: blank(length) }))))));
}

/**
 * Keeps in view the first row that is spoken of, or else the newest, as news come and as the table's size changes.
 * @param {string} news
 */
function useScrolling(news) {
  const table = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const { current } = table;
    if (!current) return;
    const observer = new ResizeObserver(() => {
      const entry = current.querySelector(".entry");
      const end = (current.querySelector(".turns")?.getBoundingClientRect().bottom ?? 0) + (entry?.clientHeight ?? 0);
      current.scrollTop += end - current.getBoundingClientRect().bottom;
      current.querySelector(".replying, .cited, .reasoned")?.scrollIntoView({ block: "nearest" });
    });
    observer.observe(current);
    return () => observer.disconnect();
  }, [news]);
  return table;
}

/** @param {{board: Board, length: number}} props */
function SideHeads({ board: { sides, look }, length }) {
  const labels = look.show === "counts" && countsOf(look).map(({ count, label }) => h("small", { class: count }, label));
  return h("div", { class: "sides" }, sides.map(({ name, seeks, to_move: isToMove }) =>
    h("div", { class: isToMove ? "to-move" : "" },
      h("p", {}, h("b", {}, name), ` → ${seeks ?? "?".repeat(length)}`),
      h("p", {}, labels))));
}

/**
 * A tap on the player's own turn brings its guess back into the row; with the pen open, it marks a symbol where it stands.
 * @param {Props & {side: number, number: number}} props
 */
function Played({ session, pen, replying, correct, side, number }) {
  const { sides, look, prompt, given } = session.game.board;
  const turn = sides[side].rows[number - 1];
  if (!turn) return h("div", {});
  const isOwn = side === 0;
  const lit = isOwn ? spokenOf(stepsInForce(session.game), turn, number) : undefined;
  const isCited = turn.doubted || (side === prompt?.side && !given && session.problem?.turn === number);
  const state = !isOwn && number === replying ? "replying" : isCited ? "cited" : lit ? "reasoned" : "";
  /** @type {(index: number) => void} */
  const mark = (index) => pen.step([...turn.guess][index], index + 1);
  const marks = isOwn && prompt ? session.marks : [];
  const content = [
    sides.length > 1 && h("span", { class: "unseen" }, sides[side].name),
    h(TurnRow, { turn, number, look, lit, marks, tapped: isOwn && pen.isOpen ? mark : undefined }),
  ];
  /** @type {(title: string, onClick: () => void) => import("preact").VNode} */
  const tappable = (title, onClick) =>
    h("button", { type: "button", class: `turn ${state}`, title, onClick, "data-rapid": pen.isOpen || undefined }, content);
  if (turn.correctable) return tappable(t("web.correct_clue", { number }), () => correct(number));
  if (!prompt || !isOwn) return h("div", { class: `turn ${state}` }, content);
  return tappable(t("web.use_again"), () => pen.isOpen || edit(session, (row) => row.set(turn.guess)));
}
