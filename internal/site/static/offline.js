// Installs the service worker, and chooses when a new version takes over.

import { notices, notify } from "./notices.js";
import { unanswered } from "./transport.js";

const readingMilliseconds = 4000;

// Over plain HTTP, and in some apps' own browsers, there is none. The page then plays online.
const { serviceWorker } = navigator;
if (serviceWorker) serviceWorker.onmessage = () => location.reload();

/** Installs the service worker; or has it refill its cache, and looks for a new version. */
export async function keepForOffline() {
  const registration = await serviceWorker?.register("sw.js", { updateViaCache: "none" })
    .catch(() => undefined);
  const { active, waiting, installing } = registration ?? {};
  if (active) {
    (waiting ?? active).postMessage("fill");
    registration?.update().catch(() => {});
  } else if (installing) {
    installing.onstatechange = () => installing.state === "activated" && announceOffline();
  }
}

function announceOffline() {
  notify({ isNewlyOffline: true });
  setTimeout(() => notify({ isNewlyOffline: false }), readingMilliseconds);
}

/**
 * Lets a new version take over as a view opens, when a reload loses nothing.
 * The service worker minds other tabs.
 */
export async function offerUpdate() {
  const registration = await serviceWorker?.getRegistration().catch(() => undefined);
  await Promise.allSettled(unanswered);
  if (!notices.fault) registration?.waiting?.postMessage("update");
}
