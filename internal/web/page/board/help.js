// How to play: an example, and three lines.

import { Fragment, h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../core/words.js";
import { Dialog } from "../parts/dialog.js";
import { button, paragraphs, unbroken } from "../parts/sheet.js";
import { blank, counter, countsOf, everyCount, spelled, Tiles } from "../parts/tiles.js";

/**
 * A secret, a guess, and a line between each symbol and its match: straight if it is placed, and dashed if it is not.
 * @param {{board: Board}} props
 */
export function Example({ board: { example, look } }) {
  if (!example) return null;
  const { secret, guess, matches } = example;
  const lines = matches.map((to, from) => to >= 0 && h("path", {
    class: to === from ? "placed" : "present",
    style: { "--i": from },
    d: `M${from + 0.5} 1C${from + 0.5} .4 ${to + 0.5} .6 ${to + 0.5} 0`,
  }));
  const marks = [{}, ...matches.map((to, from) => ({ [[...guess][from]]: to < 0 ? "" : to === from ? "placed" : "present" }))];
  /** @type {(count: import("../parts/tiles.js").Count) => Children} */
  const pegs = (count) => blank(everyCount(example)[count]).map(() => h("i", { class: `peg ${count}` }));
  const counts = countsOf(look).map((which) => h("p", {},
    look.show === "pegs" ? pegs(which.count) : counter(example, which, look),
    h("span", {}, look.show === "counts" && h("b", { class: which.count }, which.label), t(`web.means_${which.count}`))));
  const inWords = t("web.example", { secret: spelled(secret), guess: spelled(guess) });
  return h("figure", { class: "example" },
    h("div", { class: "diagram", role: "img", "aria-label": inWords },
      h("small", {}, t("web.example_secret")),
      h(Tiles, { code: secret }),
      h("svg", { viewBox: `0 0 ${matches.length} 1`, preserveAspectRatio: "none" }, lines),
      h(Tiles, { code: guess, marks }),
      h("small", {}, t("web.example_guess"))),
    h("figcaption", {}, counts));
}

/** @param {{board: Board, terms?: string}} props */
export function Help({ board, terms }) {
  const [isOpen, setOpen] = useState(false);
  const lines = board.example ? [board.goal, t("web.never_which"), t("web.how_to_win")] : board.rules;
  const controls = [t("web.recall_how"), board.notes && t("web.notes_how")];
  return h(Fragment, {},
    button(h("span", {}, "?"), () => setOpen(true), { class: "bare help", "aria-label": t("ui.how_to_play") }),
    isOpen && h(Dialog, { title: t("ui.how_to_play"), closed: () => setOpen(false) },
      h(Example, { board }),
      h("ul", { class: "points" }, [terms, ...lines].map((line) => line && h("li", {}, unbroken(line)))),
      h("details", {},
        h("summary", {}, t("web.more")),
        h("div", { class: "stack aside" }, paragraphs([...board.example ? board.rules : [], ...controls])))));
}
