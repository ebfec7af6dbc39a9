// In place of the server's view: rooms need a server, and this says how to get one.

import { h, sheet } from "./dom.js";
import { t } from "./words.js";

/** @returns {View} */
export function roomsView() {
  return {
    element: sheet(t("site.rooms"),
      h("div", { class: "card stack" }, h("p", {}, t("site.rooms_how")), h("code", {}, "moo serve --public --addr :8080")),
      h("p", {}, t("site.rooms_instead")), h("a", { class: "button", href: "#friends" }, t("web.menu_friends"))),
  };
}
