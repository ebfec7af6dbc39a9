// The page. docs/page-code.md has a map of its modules.

import { h, render } from "preact";
import { App } from "./app.js";
import { open } from "./routes.js";

const root = document.getElementById("page");
if (root && document.getElementById("too-old")?.hidden) {
  render(h(App, {}), root);
  open();
  // The window is named after the view's heading, which may change while the view stays.
  const rename = () => document.title = [root.querySelector("h1")?.textContent, "moo"].filter(Boolean).join(" · ");
  new MutationObserver(rename).observe(root, { subtree: true, childList: true, characterData: true });
}
