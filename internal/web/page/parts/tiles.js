// How a code and a clue are drawn, in every view. Inside .coloured, a symbol stands on a peg of its colour.

import { Fragment, h } from "preact";
import { t } from "../core/words.js";

/** @typedef {"present" | "placed" | "misplaced"} Count */

/** @param {string} symbol */
export function face(symbol) {
  return h("span", { class: "face", "data-symbol": symbol }, symbol);
}

/**
 * @param {object} props
 * @param {string | string[]} props.code a list may have "" for an empty tile
 * @param {Marks[]} [props.marks] on the whole secret, and then on each position
 * @param {(symbol: string, index: number) => boolean} [props.lit] picks out tiles
 * @param {(index: number) => void} [props.tapped]
 */
export function Tiles({ code, marks = [], lit, tapped }) {
  const tiles = [...code].map((symbol, i) => {
    const here = marks[i + 1] ?? {};
    const certain = Object.keys(here).find((noted) => here[noted] === "in");
    return h("span", {
      class: `tile ${symbol ? "filled" : "empty"} ${lit?.(symbol, i) ? "lit" : ""}`,
      style: { "--i": i },
      "data-mark": marks[0]?.[symbol] || undefined,
      "data-here": here[symbol] || undefined,
      onClick: tapped && (() => tapped(i)),
    }, symbol ? face(symbol) : certain);
  });
  return h("span", { class: "tiles", style: { "--length": tiles.length }, "aria-hidden": true }, tiles);
}

/** @param {number} length */
export function blank(length) {
  return Array.from({ length }, () => "");
}

/**
 * @param {Look} look
 * @returns {{count: Count, label: string}[]} the counts that a clue is written with, in order
 */
export function countsOf({ show, present, placed }) {
  if (show === "ab") return [{ count: "placed", label: "A" }, { count: "misplaced", label: "B" }];
  if (show === "pegs") return [{ count: "placed", label: "●" }, { count: "misplaced", label: "○" }];
  if (show === "placed") return [{ count: "placed", label: placed }];
  if (show === "present") return [{ count: "present", label: present }];
  return [{ count: "present", label: present }, { count: "placed", label: placed }];
}

/**
 * @param {Clue} clue
 * @returns {Record<Count, number>}
 */
export function everyCount({ present, placed }) {
  return { present, placed, misplaced: present - placed };
}

/**
 * A number on a disc if it counts the placed symbols, and else in a ring: the two o's of moo.
 * @param {Clue} clue
 * @param {{count: Count, label: string}} which
 * @param {Look} look
 */
export function counter(clue, { count, label }, look) {
  const n = everyCount(clue)[count];
  return h("b", { class: `count ${count} ${n > 0 ? "some" : ""}` }, n, look.show === "ab" && h("small", {}, label));
}

/**
 * Pegs are sorted and stand apart from the tiles, so they never point at a symbol.
 * @param {Turn} turn
 * @param {Look} look
 */
function clueOf(turn, look) {
  if (look.show !== "pegs") return countsOf(look).map((which) => counter(turn, which, look));
  /** @type {(i: number) => string} */
  const kind = (i) => i < turn.placed ? "placed" : i < turn.present ? "present" : "";
  return [...turn.guess].map((_, i) => h("i", { class: `peg ${kind(i)}`, style: { "--i": i } }));
}

/** @param {string} code to be read by a screen reader as no number or word */
export function spelled(code) {
  return [...code].join(" ");
}

/**
 * Puts a turn into words for a screen reader.
 * @param {Row} turn
 * @param {number} number
 * @param {Look} look
 */
export function spoken(turn, number, look) {
  const counts = countsOf({ ...look, show: look.show === "pegs" ? "counts" : look.show });
  const clue = look.show === "ab"
    ? `${turn.placed}A${turn.present - turn.placed}B`
    : counts.map(({ count, label }) => `${label} ${everyCount(turn)[count]}`).join(", ");
  return t("web.turn", { number, guess: spelled(turn.guess), clue: turn.pending ? "?" : turn.sentence ?? clue });
}

/** @param {Parent<{number?: string | number, beside?: Children, class?: string}>} props of a row, whose child is its Tiles */
export function Line({ number, beside, class: kind = "", children }) {
  return h("span", { class: `row ${kind}`, "aria-hidden": true },
    h("span", { class: "number" }, number),
    children,
    h("span", { class: "clue" }, beside));
}

/**
 * A turn, for a screen reader and for the eye. Rows with sentences line up inside .worded.
 * @param {{turn: Row, number: number, look: Look} & Omit<Parameters<typeof Tiles>[0], "code">} props
 */
export function TurnRow({ turn, number, look, ...forTiles }) {
  const isRight = turn.placed === [...turn.guess].length;
  const beside = turn.pending ? h("b", { class: "count" }, "?") : turn.sentence ?? clueOf(turn, look);
  return h(Fragment, {},
    h("span", { class: "unseen" }, spoken(turn, number, look)),
    h(Line, { number, beside, class: isRight ? "right" : "" }, h(Tiles, { code: turn.guess, ...forTiles })));
}

/** @param {{look: Look, length: number}} props of the line that names the counts, to stand over rows */
export function ClueHeads({ look, length }) {
  if (look.show === "ab" || look.show === "pegs") return null;
  const beside = countsOf(look).map(({ count, label }) => h("small", { class: count }, label));
  return h(Line, { class: "heads", beside }, h("span", { class: "tiles", style: { "--length": length } }));
}
