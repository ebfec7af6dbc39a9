import { copyable, copyableLink } from "./copy.js";
import { button, card, h, Notice } from "./dom.js";
import { clueStyle } from "./log.js";
import { go } from "./route.js";
import { start } from "./sessions.js";
import { explanation } from "./steps.js";
import { t } from "./words.js";

/**
 * Shows how a game ended, and what to do next.
 * @param {Game} game
 * @returns {HTMLElement}
 */
export function ending(game) {
  const { id, hard, text, kind, steps, given = [] } = game;
  const trouble = new Notice();
  /** @type {(setup: Setup) => () => void} */
  const starting = (setup) => () => trouble.attempt(() => start(setup));
  const isPuzzle = kind === "puzzle";
  const hasReview = !isPuzzle && !game.sealed && game.turns.length > 0;
  return h("div", { class: `ending stack ${game.result}` },
    h("h2", { tabindex: -1 }, text.outcome),
    text.streak && h("p", { class: "streak" }, text.streak),
    text.series && h("p", { class: "streak" }, text.series),
    h("div", { class: "actions" },
      button(kind ? t(`web.another_${kind}`) : t("ui.again"), starting(game.again ?? {}), { class: "primary" }),
      game.room && button(t("web.room_back"), () => go(`room=${game.room}`)),
      hasReview && button(t("ui.review"), () => go(`review=${game.key}`)),
      !isPuzzle && game.challenge && button(t("web.replay"), starting({ id, hard }))),
    trouble.element,
    steps && card(t("web.steps"), explanation(steps, given, { ...clueStyle(game), sentences: text.given })),
    copyable(t("web.share"), text.share ?? ""),
    id && copyableLink(game));
}
