import { post } from "./api.js";
import { h } from "./dom.js";
import { checkbox, codeInput, field, gameSelect, numberInput, setValue, valueOf } from "./forms.js";
import { keep, kept } from "./storage.js";
import { t } from "./words.js";

const switches = /** @type {const} */ (["repeats", "guess_repeats", "leading_zero"]);

/** The fields of a game's rules. Only what the player has changed is sent; the rest show what the server makes of it. */
export class RuleFields {
  /**
   * @param {string} owner the form that they belong to
   * @param {Offer[]} games
   */
  constructor(owner, games) {
    this.name = `${owner}.rules`;
    this.games = games;
    /** @type {Setup} */
    this.changes = kept(this.name, { game: games[0].name });
    this.game = gameSelect(games);
    this.game.value = this.changes.game ?? "";
    this.controls = {
      symbols: codeInput(),
      length: numberInput(1),
      tries: numberInput(0),
      repeats: checkbox(),
      guess_repeats: checkbox(),
      leading_zero: checkbox(),
    };
    const { symbols, length, tries } = this.controls;
    this.gameField = field(t("web.game"), this.game);
    this.element = h("div", { class: "stack" }, field(t("web.symbols"), symbols),
      h("div", { class: "pair" }, field(t("form.length"), length), field(t("form.tries"), tries)),
      h("div", {}, ...switches.map((name) => field(t(`form.${name}`), this.controls[name]))));

    this.game.addEventListener("change", () => {
      this.change({ game: this.game.value });
      this.draw();
    });
    for (const [name, control] of Object.entries(this.controls)) {
      control.addEventListener("input", () => this.change({ ...this.changes, [name]: valueOf(control) }));
      control.addEventListener("change", () => this.followServer());
    }
    this.draw();
    this.followServer();
  }

  /** @returns {Setup} */
  setup() {
    return this.changes;
  }

  /** @param {Setup} changes */
  change(changes) {
    this.changes = changes;
    keep(this.name, changes);
  }

  draw() {
    const { rules } = this.games[Math.max(this.game.selectedIndex, 0)];
    const values = { ...rules, symbols: rules.alphabet, ...this.changes };
    for (const [name, control] of Object.entries(this.controls)) setValue(control, Reflect.get(values, name));
  }

  /** @returns {Promise<void>} */
  async followServer() {
    const { changes } = this;
    if (!("repeats" in changes)) return;
    // A refusal is shown when the form is sent.
    /** @type {Game | undefined} */
    const rules = await post("preview", changes).catch(() => undefined);
    if (rules && changes === this.changes) switches.forEach((name) => setValue(this.controls[name], rules[name]));
  }
}
