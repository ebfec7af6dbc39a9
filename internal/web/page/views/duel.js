// The form that starts a duel.

import { start } from "../core/sessions.js";
import { aside, Form, get, h, keptField, panel, select, Sheet, t, textBox } from "../kit.js";
import { gameOf, gameSelect, RuleFields } from "../parts/rules.js";

const setup = keptField("duelform.rules", /** @type {Setup} */ ({}));
const rival = keptField("duelform.rival", "medium");
const source = keptField("duelform.source", "drawn");
const secretOf = (/** @type {string} */ whose) => keptField(`duelform.${whose}`, "");

export const load = () => get("overview");

async function submit() {
  const [mine, first, second] = ["mine", "first", "second"].map(secretOf);
  const sides = rival.value === "friend"
    ? { friend: true, mine: first.value || undefined, secret: second.value || undefined }
    : { level: rival.value, in_head: source.value === "head", mine: source.value === "typed" ? mine.value : undefined };
  await start({ ...setup.value, duel: true, ...sides });
  [mine, first, second].forEach((secret) => secret.forget());
}

/** @param {string} whose */
function secretBox(whose) {
  return textBox(t(`web.secret_${whose}`), secretOf(whose), { class: "masked" });
}

/** @param {{data: Overview}} props */
export function View({ data: { games } }) {
  const ofFriends = [aside(t("web.secrets_how")), secretBox("first"), secretBox("second")];
  const ofOne = [
    select(t("web.your_secret"), source, ["drawn", "typed", "head"], (how) => t(`web.mine_${how}`)),
    source.value === "typed" && secretBox("mine"),
  ];
  return h(Sheet, { title: t("web.menu_duel"), about: t("web.duel_how") },
    h(Form, { submit, label: t("ui.start") },
      select(t("web.rival"), rival, ["easy", "medium", "expert", "friend"], (level) => t(`web.rival_${level}`)),
      gameSelect(games, gameOf(setup)),
      rival.value === "friend" ? ofFriends : ofOne,
      panel("duel", t("ui.custom"), h(RuleFields, { games, setup }))));
}
