import { copyable } from "./copy.js";
import { button, h, Notice } from "./dom.js";
import { go, linkTo } from "./route.js";
import { start } from "./sessions.js";
import { t } from "./words.js";

/**
 * Shows how a game ended, and what to do next.
 * @param {Game} game
 * @returns {HTMLElement}
 */
export function ending(game) {
  const { id, hard, text } = game;
  const trouble = new Notice();
  return h("div", { class: `ending stack ${game.result}` },
    h("h2", { tabindex: -1 }, text.outcome),
    text.streak && h("p", { class: "streak" }, text.streak),
    h("div", { class: "actions" },
      button(t("ui.again"), () => trouble.attempt(() => start(game.again ?? {})), { class: "primary" }),
      game.room && button(t("web.room_back"), () => go(`room=${game.room}`)),
      !game.sealed && button(t("ui.review"), () => go(`review=${game.key}`)),
      game.challenge && button(t("web.replay"), () => trouble.attempt(() => start({ id, hard })))),
    trouble.element,
    copyable(t("web.share"), text.share ?? ""),
    id && copyable(game.date ? t("web.daily_link") : t("web.challenge_link", { id }), linkTo(game)));
}
