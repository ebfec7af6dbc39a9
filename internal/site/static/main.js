// The site: the page, with Go started beside it. docs/site-code.md has a map of the modules.

import "../../web/page/main.js";
import { changed, choose, moved, persist, post, woken } from "../../web/page/kit.js";
import { cannotRun, download } from "./downloads.js";
import { notify } from "./notices.js";
import { keepForOffline, offerUpdate } from "./offline.js";
import { start, wanted } from "./workers.js";

// For the browser's console, and the tests.
export * from "../../web/page/core/api.js";

/** The page's own start is over by then. */
const settlingMilliseconds = 1000;

/** One download at a time, so that the first clue has the line to itself. */
async function prepare() {
  for (const role of /** @type {Role[]} */ (["games", "coach"])) {
    start(role);
    await persist(() => download(`${role}.wasm`), (error) => !cannotRun(error));
    choose("site.ran", "1"); // from now on, this browser may have games
  }
  keepForOffline();
  woken.listen(keepForOffline); // on a phone's home screen the page is seldom loaded anew
  await new Promise((resolve) => setTimeout(resolve, settlingMilliseconds));
  if (!wanted.has("coach")) await warmUp();
}

/**
 * A browser compiles code as it is first run,
 * which would be most of the wait for the first hint.
 */
async function warmUp() {
  await post("review", { text: "1234 0A1B\n5678 1A1B\n2590 0A1B\n7361 0A1B" });
  await post("preview", { puzzle: true });
}

// The language may have changed. This can be told while a view is drawn, when no other may be.
changed.listen(() => queueMicrotask(notify));
moved.listen(() => notify({ offersExport: false }));
moved.listen(offerUpdate);
offerUpdate();
prepare().catch(() => {}); // each request tells the player why
