import { challengeLink, copyable } from "./copy.js";
import { button, h, notice } from "./dom.js";
import { go, start } from "./route.js";
import { t } from "./words.js";

/**
 * Shows how a game ended, and what to do next.
 * @param {Game} game
 * @returns {HTMLElement}
 */
export function ending(game) {
  const trouble = notice();
  return h("div", { class: `ending ${game.result}` },
    h("h2", { tabindex: -1 }, game.text.outcome),
    h("div", { class: "actions" },
      button(t("ui.again"), () => start(game.again ?? {}).catch(trouble.fail), "primary"),
      button(t("ui.review"), () => go(`review=${game.key}`))),
    trouble.element,
    copyable(t("web.share"), game.text.share ?? ""),
    game.id && challengeLink(game.id));
}
