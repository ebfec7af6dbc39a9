// What the site has to say that a served page has not. It stands above the page.

import { h, render } from "preact";
import { moved } from "../../web/page/core/route.js";
import { keep, kept } from "../../web/page/core/storage.js";
import { t } from "../../web/page/core/words.js";

/** A start from the cache is over before this. */
const noticeableMilliseconds = 500;
const readingMilliseconds = 4000;
const weekMilliseconds = 7 * 24 * 3600_000;

const root = document.createElement("aside");
const state = {
  /** Of the download that is under way, from 0 to 1. */
  share: 0,
  /** How many requests have waited noticeably for it. */
  waiting: 0,
  /** Why games are not being saved or read, as package play names it. */
  fault: "",
  dismissed: "",
  offersExport: false,
  isNewlyOffline: false,
};

/** @param {Partial<typeof state>} changes */
function change(changes) {
  render(h(Notices, Object.assign(state, changes)), root);
}

/** @param {typeof state} props */
function Notices({ share, waiting, fault, dismissed, offersExport, isNewlyOffline }) {
  /** @param {Partial<typeof state>} changes */
  const dismiss = (changes) => h("button", { class: "quiet", onClick: () => change(changes) }, t("site.dismiss"));
  return [
    waiting > 0 && h("label", {},
      t("site.loading", { percent: Math.floor(100 * share) }), h("progress", { value: share })),
    fault !== dismissed && fault && h("div", { class: "fault" },
      h("p", { role: "alert" }, faultText()), dismiss({ dismissed: fault })),
    offersExport && h("div", { class: "offer" },
      h("p", {}, t("site.may_forget")),
      h("a", { class: "button", href: "#backup" }, t("site.export")),
      dismiss({ offersExport: false })),
    h("p", { class: "offline", role: "status" }, isNewlyOffline && t("site.offline")),
  ];
}

export function showNotices() {
  root.id = "site";
  document.getElementById("page")?.before(root);
  moved.listen(() => change({ offersExport: false }));
  new MutationObserver(() => change({})).observe(document.documentElement, { attributeFilter: ["lang"] });
}

/** @param {number} share */
export function setProgress(share) {
  change({ share: Math.min(share, 1) });
}

/**
 * Shows how far the download is, until a promise is settled.
 * @template Value
 * @param {Promise<Value>} promise
 */
export function showingProgress(promise) {
  const timer = setTimeout(async () => {
    change({ waiting: state.waiting + 1 });
    await Promise.allSettled([promise]);
    change({ waiting: state.waiting - 1 });
  }, noticeableMilliseconds);
  return promise.finally(() => clearTimeout(timer));
}

/** @param {string} fault or "" once it has passed */
export function setFault(fault) {
  if (fault !== state.fault) change({ fault, dismissed: "" });
}

/** @returns {boolean} whether a reload may lose games */
export function hasFault() {
  return state.fault !== "";
}

export function faultText() {
  return { full: t("site.full"), newer: t("site.newer"), read_only: t("site.refused") }[state.fault] ?? t("site.fault");
}

/** At most once a week. */
export function offerExport() {
  if (Date.now() - kept("site.offered", 0) < weekMilliseconds) return;
  keep("site.offered", Date.now());
  change({ offersExport: true });
}

export function announceOffline() {
  change({ isNewlyOffline: true });
  setTimeout(() => change({ isNewlyOffline: false }), readingMilliseconds);
}
