// How a code and a clue are drawn, in every view. Inside .coloured, a symbol stands on a peg of its colour.

import { classes, h, t, unseen } from "../kit.js";

/**
 * @typedef {object} Marking
 * @property {Marks[]} [marks] on the whole secret, and then on each position
 * @property {(symbol: string, index: number) => void} [tapped]
 */

/** @param {string} symbol */
export const face = (symbol) => h("span", { class: "face", "data-symbol": symbol }, symbol);

/** @param {number} length */
export const blank = (length) => Array.from({ length }, () => "");

/** @param {string} code to be read by a screen reader as no number or word */
export const spelled = (code) => [...code].join(" ");

/** @param {Marking & {code: string | string[], lit?: (symbol: string, index: number) => boolean}} props "" is an empty tile */
export function Tiles({ code, marks = [], lit, tapped }) {
  const tiles = [...code].map((symbol, i) => {
    const here = marks[i + 1] ?? {};
    const certain = Object.keys(here).find((noted) => here[noted] === "in");
    return h("span", {
      class: classes("tile centred", symbol ? "filled" : "empty", lit?.(symbol, i) && "lit"),
      style: { "--i": i },
      "data-mark": marks[0]?.[symbol] || undefined,
      "data-here": here[symbol] || undefined,
      onClick: tapped && (() => tapped(symbol, i)),
    }, symbol ? face(symbol) : certain);
  });
  return h("span", { class: "tiles", style: { "--length": tiles.length }, "aria-hidden": true }, tiles);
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

/** @param {Clue} clue */
export const everyCount = ({ present, placed }) => ({ present, placed, misplaced: present - placed });

/**
 * Draws each count of a clue: a number on a disc for the placed symbols, and else in a ring, like the two o's of moo.
 * Pegs stand apart from the tiles, so they never point at a symbol.
 * @type {(clue: Clue, look: Look) => Children[]}
 */
export function counters(clue, look) {
  const all = everyCount(clue);
  return countsOf(look).map(({ count, label }) => {
    const n = all[count];
    if (look.show === "pegs") return pegs(n, count, count === "placed" ? 0 : all.placed);
    return h("b", { class: classes("count spread", count, n > 0 && "some") },
      n,
      look.show === "ab" && h("small", {}, label));
  });
}

/** @type {(n: number, kind: string, before: number) => Children} */
export function pegs(n, kind, before) {
  return blank(n).map((_, i) => h("i", { class: `peg ${kind}`, style: { "--i": before + i } }));
}

/**
 * Puts a turn into words for a screen reader.
 * @type {(turn: Row, number: number, look: Look) => string}
 */
export function spoken(turn, number, look) {
  const all = everyCount(turn);
  const counts = countsOf({ ...look, show: look.show === "pegs" ? "counts" : look.show });
  const clue = look.show === "ab"
    ? `${all.placed}A${all.misplaced}B`
    : counts.map(({ count, label }) => `${label} ${all[count]}`).join(", ");
  return t("web.turn", { number, guess: spelled(turn.guess), clue: turn.pending ? "?" : turn.sentence ?? clue });
}

/** @param {Parameters<typeof Tiles>[0] & {number?: string | number, beside?: Children, class?: string}} props */
export function Line({ number, beside, class: kind, ...forTiles }) {
  return h("span", { class: classes("row", kind), "aria-hidden": true },
    h("span", { class: "number" }, number),
    h(Tiles, forTiles),
    h("span", { class: "clue cluster" }, beside));
}

/** @type {(steps: Step[], number: number) => Step[]} */
const citing = (steps, number) => steps.filter(({ turns }) => turns?.includes(number));

/**
 * The class of a turn that is doubted, or that a step cites.
 * @type {(turn: Row, number: number, steps: Step[]) => string}
 */
export function emphasis(turn, number, steps) {
  return turn.doubted ? "cited" : classes(citing(steps, number).length > 0 && "reasoned");
}

/**
 * A turn, for a screen reader and for the eye. The symbols that the steps speak of are lit.
 * @param {Marking & {turn: Row, number: number, look: Look, steps?: Step[]}} props
 */
export function TurnRow({ turn, number, look, steps = [], ...marking }) {
  const code = [...turn.guess];
  // A step that names none of a guess's symbols counts them all, to learn about the others.
  const named = citing(steps, number)
    .map(({ symbols = "" }) => code.some((one) => symbols.includes(one)) ? symbols : turn.guess);
  const lit = (/** @type {string} */ symbol) => named.join("").includes(symbol);
  const clue = [counters(turn, look), look.show === "pegs" && pegs(code.length - turn.present, "", turn.present)];
  const beside = turn.pending ? h("b", { class: "count spread" }, "?") : turn.sentence ?? clue;
  return [
    unseen(spoken(turn, number, look)),
    h(Line, { number, code, lit, beside, class: classes(turn.placed === code.length && "right"), ...marking }),
  ];
}

/** @param {Look} look whose counts are to be named, unless they name themselves */
export function countNames(look) {
  const isNamed = look.show === "ab" || look.show === "pegs";
  return !isNamed && countsOf(look).map(({ count, label }) => h("small", { class: `name ${count}` }, label));
}

/** @type {(look: Look, length: number) => Children} The line that stands over rows. */
export function heads(look, length) {
  const beside = countNames(look);
  return beside && h(Line, { class: "heads", code: blank(length), beside });
}

/**
 * Turns under their heads. Those that are not yet shown keep their place.
 * @param {Marking & {turns: Row[], look: Look, steps?: Step[], shown?: number}} props
 */
export function Turns({ turns, look, steps = [], shown = turns.length, ...marking }) {
  const isWorded = turns.some(({ sentence }) => sentence);
  const items = turns.map((turn, i) =>
    h("li", { class: classes("turn", i < shown ? emphasis(turn, i + 1, steps) : "to-come") },
      h(TurnRow, { turn, number: i + 1, look, steps, ...marking })));
  const kind = classes("played", look.colours && "coloured", isWorded && "worded");
  return turns.length > 0 && h("div", { class: kind, style: { "--turns": turns.length }, "data-rapid": true },
    !isWorded && heads(look, [...turns[0].guess].length),
    h("ol", {}, items));
}
