import { api } from "./api.js";
import { choose } from "./choices.js";
import { button, fill, h, notice, select } from "./dom.js";
import { challengeView, playView } from "./play.js";
import { go } from "./route.js";
import { speak, t } from "./words.js";

/** @type {Record<string, (argument: string) => Promise<HTMLElement>>} */
const views = {
  play: playView,
  id: challengeView,
  games: async () => (await import("./games.js")).gamesView(),
  assistant: async () => (await import("./assistant.js")).assistantView(),
  stats: async () => (await import("./stats.js")).statsView(),
  review: async (key) => (await import("./review.js")).reviewView(key),
};

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {Catalogue | undefined} */
let catalogue;
let latest = 0;

/**
 * @param {Catalogue} words
 * @param {string} current
 */
function drawHeader({ language, languages }, current) {
  const links = ["play", "games", "assistant", "stats"].map((view) =>
    h("a", { href: `#${view}`, "aria-current": view === current && "page" }, t(`web.nav_${view}`)));
  const switcher = select(Object.entries(languages), language);
  switcher.ariaLabel = t("ui.language");
  switcher.addEventListener("change", async () => {
    choose("lang", switcher.value);
    catalogue = undefined;
    await show();
    header.querySelector("select")?.focus();
  });
  fill(header, h("img", { src: "icon.svg", alt: "moo", width: 28, height: 28 }), h("nav", {}, ...links),
    h("span", { class: "language" }, h("span", { "aria-hidden": "true" }, "文A"), switcher));
}

/** @returns {Promise<void>} */
async function show() {
  const [asked, argument = ""] = location.hash.slice(1).split("=");
  const name = Object.hasOwn(views, asked) ? asked : "play";
  const mine = ++latest;
  let view;
  try {
    if (!catalogue) speak(catalogue = /** @type {Catalogue} */ (await api("messages")));
    drawHeader(catalogue, name === "id" ? "play" : name);
    view = await views[name](argument);
  } catch (error) {
    const trouble = notice();
    trouble.fail(error instanceof TypeError ? new Error(t("web.offline")) : error); // a module that could not be fetched
    view = h("section", { class: "sheet" }, h("h1", { tabindex: -1 }, "moo"), trouble.element,
      h("div", { class: "actions" },
        button(t("web.retry") || "↻", () => location.reload()), catalogue && button(t("web.nav_play"), () => go("play"))));
  }
  if (mine !== latest) return;
  fill(main, view);
  /** @type {HTMLElement | null} */ (view.querySelector("[autofocus]") ?? view.querySelector("h1"))?.focus({ preventScroll: true });
}

addEventListener("hashchange", show);
show();
