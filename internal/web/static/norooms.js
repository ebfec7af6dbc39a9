import { h, link, sheet } from "./dom.js";
import { t } from "./words.js";

/** @returns {View} how to get rooms, for a server that has none and for the static site */
export function noRoomsView() {
  return {
    element: sheet(t("web.menu_rooms"),
      h("div", { class: "card stack" },
        h("p", {}, t("web.room_needs_server")),
        h("code", { class: "command" }, "moo serve --public"),
        h("p", {}, t("web.room_then"))),
      link("friends", t("web.room_instead"))),
  };
}
