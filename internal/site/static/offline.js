// Installs the service worker, and chooses when a new version takes over.

import { moved } from "../../web/page/core/route.js";
import { announceOffline, hasFault } from "./notices.js";
import { allAnswered } from "./transport.js";

// Over plain HTTP, and in some apps' own browsers, there is none. The page then plays online.
const { serviceWorker } = navigator;

/** Installs the service worker; or has it refill its cache, and looks for a new version. */
export async function keepForOffline() {
  const registration = await serviceWorker?.register("sw.js", { updateViaCache: "none" }).catch(() => undefined);
  if (!registration) return;
  const { active, waiting, installing } = registration;
  if (active) {
    (waiting ?? active).postMessage("fill");
    registration.update().catch(() => {});
  } else if (installing) {
    installing.onstatechange = () => installing.state === "activated" && announceOffline();
  }
}

/** Lets a new version take over as a view opens, when a reload loses nothing. The service worker minds other tabs. */
async function offerUpdate() {
  const { waiting } = await serviceWorker.getRegistration().catch(() => undefined) ?? {};
  await allAnswered();
  if (!hasFault()) waiting?.postMessage("update");
}

export function watchForUpdates() {
  if (!serviceWorker) return;
  serviceWorker.onmessage = () => location.reload();
  moved.listen(offerUpdate);
  offerUpdate();
}
