// What stands in for a view that could not be opened.

import {
  actions, button, catalogue, h, isTemporary, link, moved, noAnswer, Notice, Refusal, Sheet, t, useListener,
} from "../kit.js";

export const tab = () => "";

/** @param {{data: unknown}} props */
export function View({ data: error }) {
  const isRefusal = error instanceof Refusal;
  const mayPass = !isRefusal || isTemporary(error);
  // A browser never asks again for a module that it failed to get.
  const retry = () => isRefusal ? moved.tell() : location.reload();
  useListener("online", () => mayPass && retry());
  return h(Sheet, { title: t("web.cannot_open") || "moo" },
    h(Notice, { error: isRefusal ? error : noAnswer() }),
    actions(
      mayPass && button(t("web.retry"), retry, "primary"),
      catalogue.language && link(t("web.menu_play"), "play")));
}
