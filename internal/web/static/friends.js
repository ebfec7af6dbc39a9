import { get, post } from "./api.js";
import { copyableLink } from "./copy.js";
import { announce, card, fill, h, Notice, sheet } from "./dom.js";
import { checkbox, codeInput, field, form, panel, remembered } from "./forms.js";
import { linkedSetup, parseRoute } from "./route.js";
import { RuleFields } from "./rules.js";
import { start } from "./sessions.js";
import { keep, kept } from "./storage.js";
import { t } from "./words.js";

/** @returns {Promise<View>} */
export async function friendsView() {
  /** @type {Overview} */
  const { games } = await get("overview");
  return {
    element: sheet(t("web.menu_friends"),
      card(t("web.set_secret"), challengeForm(games)),
      card(t("web.take_challenge"), linkForm())),
  };
}

/**
 * @param {Offer[]} games
 * @returns {HTMLElement}
 */
function challengeForm(games) {
  const rules = new RuleFields("friends", games);
  const secret = remembered("friends.secret", codeInput());
  const hard = remembered("friends.hard", checkbox());
  const trouble = new Notice();
  const link = h("div", { class: "stack" });
  const request = () => ({ ...rules.setup(), secret: secret.value });

  // A link is shown only while the form says what it was made from.
  const draw = () => {
    const { id, from } = kept("friends.link", { id: "", from: "" });
    fill(link, from === JSON.stringify(request()) && copyableLink({ id, hard: hard.checked }));
  };
  const make = async () => {
    if (!secret.value.trim()) return secret.focus();
    const from = request();
    /** @type {{id: string}} */
    const { id } = await post("challenges", from);
    keep("friends.link", { id, from: JSON.stringify(from) });
    draw();
    announce(t("web.link_ready"));
    link.scrollIntoView({ block: "nearest" });
  };
  const element = form("stack", () => trouble.attempt(make),
    h("div", { class: "pair" }, rules.gameField, field(t("web.your_secret"), secret)),
    h("div", {}, field(t("web.hard"), hard), panel("challenge", t("ui.custom"), rules.element)),
    h("button", { class: "primary" }, t("web.make_link")),
    trouble.element,
    link);
  element.addEventListener("input", draw);
  rules.game.addEventListener("change", draw);
  draw();
  return element;
}

/** @returns {HTMLElement} */
function linkForm() {
  const text = remembered("friends.id", codeInput({ autocapitalize: "off" }));
  const trouble = new Notice();
  const setup = () => {
    const fragment = text.value.match(/#(id|daily)=\S*/)?.[0];
    return fragment ? linkedSetup(parseRoute(fragment)) : { id: text.value, reopen: true };
  };
  const take = () => text.value.trim() ? trouble.attempt(() => start(setup())) : text.focus();
  return form("stack", take, field(t("web.link_or_id"), text), h("button", {}, t("ui.start")), trouble.element);
}
