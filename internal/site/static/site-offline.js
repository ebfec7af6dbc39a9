// Starts Go, installs the service worker, and chooses when a new version takes over.

import { get } from "./api.js";
import { started, startGames } from "./site-engine.js";
import { hasUnsavedGames } from "./site-notices.js";
import { choice } from "./storage.js";
import { isBusy } from "./transport.js";

// Over plain HTTP, and in some apps' own browsers, there is none.
const { serviceWorker } = navigator;

/** @returns {Promise<boolean>} whether this tab's game is begun and not over */
async function isMidGame() {
  const key = choice("game");
  if (!key) return false;
  if (choice(`row.${key}`) || choice(`moves.${key}`)) return true;
  /** @type {Partial<Game>} */
  const { result } = await get(`games/${encodeURIComponent(key)}`).catch(() => ({})); // a blank game is not stored
  return result === "playing";
}

/** Lets a version that has arrived take over, unless that would interrupt anything. The service worker minds other tabs. */
async function offerUpdate() {
  const { waiting } = await serviceWorker.getRegistration() ?? {};
  if (!waiting || await isMidGame()) return;
  if (!isBusy() && !hasUnsavedGames()) waiting.postMessage("take over");
}

async function install() {
  const { line } = await startGames();
  // So that it is not fetched again, whatever the host says of caching.
  if (!await serviceWorker.getRegistration()) await line.ask("keep").catch(() => {});
  const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
  // On a phone's home screen the page is seldom loaded anew.
  addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function watchForUpdates() {
  let { controller } = serviceWorker;
  serviceWorker.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = serviceWorker.controller;
  });
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  new MutationObserver(() => offerUpdate().catch(() => {})).observe(main, { childList: true });
}

// If this fails, the next request tries again and reports it.
startGames().catch(() => {});
if (serviceWorker) {
  watchForUpdates();
  // Without a service worker the page plays online.
  started.then(install).catch(() => {});
}
