// The header, and under it the view that the address names.

import { mainGames } from "./core/sessions.js";
import { announcement, arrive, bound, catalogue, changed, h, preference, progress, t, useLayoutEffect, useState } from "./kit.js";
import { isLoading, shown } from "./routes.js";

/** @param {string} current the name of a tab */
function header(current) {
  /** @type {(name: string, label: string) => Children} */
  const tab = (name, label) =>
    h("a", { class: "centred", href: `#${name}`, "aria-current": name === current ? "page" : undefined }, label);
  const language = bound(preference("lang", catalogue.language));
  const languages = Object.entries(catalogue.languages).map(([tag, name]) => h("option", { value: tag }, name));
  return h("header", {},
    h("a", { class: "logo centred", href: "#play", "aria-label": `moo: ${t("web.your_game")}` },
      h("span", { "aria-hidden": true }, "m", h("i", { class: "peg present" }), h("i", { class: "peg placed" }))),
    h("nav", {},
      mainGames.map((name) => tab(name, t(`game.${name}`))),
      tab("menu", t("web.more"))),
    h("span", { class: "language centred" },
      h("span", { "aria-hidden": true }, "文A"),
      h("select", { class: "overlaid", "aria-label": t("ui.language"), ...language }, languages)));
}

/**
 * Safari limits how often an entry may be rewritten, so it is done only on the way out.
 * @param {On<HTMLElement>} event
 */
function noteScrolling({ target, currentTarget: main }) {
  const isLink = target instanceof Element && target.closest("a");
  if (isLink) history.replaceState({ ...history.state, scrolled: main.scrollTop }, "");
}

export function App() {
  const [, drawAgain] = useState(0);
  useLayoutEffect(() => changed.listen(() => drawAgain(changed.count)), []);
  useLayoutEffect(() => arrive(history.state?.scrolled), [shown?.visit]);
  useLayoutEffect(() => void (document.documentElement.lang = catalogue.language || "en"), [catalogue]);
  return [
    shown && catalogue.language && header(shown.module.tab?.(shown.data) ?? "menu"),
    h("main", { onClickCapture: noteScrolling },
      shown && h(shown.module.View, { key: shown.visit, route: shown.route, data: shown.data })),
    isLoading() && progress(),
    h("div", { id: "announcer", class: "unseen", role: "status" },
      h("p", { key: announcement.number }, announcement.text)),
  ];
}
