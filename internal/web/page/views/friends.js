// Setting a secret for a friend, and taking a friend's challenge.

import { start } from "../core/sessions.js";
import { announce, Card, check, Form, get, h, keptField, linkTo, pair, panel, post, Sheet, t, textBox } from "../kit.js";
import { gameOf, gameSelect, RuleFields } from "../parts/rules.js";
import { Share } from "../parts/share.js";

const setup = keptField("friends.rules", /** @type {Setup} */ ({}));
const secret = keptField("friends.secret", "");
const hard = keptField("friends.hard", false);
const made = keptField("friends.link", { id: "", from: "" });
const pasted = keptField("friends.id", "");

export const load = () => get("overview");

/** @param {{data: Overview}} props */
export function View({ data: { games } }) {
  const request = { ...setup.value, secret: secret.value };
  const make = async () => {
    const { id } = await post("challenges", request);
    made.set({ id, from: JSON.stringify(request) });
    announce(t("web.link_ready"));
  };
  const { id, from } = made.value;
  // A link is shown only while the form says what it was made from.
  const isMade = from === JSON.stringify(request);
  const text = linkTo(`id=${id}${hard.value ? "&hard=1" : ""}`);
  return h(Sheet, { title: t("web.menu_friends") },
    h(Card, { title: t("web.set_secret") },
      h(Form, { submit: make, label: isMade ? "" : t("web.make_link") },
        pair(
          gameSelect(games, gameOf(setup)),
          textBox(t("web.your_secret"), secret, { required: true })),
        check(t("web.hard"), hard),
        panel("challenge", t("ui.custom"), h(RuleFields, { games, setup })),
        isMade && h(Share, { text, label: t("web.share_link"), caption: t("web.challenge_id", { id }) }))),
    h(Card, { title: t("web.take_challenge") },
      h(Form, { submit: () => start({ id: pasted.value, reopen: true }) },
        textBox(t("web.link_or_id"), pasted, { required: true, autocapitalize: "off" }),
        h("button", {}, t("ui.start")))));
}
