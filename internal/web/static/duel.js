import { get } from "./api.js";
import { h, Notice, sheet } from "./dom.js";
import { codeInput, field, form, panel, remembered, select } from "./forms.js";
import { RuleFields } from "./rules.js";
import { start } from "./sessions.js";
import { keep } from "./storage.js";
import { t } from "./words.js";

const rivals = ["easy", "medium", "expert", "friend"];

/** @returns {Promise<View>} the form that starts a duel */
export async function duelView() {
  /** @type {Overview} */
  const { games } = await get("overview");
  const rules = new RuleFields("duelform", games);
  const rival = remembered("duelform.rival", select(rivals, (level) => t(`web.rival_${level}`), "medium"));
  const source = remembered("duelform.source", select(["drawn", "typed", "head"], (how) => t(`web.mine_${how}`)));
  const secrets = ["mine", "first", "second"].map((name) => {
    const input = remembered(`duelform.${name}`, codeInput({ class: "masked" }));
    return { name, input, field: field(t(`web.secret_${name}`), input) };
  });
  const [mine, first, second] = secrets;
  const sourceField = field(t("web.your_secret"), source);
  const friendHelp = h("p", { class: "aside" }, t("web.secrets_how"));

  const draw = () => {
    const withFriend = rival.value === "friend";
    sourceField.hidden = withFriend;
    mine.field.hidden = withFriend || source.value !== "typed";
    for (const part of [first.field, second.field, friendHelp]) part.hidden = !withFriend;
  };
  /** @type {() => Setup} */
  const sides = () => {
    if (rival.value === "friend") {
      return { friend: true, mine: first.input.value || undefined, secret: second.input.value || undefined };
    }
    const typed = source.value === "typed" ? mine.input.value : undefined;
    return { level: rival.value, in_head: source.value === "head", mine: typed };
  };
  const begin = async () => {
    await start({ ...rules.setup(), duel: true, ...sides() });
    secrets.forEach(({ name }) => keep(`duelform.${name}`, undefined));
  };
  const trouble = new Notice();
  const element = form("stack", () => trouble.attempt(begin),
    field(t("web.rival"), rival),
    rules.gameField,
    sourceField,
    friendHelp,
    ...secrets.map((secret) => secret.field),
    panel("duel", t("ui.custom"), rules.element),
    h("button", { class: "primary" }, t("ui.start")),
    trouble.element);
  element.addEventListener("change", draw);
  draw();
  return { element: sheet(t("web.menu_duel"), h("p", { class: "aside" }, t("web.duel_how")), element) };
}
