// Setting a secret for a friend, and taking a friend's challenge.

import { h } from "preact";
import { useRef } from "preact/hooks";
import { get, post } from "../core/api.js";
import { linkTo } from "../core/route.js";
import { start } from "../core/sessions.js";
import { t } from "../core/words.js";
import { announce } from "../parts/announcer.js";
import { Check, Form, TextField } from "../parts/fields.js";
import { useAttempt, useKept } from "../parts/hooks.js";
import { GameField, RuleFields } from "../parts/rules.js";
import { Share } from "../parts/share.js";
import { Card, Notice, Panel, Sheet } from "../parts/sheet.js";

export const load = () => get("overview");

/** @param {{data: Overview}} props */
export function View({ data: { games } }) {
  return h(Sheet, { title: t("web.menu_friends") },
    h(Card, { title: t("web.set_secret") }, h(Setting, { games })),
    h(Card, { title: t("web.take_challenge") }, h(Taking, {})));
}

/** @param {{games: Offer[]}} props */
function Setting({ games }) {
  const [rules, setRules] = useKept("friends.rules", /** @type {Setup} */ ({}));
  const [secret, setSecret] = useKept("friends.secret", "");
  const [hard, setHard] = useKept("friends.hard", false);
  const [made, setMade] = useKept("friends.link", { id: "", from: "" });
  const attempt = useAttempt();
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const request = { ...rules, secret };
  const make = async () => {
    if (!secret.trim()) return box.current?.focus();
    /** @type {{id: string}} */
    const { id } = await post("challenges", request);
    setMade({ id, from: JSON.stringify(request) });
    announce(t("web.link_ready"));
  };
  const fields = { games, value: rules, set: setRules };
  // A link is shown only while the form says what it was made from.
  const isMade = made.from === JSON.stringify(request);
  const text = linkTo(`id=${made.id}${hard ? "&hard=1" : ""}`);
  return h(Form, { submit: () => attempt.run(make) },
    h("div", { class: "pair" },
      h(GameField, fields),
      h(TextField, { label: t("web.your_secret"), value: secret, set: setSecret, input: { ref: box } })),
    h(Check, { label: t("web.hard"), value: hard, set: setHard }),
    h(Panel, { name: "challenge", title: t("ui.custom") }, h(RuleFields, fields)),
    isMade
      ? h(Share, { text, label: t("web.share_link"), caption: t("web.challenge_id", { id: made.id }) })
      : h("button", { class: "primary" }, t("web.make_link")),
    h(Notice, attempt));
}

function Taking() {
  const [id, setID] = useKept("friends.id", "");
  const attempt = useAttempt();
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const submit = () => id.trim() ? attempt.run(() => start({ id, reopen: true })) : box.current?.focus();
  return h(Form, { submit },
    h(TextField, { label: t("web.link_or_id"), value: id, set: setID, input: { ref: box, autocapitalize: "off" } }),
    h("button", {}, t("ui.start")),
    h(Notice, attempt));
}
