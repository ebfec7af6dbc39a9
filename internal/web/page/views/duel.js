// The form that starts a duel.

import { h } from "preact";
import { get } from "../core/api.js";
import { start } from "../core/sessions.js";
import { t } from "../core/words.js";
import { Form, Select, TextField } from "../parts/fields.js";
import { useAttempt, useKept } from "../parts/hooks.js";
import { GameField, RuleFields } from "../parts/rules.js";
import { Notice, Panel, Sheet } from "../parts/sheet.js";

const rivals = ["easy", "medium", "expert", "friend"];
const sources = ["drawn", "typed", "head"];
const rivalName = (/** @type {string} */ level) => t(`web.rival_${level}`);
const sourceName = (/** @type {string} */ how) => t(`web.mine_${how}`);

export const load = () => get("overview");

/** @param {{data: Overview}} props */
export function View({ data: { games } }) {
  const [rules, setRules] = useKept("duelform.rules", /** @type {Setup} */ ({}));
  const [rival, setRival] = useKept("duelform.rival", "medium");
  const [source, setSource] = useKept("duelform.source", "drawn");
  const secrets = {
    mine: useKept("duelform.mine", ""),
    first: useKept("duelform.first", ""),
    second: useKept("duelform.second", ""),
  };
  const attempt = useAttempt();
  const sides = rival === "friend"
    ? { friend: true, mine: secrets.first[0] || undefined, secret: secrets.second[0] || undefined }
    : { level: rival, in_head: source === "head", mine: source === "typed" ? secrets.mine[0] : undefined };
  const begin = async () => {
    await start({ ...rules, duel: true, ...sides });
    Object.values(secrets).forEach(([, set]) => set(undefined));
  };
  /** @type {(whose: keyof typeof secrets) => Children} */
  const secret = (whose) => {
    const [value, set] = secrets[whose];
    return h(TextField, { key: whose, label: t(`web.secret_${whose}`), value, set, input: { class: "masked" } });
  };
  const fields = { games, value: rules, set: setRules };
  const ofFriends = [h("p", { class: "aside" }, t("web.secrets_how")), secret("first"), secret("second")];
  const ofOne = [
    h(Select, { label: t("web.your_secret"), options: sources, name: sourceName, value: source, set: setSource }),
    source === "typed" && secret("mine"),
  ];
  return h(Sheet, { title: t("web.menu_duel"), about: t("web.duel_how") },
    h(Form, { submit: () => attempt.run(begin) },
      h(Select, { label: t("web.rival"), options: rivals, name: rivalName, value: rival, set: setRival }),
      h(GameField, fields),
      rival === "friend" ? ofFriends : ofOne,
      h(Panel, { name: "duel", title: t("ui.custom") }, h(RuleFields, fields)),
      h("button", { class: "primary" }, t("ui.start")),
      h(Notice, attempt)));
}
