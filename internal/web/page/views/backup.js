// Taking the history out, bringing one in, and deleting it.

import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { download, longSeconds, outdated, post, remove } from "../core/api.js";
import { forgetSessions } from "../core/sessions.js";
import { t } from "../core/words.js";
import { AskFirst } from "../parts/dialog.js";
import { asCode, Form } from "../parts/fields.js";
import { useAttempt } from "../parts/hooks.js";
import { offerToShare, Share } from "../parts/share.js";
import { button, Card, Notice, Panel, Sheet } from "../parts/sheet.js";

export function View() {
  return h(Sheet, { title: t("web.menu_backup") }, h(Backup, { title: "" }));
}

/** @param {{title: string}} props */
export function Backup({ title }) {
  const attempt = useAttempt();
  const [pasted, setPasted] = useState("");
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {Blob} file */
  const bringIn = (file) => attempt.run(async () => {
    /** @type {{message: string}} */
    const { message } = await post("import", file, { seconds: longSeconds });
    outdated.tell();
    return message;
  });
  /** @param {On<HTMLInputElement>} event */
  const onChange = async ({ currentTarget: input }) => {
    if (input.files?.length) await bringIn(input.files[0]);
    input.value = "";
  };
  const erase = () => attempt.run(async () => {
    /** @type {{message: string}} */
    const { message } = await remove("history");
    forgetSessions();
    outdated.tell();
    return message;
  });
  const onInput = (/** @type {On<HTMLTextAreaElement>} */ event) => setPasted(event.currentTarget.value);
  return h(Card, { title },
    h("p", { class: "aside" }, t("web.transfer")),
    h(Export, {}),
    button(t("web.import"), () => chooser.current?.click()),
    h("input", { type: "file", hidden: true, ref: chooser, onChange }),
    h(Panel, { name: "import", title: t("web.import_text") },
      h(Form, { submit: () => pasted.trim() && bringIn(new Blob([pasted])) },
        h("textarea", { ...asCode, rows: 3, "aria-label": t("web.import_text"), value: pasted, onInput }),
        h("button", {}, t("web.import_pasted")))),
    h(Notice, attempt),
    h(AskFirst, { label: t("web.delete_history"), class: "danger", action: erase },
      h("p", {}, t("delete.warning")),
      h(Export, {})));
}

/** A page can't tell whether a file was saved, and some chat apps' browsers save none. So the other ways are offered too. */
function Export() {
  const attempt = useAttempt();
  const [text, setText] = useState("");
  const [showsText, setShowsText] = useState(false);
  const save = () => attempt.run(async () => {
    const exported = await download("export");
    const unreadable = Number(exported.headers.get("Moo-Unreadable"));
    const warning = unreadable > 0 ? t("web.export_unreadable", { n: unreadable }) : "";
    setText(exported.text);
    if (!exported.text) return warning || t("web.export_empty");
    const address = URL.createObjectURL(new Blob([exported.text], { type: "application/jsonl" }));
    Object.assign(document.createElement("a"), { href: address, download: "moo.jsonl" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    return `${t("web.exported", { n: exported.text.trimEnd().split("\n").length })} ${warning}`;
  });
  // Share sheets take only common kinds of file.
  const asFile = () => new File([text], "moo.txt", { type: "text/plain" });
  const otherWay = async () => setShowsText(!await offerToShare({ files: [asFile()] }));
  return h("div", { class: "stack" },
    button(t("web.export"), save),
    h(Notice, attempt, text && button(t("web.export_otherwise"), otherWay, { class: "quiet" })),
    showsText && h(Share, { text, label: t("web.copy"), onlyCopies: true }));
}
