// The site: the page, with Go started beside it. docs/site-code.md has a map of the modules.

import "../../web/page/main.js";
import { persist } from "../../web/page/core/api.js";
import { woken } from "../../web/page/core/news.js";
import { choose } from "../../web/page/core/storage.js";
import { cannotRun, download } from "./downloads.js";
import { showNotices } from "./notices.js";
import { keepForOffline, watchForUpdates } from "./offline.js";
import { start } from "./workers.js";

// For the browser's console, and the tests.
export * from "../../web/page/core/api.js";

/** One download at a time, so that the first clue has the line to itself. */
async function prepare() {
  for (const role of /** @type {Role[]} */ (["games", "coach"])) {
    start(role);
    await persist(() => download(`${role}.wasm`), (error) => !cannotRun(error));
    choose("site.ran", "1"); // from now on, this browser may have games
  }
  keepForOffline();
  woken.listen(keepForOffline); // on a phone's home screen the page is seldom loaded anew
}

showNotices();
watchForUpdates();
prepare().catch(() => {}); // each request tells the player why
