import { fill, h } from "./dom.js";
import { checkbox, codeInput, field, numberInput, panel, select, setValue, valueOf } from "./forms.js";
import { t } from "./words.js";

/** The assistant's rules. Every field shows the rule in force, whether the player set it or the guesses told it. */
export class RecordRules {
  /**
   * @param {import("./record.js").AssistantRecord} record
   * @param {Offer[]} games
   */
  constructor(record, games) {
    this.record = record;
    this.game = select(["", ...games.map(({ name }) => name)], (name) => name ? t(`game.${name}`) : t("web.from_guesses"));
    this.game.addEventListener("change", () => record.change({ rules: { game: this.game.value } }));
    this.controls = {
      length: numberInput(1),
      symbols: codeInput(),
      repeats: checkbox(),
      leading_zero: checkbox(),
      hard: checkbox(),
    };
    /** The field that is being typed in, which an answer must not overwrite. */
    this.typing = "";
    for (const [name, control] of Object.entries(this.controls)) {
      control.addEventListener("input", () => this.typing = name);
      control.addEventListener("change", () => {
        this.typing = "";
        record.change({ rules: { ...record.told.rules, [name]: valueOf(control) } });
      });
    }
    const { length, symbols, repeats, leading_zero: leadingZero, hard } = this.controls;
    this.summary = h("span");
    this.element = panel("assistant", this.summary, h("div", { class: "stack" },
      h("div", { class: "pair" }, field(t("web.game"), this.game), field(t("form.length"), length)),
      field(t("web.symbols"), symbols),
      h("div", {},
        field(t("form.repeats"), repeats),
        field(t("form.leading_zero"), leadingZero),
        field(t("web.hard"), hard))));
  }

  /** @param {Solution} known */
  draw({ rules, hard, sought }) {
    const told = this.record.told.rules;
    const inForce = { ...rules, hard, symbols: rules.alphabet };
    this.game.value = told.game ?? "";
    for (const [name, control] of Object.entries(this.controls)) {
      if (name !== this.typing) setValue(control, Reflect.get(told, name) ?? Reflect.get(inForce, name));
    }
    fill(this.summary, t("web.rules"), h("small", {}, sought));
  }
}
