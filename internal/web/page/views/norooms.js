// How to get rooms, for a server that has none and for the static site.

import { Card, h, link, Sheet, t } from "../kit.js";

export function View() {
  return h(Sheet, { title: t("web.menu_rooms") },
    h(Card, {},
      h("p", {}, t("web.room_needs_server")),
      h("code", {}, "moo serve --public"),
      h("p", {}, t("web.room_then"))),
    link(t("web.room_instead"), "friends"));
}
