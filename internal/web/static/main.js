// Shows the view that the address names. docs/page.md has a map of the modules.

import { get, noAnswer, Refusal } from "./api.js";
import { closeDialog } from "./dialog.js";
import { button, fill, h, Notice, sheet, waitFor } from "./dom.js";
import { select } from "./forms.js";
import { currentView, linkView, plainView, storedView } from "./play.js";
import { go, parseRoute } from "./route.js";
import { returnTo } from "./sessions.js";
import { choose } from "./storage.js";
import { guardAgainstDoubleTaps, viewChanged } from "./taps.js";
import { speak, t } from "./words.js";

/** @typedef {import("./route.js").Route} Route */

/** The games that are always one tap away. */
const tabs = ["digits", "letters"];

/** @type {Map<string, (route: Route) => Promise<View>>} */
const views = new Map(Object.entries({
  play: currentView,
  digits: plainView,
  letters: plainView,
  game: storedView,
  id: linkView,
  daily: linkView,
  menu: async () => (await import("./menu.js")).menuView(),
  games: async () => (await import("./games.js")).gamesView(),
  today: async () => (await import("./today.js")).todayView(),
  puzzles: async () => (await import("./puzzles.js")).puzzlesView(),
  worksheet: async (/** @type {Route} */ route) => (await import("./worksheet.js")).worksheetView(route),
  duel: async () => (await import("./duel.js")).duelView(),
  friends: async () => (await import("./friends.js")).friendsView(),
  rooms: async () => (await import("./rooms.js")).roomsView(),
  room: async (/** @type {Route} */ route) => (await import("./room.js")).roomView(route),
  assistant: async () => (await import("./assistant.js")).assistantView(),
  stats: async () => (await import("./stats.js")).statsView(),
  history: async () => (await import("./history.js")).historyView(),
  review: async (/** @type {Route} */ route) => (await import("./review.js")).reviewView(route.argument),
}));

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** Made once, so that it needs no network after the first view. */
const icon = h("img", { src: "icon.svg", width: 28, height: 28 });

/** @type {Catalogue | undefined} */
let catalogue;
/** @type {View | undefined} */
let shown;
/** Counts the views asked for, so that a slow one never replaces a later one. */
let latest = 0;

/**
 * @param {Catalogue} words
 * @param {string} current the tab to mark
 */
function drawHeader({ language, languages }, current) {
  /** @type {(name: string, label: string) => HTMLElement} */
  const tab = (name, label) => h("a", { href: `#${name}`, "aria-current": name === current && "page" }, label);
  const switcher = select(Object.keys(languages), (tag) => languages[tag], language);
  switcher.setAttribute("aria-label", t("ui.language"));
  switcher.addEventListener("change", async () => {
    const scrolled = main.scrollTop;
    choose("lang", switcher.value);
    catalogue = undefined;
    await show();
    main.scrollTop = scrolled;
    if (!shown?.keydown) header.querySelector("select")?.focus();
  });
  icon.alt = t("web.your_game");
  fill(header,
    h("a", { href: "#play" }, icon),
    h("nav", {}, ...tabs.map((name) => tab(name, t(`game.${name}`))), tab("menu", t("web.more"))),
    h("span", { class: "language" }, h("span", { "aria-hidden": "true" }, "文A"), switcher));
}

/**
 * @param {unknown} error
 * @returns {View}
 */
function troubleView(error) {
  const trouble = new Notice();
  const moduleIsMissing = error instanceof TypeError;
  trouble.fail(moduleIsMissing ? noAnswer() : error);
  const mayPass = !(error instanceof Refusal) || error.temporary;
  const retry = mayPass && button(t("web.retry") || "↻", () => location.reload(), { class: "primary" });
  const play = catalogue && button(t("web.menu_play"), () => go("play"));
  const actions = h("div", { class: "actions" }, retry, play);
  return { element: sheet(t("web.cannot_open"), trouble.element, actions), tab: "" };
}

/** @returns {Promise<View>} */
async function load() {
  const route = parseRoute(location.hash);
  catalogue ??= /** @type {Catalogue} */ (await get("messages"));
  speak(catalogue);
  return (views.get(route.view) ?? currentView)(route);
}

/** @returns {Promise<void>} */
async function show() {
  latest += 1;
  const mine = latest;
  closeDialog();
  const view = await waitFor(load()).catch(troubleView);
  if (mine !== latest) return;
  shown?.left?.();
  shown = view;
  if (catalogue) drawHeader(catalogue, view.tab ?? "menu");
  fill(main, view.element);
  main.scrollTop = 0;
  view.element.querySelector("h1")?.focus({ preventScroll: true });
  view.entered?.();
  const title = view.element.querySelector("h1")?.textContent;
  document.title = title ? `${title} · moo` : "moo";
  viewChanged();
}

guardAgainstDoubleTaps();
addEventListener("keydown", (event) => shown?.keydown?.(event));
// Unlike hashchange, this also comes between two games at one address.
addEventListener("popstate", ({ state }) => {
  if (state) returnTo(state);
  show();
});
show();
