// What a player can do in a room, besides guessing.

import { post } from "./api.js";
import { copyable } from "./copy.js";
import { askFirst } from "./dialog.js";
import { button, h, Notice } from "./dom.js";
import { checkbox, codeInput, field, form, panel, remembered } from "./forms.js";
import { nameInput } from "./rooms.js";
import { keep } from "./storage.js";
import { t } from "./words.js";

/** The forms and buttons of one room. Each shows a refusal beside itself. */
export class Forms {
  /**
   * @param {import("./roomfeed.js").Feed} feed
   * @param {string} page the address at which friends find this page
   */
  constructor(feed, page) {
    this.feed = feed;
    this.page = page;
    this.seated = feed.room.seats.length;
    this.startTrouble = new Notice();
  }

  /** Takes back a refusal to start once someone has come or gone, as a duel that lacked a rival may now have one. */
  follow() {
    const seated = this.feed.room.seats.length;
    if (seated !== this.seated) this.startTrouble.say("");
    this.seated = seated;
  }

  /**
   * @param {string} route
   * @param {object} body
   * @returns {Promise<void>}
   */
  async act(route, body) {
    this.feed.offer(await post(`${this.feed.path}/${route}`, body));
  }

  /** @returns {HTMLElement} */
  join() {
    const name = nameInput();
    const trouble = new Notice();
    return form("card stack", () => trouble.attempt(() => this.act("seats", { name: name.value })),
      field(t("web.room_name"), name), h("button", { class: "primary" }, t("web.room_join")), trouble.element);
  }

  /** @returns {HTMLElement} the code, the QR code and the link */
  invitation() {
    const { code } = this.feed.room;
    const picture = `api/${this.feed.path}/qr.svg?${new URLSearchParams({ page: this.page })}`;
    return h("div", { class: "stack invitation" },
      h("p", { class: "room-code" },
        h("small", {}, t("web.room_code")),
        h("b", { translate: "no" }, `${code.slice(0, 3)} ${code.slice(3)}`)),
      h("img", { src: picture, alt: t("web.room_qr"), width: 180, height: 180 }),
      h("p", { class: "aside" }, t("web.room_how_to_join", { address: this.page.replace(/^http:\/\/|\/$/g, "") })),
      copyable(t("web.room_link"), `${this.page}#room=${code}`));
  }

  /**
   * Makes a field that keeps what is typed until the round begins.
   * @param {boolean} masked as others see the screen
   * @returns {{input: HTMLInputElement, element: HTMLElement}}
   */
  secretField(masked) {
    const { kind, text } = this.feed.room;
    const input = codeInput({ type: masked && "password", placeholder: t("web.room_secret_drawn") });
    remembered(this.secretName, input);
    const label = kind === "duel" ? t("web.room_duel_secret") : t("web.room_set_secret");
    return { input, element: h("div", {}, field(label, input), h("p", { class: "aside" }, text.secret)) };
  }

  /** @returns {string} under which the secret for the next round is kept */
  get secretName() {
    const { code, round } = this.feed.room;
    return `room-${code}.${round}.secret`;
  }

  /**
   * @param {boolean} projected
   * @returns {HTMLElement}
   */
  start(projected) {
    const { code, kind, round } = this.feed.room;
    const secret = this.secretField(projected);
    const watch = checkbox();
    watch.checked = projected;
    remembered(`room-${code}.watch`, watch);
    const keepOpen = remembered(`room-${code}.open`, checkbox());
    const trouble = new Notice();
    this.startTrouble = trouble;
    const start = async () => {
      // A host who is alone means the round for friends who have yet to come.
      const isAlone = this.feed.room.seats.length === 1;
      const { secretName } = this;
      await this.act("rounds", {
        secret: secret.input.value.trim(),
        watch: watch.checked,
        keep_open: keepOpen.checked || isAlone,
      });
      keep(secretName, undefined);
    };
    const options = kind === "race" &&
      h("div", {}, secret.element, field(t("web.room_watch"), watch), field(t("web.room_keep_open"), keepOpen));
    return form("stack", () => trouble.attempt(start),
      kind === "duel" && secret.element,
      h("button", { class: "primary" }, round === 0 ? t("web.room_start") : t("web.room_next")),
      trouble.element,
      options && panel("room-options", t("web.room_options"), options));
  }

  /** @returns {HTMLElement} for the guest of a duel */
  hide() {
    const secret = this.secretField(false);
    const trouble = new Notice();
    return form("stack", () => trouble.attempt(() => this.act("secret", { secret: secret.input.value.trim() })),
      secret.element,
      h("button", {}, t("web.room_hide")),
      trouble.element);
  }

  /** @returns {HTMLElement} */
  end() {
    const trouble = new Notice();
    const end = () => trouble.attempt(() => this.act("end", {}));
    const ask = () => askFirst(t("web.room_end"), t("web.room_end_means"), end);
    return h("div", { class: "stack" }, button(t("web.room_end"), ask), trouble.element);
  }

  /**
   * @param {import("./roomfeed.js").Standing} standing
   * @param {Notice} trouble
   */
  remove({ seat, name }, trouble) {
    const remove = () => trouble.attempt(() => this.act("remove", { seat }));
    askFirst(t("web.room_remove", { name }), t("web.room_remove_means"), remove);
  }

  /** @returns {HTMLElement} */
  download() {
    const href = `api/${this.feed.path}/results.csv?lang=${document.documentElement.lang}`;
    return h("a", { class: "button", href, download: true }, t("web.room_csv"));
  }
}
