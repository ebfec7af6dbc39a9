// The site: the page, with Go started beside it. docs/site-code.md has a map of the modules.

import "../../web/page/main.js";
import { woken } from "../../web/page/core/news.js";
import { showNotices } from "./notices.js";
import { keepForOffline, watchForUpdates } from "./offline.js";
import { start, started } from "./workers.js";

// For the browser's console, and the tests.
export * from "../../web/page/core/api.js";

showNotices();
watchForUpdates();
// One download at a time, so that the first clue has the line to itself. A request tries again what fails here.
started.games.listen(() => start("coach"));
started.coach.listen(keepForOffline);
start("games");
// On a phone's home screen the page is seldom loaded anew.
woken.listen(() => start("games").then(() => start("coach")).then(keepForOffline, () => {}));
