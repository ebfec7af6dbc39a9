// The header, and under it the view that the address names.

import { Fragment, h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { get, isTemporary, noAnswer, outdated, persist, Refusal } from "./core/api.js";
import { newDay } from "./core/day.js";
import { moved, parseRoute } from "./core/route.js";
import { choice, choose } from "./core/storage.js";
import { catalogue, speak, t } from "./core/words.js";
import { Announcer } from "./parts/announcer.js";
import { useNews } from "./parts/hooks.js";
import { button, link, Notice, Progress, Sheet } from "./parts/sheet.js";
import { viewChanged } from "./parts/taps.js";
import { moduleFor } from "./routes.js";

/** @typedef {{visit: number, route: Route, module: ViewModule, data: unknown}} Shown */

/** The games that are always one tap away. */
const tabs = ["digits", "letters"];

newDay.listen(() => outdated.tell());
addEventListener("storage", ({ key }) => ["moo.lang", "moo.show"].includes(key ?? "") && outdated.tell());

/** The choice of language that the catalogue was fetched for. */
let spoken = /** @type {string | undefined} */ (undefined);

async function loadWords() {
  const wanted = choice("lang");
  if (wanted === spoken) return;
  /** @type {Catalogue} */
  const fetched = await get("messages");
  if (wanted !== choice("lang")) return;
  spoken = wanted;
  speak(fetched);
}

/** @type {ViewModule} */
const trouble = {
  tab: () => "",
  View({ data: error }) {
    const isForGood = error instanceof Refusal && !isTemporary(error);
    // A browser never asks again for a module that it failed to get.
    const retry = () => error instanceof Refusal ? moved.tell() : location.reload();
    useEffect(() => {
      if (!isForGood) addEventListener("online", retry);
      return () => removeEventListener("online", retry);
    });
    return h(Sheet, { title: t("web.cannot_open") || "moo" },
      h(Notice, { error: error instanceof Refusal ? error : noAnswer() }),
      h("div", { class: "actions" },
        !isForGood && button(t("web.retry"), retry, { class: "primary" }),
        catalogue.language && link(t("web.menu_play"), "play")));
  },
};

/**
 * @param {number} visit
 * @returns {Promise<Shown>}
 */
async function open(visit) {
  const route = parseRoute(location.hash);
  try {
    // The words that are there will do while others are on their way.
    const [module] = await Promise.all([moduleFor(route), catalogue.language || loadWords()]);
    return { visit, route, module, data: await module.load?.(route) };
  } catch (error) {
    return { visit, route, module: trouble, data: error };
  }
}

/** Keeps a view on show until the next has its data. A view whose data is outdated stays, with all that is in it. */
function useShown() {
  const [shown, setShown] = useState(/** @type {Shown | undefined} */ (undefined));
  const visit = useNews(moved);
  const edition = useNews(outdated);
  useLayoutEffect(() => {
    let isWanted = true;
    const refresh = async () => {
      if (!isWanted) return;
      await loadWords();
      setShown((now) => now && { ...now });
      const next = shown?.visit === visit && { ...shown, data: await shown.module.load?.(shown.route, shown.data) ?? shown.data };
      if (next && isWanted) setShown(next);
    };
    if (shown?.visit !== visit) open(visit).then((next) => isWanted && setShown(next));
    if (edition > 0) persist(refresh).catch(() => {});
    return () => void (isWanted = false);
  }, [visit, edition]);
  return { shown, isLoading: shown?.visit !== visit };
}

/** @param {{current: string}} props */
function Header({ current }) {
  /** @type {(name: string, label: string) => Children} */
  const tab = (name, label) => h("a", { href: `#${name}`, "aria-current": name === current ? "page" : undefined }, label);
  /** @param {On<HTMLSelectElement>} event */
  const onChange = (event) => {
    choose("lang", event.currentTarget.value);
    outdated.tell();
  };
  const { language, languages } = catalogue;
  return h("header", {},
    h("a", { class: "logo", href: "#play", "aria-label": `moo: ${t("web.your_game")}` },
      h("span", { "aria-hidden": true }, "m", h("i", { class: "peg present" }), h("i", { class: "peg placed" }))),
    h("nav", {}, tabs.map((name) => tab(name, t(`game.${name}`))), tab("menu", t("web.more"))),
    h("span", { class: "language" },
      h("span", { "aria-hidden": true }, "文A"),
      h("select", { "aria-label": t("ui.language"), value: choice("lang") || language, onChange },
        Object.entries(languages).map(([tag, name]) => h("option", { value: tag }, name)))));
}

/**
 * Opens a view at its top, or where it was left if Back or Forward has come to it.
 * @param {Shown | undefined} shown
 */
function useArrival(shown) {
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!main.current) return;
    main.current.scrollTop = history.state?.scrolled ?? 0;
    if (!main.current.contains(document.activeElement)) main.current.querySelector("h1")?.focus({ preventScroll: true });
    viewChanged();
  }, [shown?.visit]);
  /** @param {Event} event Safari limits how often an entry may be rewritten, so it is done only on the way out */
  const onClickCapture = ({ target }) => {
    const isLink = target instanceof Element && target.closest("a");
    if (isLink) history.replaceState({ ...history.state, scrolled: main.current?.scrollTop }, "");
  };
  return { ref: main, onClickCapture };
}

export function App() {
  const { shown, isLoading } = useShown();
  const arrival = useArrival(shown);
  useLayoutEffect(() => void (document.documentElement.lang = catalogue.language || "en"));
  useLayoutEffect(() => {
    // The window is named after the view's heading, which may change while the view stays.
    const rename = () => document.title = [document.querySelector("h1")?.textContent, "moo"].filter(Boolean).join(" · ");
    new MutationObserver(rename).observe(document.body, { subtree: true, childList: true, characterData: true });
  }, []);
  return h(Fragment, {},
    shown && catalogue.language && h(Header, { current: shown.module.tab?.(shown.data) ?? "menu" }),
    h("main", arrival, shown && h(shown.module.View, { key: shown.visit, route: shown.route, data: shown.data })),
    isLoading && h(Progress, {}),
    h(Announcer, {}));
}
