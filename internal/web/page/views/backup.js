// Taking the history out, bringing one in, and deleting it.

import { forgetSessions } from "../core/sessions.js";
import {
  Action, asCode, aside, AskFirst, bound, button, Card, Form, get, h, joined, longSeconds, Notice, outdated, panel, paragraphs,
  post, remove, Sheet, stack, t, useAttempt, useField, useRef, useState,
} from "../kit.js";
import { offerToShare, Share } from "../parts/share.js";

export function View() {
  return h(Sheet, { title: t("web.menu_backup") }, h(Backup, { title: "" }));
}

/** @param {Blob} file */
async function bringIn(file) {
  const { message } = await post("import", file, { seconds: longSeconds });
  outdated.tell();
  return message;
}

async function erase() {
  const { message } = await remove("history");
  forgetSessions();
  return message;
}

/** @param {{title: string}} props */
export function Backup({ title }) {
  const attempt = useAttempt();
  const pasted = useField("");
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {On<HTMLInputElement>} event */
  const onChange = async ({ currentTarget: input }) => {
    await attempt.run(() => input.files?.length && bringIn(input.files[0]));
    input.value = "";
  };
  return h(Card, { title },
    aside(t("web.transfer")),
    h(Export, {}),
    button(t("web.import"), () => chooser.current?.click()),
    h("input", { type: "file", hidden: true, ref: chooser, onChange }),
    h(Notice, attempt),
    panel("import", t("web.import_text"),
      h(Form, { submit: () => bringIn(new Blob([pasted.value])) },
        h("textarea", { ...asCode, ...bound(pasted), rows: 3, required: true, "aria-label": t("web.import_text") }),
        h("button", {}, t("web.import_pasted")))),
    h(AskFirst, { label: t("web.delete_history"), class: "danger", work: erase },
      paragraphs(t("delete.warning")),
      h(Export, {})));
}

/** @param {Response} response to an export */
async function read(response) {
  return { lines: await response.text(), unreadable: Number(response.headers.get("Moo-Unreadable")) };
}

/** A page can't tell whether a file was saved, and some chat apps' browsers save none. So the other ways are offered too. */
function Export() {
  const [text, setText] = useState("");
  const [showsText, setShowsText] = useState(false);
  const save = async () => {
    const { lines, unreadable } = await get("export", { seconds: longSeconds, read });
    const warning = unreadable > 0 && t("web.export_unreadable", { n: unreadable });
    setText(lines);
    if (!lines) return warning || t("web.export_empty");
    const address = URL.createObjectURL(new Blob([lines], { type: "application/jsonl" }));
    Object.assign(document.createElement("a"), { href: address, download: "moo.jsonl" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    return joined(" ", t("web.exported", { n: lines.trimEnd().split("\n").length }), warning);
  };
  // Share sheets take only common kinds of file.
  const asFile = () => new File([text], "moo.txt", { type: "text/plain" });
  const otherWay = async () => setShowsText(!await offerToShare({ files: [asFile()] }));
  return stack(
    h(Action, { label: t("web.export"), work: save }, text && button(t("web.export_otherwise"), otherWay, "quiet")),
    showsText && h(Share, { text, label: t("web.copy"), onlyCopies: true }));
}
