// How to play: an example, and three lines.

import { button, Dialog, h, paragraphs, t, unbroken, useState } from "../kit.js";
import { counters, countsOf, spelled, Tiles } from "../parts/tiles.js";

/**
 * A secret, a guess, and a line between each symbol and its match: straight if it is placed, and dashed if it is not.
 * @param {{board: Board}} props
 */
export function Example({ board: { example, look } }) {
  if (!example) return null;
  const { secret, guess, matches } = example;
  const kinds = matches.map((to, from) => to < 0 ? "" : to === from ? "placed" : "present");
  const lines = matches.map((to, from) => kinds[from] && h("path", {
    class: kinds[from],
    style: { "--i": from },
    d: `M${from + 0.5} 1C${from + 0.5} .4 ${to + 0.5} .6 ${to + 0.5} 0`,
  }));
  const marks = [{}, ...[...guess].map((symbol, i) => ({ [symbol]: kinds[i] }))];
  const counts = countsOf(look).map(({ count, label }, i) => h("p", { class: "spread" },
    counters(example, look)[i],
    h("span", {}, look.show === "counts" && h("b", { class: `name ${count}` }, label), t(`web.means_${count}`))));
  const inWords = t("web.example", { secret: spelled(secret), guess: spelled(guess) });
  return h("figure", { class: "example spread" },
    h("div", { class: "diagram", role: "img", "aria-label": inWords },
      h("small", {}, t("web.example_secret")),
      h(Tiles, { code: secret }),
      h("svg", { viewBox: `0 0 ${matches.length} 1`, preserveAspectRatio: "none" }, lines),
      h(Tiles, { code: guess, marks }),
      h("small", {}, t("web.example_guess"))),
    h("figcaption", { class: "stack" }, counts));
}

/** @param {{board: Board, terms?: string}} props */
export function Help({ board, terms }) {
  const [isOpen, setOpen] = useState(false);
  const title = t("ui.how_to_play");
  const lines = board.example ? [board.goal, t("web.never_which"), t("web.how_to_win")] : board.rules;
  const more = paragraphs(...board.example ? board.rules : [], t("web.recall_how"), board.notes && t("web.notes_how"));
  return [
    button(h("span", {}, "?"), () => setOpen(true), "bare help centred", { "aria-label": title }),
    isOpen && h(Dialog, { title, closed: () => setOpen(false) },
      h(Example, { board }),
      h("ul", { class: "points stack" }, [terms, ...lines].map((line) => line && h("li", {}, unbroken(line)))),
      h("details", {},
        h("summary", {}, t("web.more")),
        h("div", { class: "stack aside" }, more))),
  ];
}
