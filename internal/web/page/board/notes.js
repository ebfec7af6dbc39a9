// The player's notes: a grid of symbols by position, as people draw on paper.

import { h } from "preact";
import { useState } from "preact/hooks";
import { symbolsOf } from "../core/row.js";
import { t } from "../core/words.js";
import { announce } from "../parts/announcer.js";
import { markedName } from "../parts/keypad.js";
import { button } from "../parts/sheet.js";
import { face } from "../parts/tiles.js";

/** @typedef {import("../core/session.js").Session} Session */
/** @typedef {ReturnType<typeof usePen>} Pen */

const cycle = ["", "out", "in", "unsure"];
const mostInBand = 10;

/** @param {number} position from 1, or 0 for the whole secret */
function lineName(position) {
  return position ? t("web.notes_at", { position }) : t("web.notes_anywhere");
}

/**
 * While the pen is open, what is typed goes to one line of the notes.
 * @param {Session} session
 */
export function usePen(session) {
  const [line, setLine] = useState(/** @type {number | undefined} */ (undefined));
  const { alphabet, length } = session.game;
  /** @param {number | undefined} next */
  const choose = (next) => {
    setLine(next);
    if (next !== undefined) announce(lineName(next));
  };
  /** @type {(symbol: string, position: number) => void} gives a symbol its next mark */
  const step = (symbol, position) => {
    const mark = cycle[(cycle.indexOf(session.marks[position][symbol] ?? "") + 1) % cycle.length];
    session.mark([{ symbol, position: position || undefined, mark }]);
    announce(markedName(symbol, mark || "none"));
  };
  return {
    line,
    step,
    isOpen: line !== undefined,
    toggle: () => choose(line === undefined ? 0 : undefined),
    /** @param {number} by */
    move: (by) => choose(((line ?? 0) + by + length + 1) % (length + 1)),
    /** @param {string} text */
    write: (text) => symbolsOf(text, alphabet).forEach((symbol) => alphabet.includes(symbol) && step(symbol, line ?? 0)),
  };
}

/**
 * Makes a button that takes some notes, unless they are taken.
 * @param {Session} session
 * @param {Note[] | undefined} notes
 * @param {(missing: Note[]) => string} label
 */
export function offerNotes(session, notes = [], label) {
  const { marks } = session;
  const missing = notes.filter(({ symbol, position, mark }) => marks[position ?? 0][symbol] !== mark);
  return missing.length > 0 && button(label(missing), () => session.mark(missing), { class: "quiet" });
}

/** @param {Session} session */
export function crossOut(session) {
  const notes = session.game.board.notes?.cross_out;
  return offerNotes(session, notes, (missing) => t("web.cross_out", { guess: missing.map(({ symbol }) => symbol).join("") }));
}

/** @param {{session: Session, pen: Pick<Pen, "line" | "step">}} props */
export function Notes({ session, pen }) {
  const { marks, game: { alphabet, board } } = session;
  const symbols = [...alphabet];
  const size = Math.ceil(symbols.length / Math.ceil(symbols.length / mostInBand));
  const bands = symbols.filter((_, i) => i % size === 0).map((_, i) => symbols.slice(i * size, (i + 1) * size));
  // The cells are left out of the order of Tab: from a keyboard, the pen marks them.
  /** @type {(symbol: string, position: number) => Children} */
  const cell = (symbol, position) => h("button", {
    type: "button",
    class: `cell ${position ? "" : "symbol"} ${position && marks[0][symbol] === "out" ? "moot" : ""}`,
    tabIndex: -1,
    disabled: !board.prompt,
    "data-mark": marks[position][symbol] || undefined,
    "aria-label": markedName(t(position ? "web.symbol_at" : "web.symbol_in", { symbol, position }), marks[position][symbol]),
    onClick: () => pen.step(symbol, position),
  }, !position && face(symbol));
  /** @type {(band: string[]) => Children} */
  const grid = (band) => h("div", { class: "band" }, marks.map((_, position) =>
    h("div", { class: position === pen.line ? "line chosen" : "line" },
      h("small", { "aria-hidden": true }, position || ""),
      band.map((symbol) => cell(symbol, position)))));
  return h("section", { class: "notes", "aria-label": t("web.notes"), "data-rapid": true },
    h("h2", {}, t("web.notes")),
    h("div", { class: "bands", style: { "--size": size }, tabIndex: 0 }, bands.map(grid)),
    board.prompt && h("div", { class: "footing" },
      h("p", { class: "aside" }, t("web.notes_key")),
      crossOut(session),
      button(t("web.undo"), () => session.unmark(), { class: "quiet", disabled: session.unmarks.length === 0 })));
}
