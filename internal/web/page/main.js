// The page. docs/page-code.md has a map of its modules.

import { h, render } from "preact";
import { App } from "./app.js";
import { guardAgainstDoubleTaps } from "./parts/taps.js";

const root = document.getElementById("page");
if (root && document.getElementById("too-old")?.hidden) {
  guardAgainstDoubleTaps();
  render(h(App, {}), root);
}
