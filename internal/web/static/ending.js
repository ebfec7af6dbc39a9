import { copyable } from "./copy.js";
import { button, card, h, Notice } from "./dom.js";
import { clueStyle } from "./log.js";
import { go, linkTo } from "./route.js";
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
  return h("div", { class: `ending stack ${game.result}` },
    h("h2", { tabindex: -1 }, text.outcome),
    text.streak && h("p", { class: "streak" }, text.streak),
    text.series && h("p", { class: "streak" }, text.series),
    h("div", { class: "actions" },
      button(kind ? t(`web.another_${kind}`) : t("ui.again"), () => trouble.attempt(() => start(game.again ?? {})), { class: "primary" }),
      game.room && button(t("web.room_back"), () => go(`room=${game.room}`)),
      kind !== "puzzle" && !game.sealed && button(t("ui.review"), () => go(`review=${game.key}`)),
      game.challenge && kind !== "puzzle" && button(t("web.replay"), () => trouble.attempt(() => start({ id, hard })))),
    trouble.element,
    steps && card(t("web.steps"), explanation(steps, given, { ...clueStyle(game), sentences: text.given })),
    copyable(t("web.share"), text.share ?? ""),
    id && copyable(game.date ? t("web.daily_link") : t("web.challenge_link", { id }), linkTo(game)));
}
