// What the site has to say that a served page has not. It stands above the page.

import { render } from "preact";
import { button, h, keep, kept, link, t } from "../../web/page/kit.js";

/** A start from the cache is over before this. */
const noticeableMilliseconds = 500;
const weekMilliseconds = 7 * 24 * 3600_000;

const root = Object.assign(document.createElement("aside"), { id: "site" });
document.getElementById("page")?.before(root);

export const notices = {
  /** Of the download that is under way, from 0 to 1. */
  share: 0,
  /** How many requests have waited noticeably for it. */
  waiting: 0,
  /** Why games are not being saved or read, as package play names it. */
  fault: "",
  isFaultNew: false,
  offersExport: false,
  isNewlyOffline: false,
};

/** @param {Partial<typeof notices>} [changes] */
export function notify(changes) {
  const { share, waiting, isFaultNew, offersExport, isNewlyOffline } = Object.assign(notices, changes);
  render([
    waiting > 0 && h("label", {},
      t("site.loading", { percent: Math.floor(100 * share) }),
      h("progress", { value: share })),
    isFaultNew && h("div", { class: "fault cluster" },
      h("p", { role: "alert" }, faultText()),
      button(t("site.dismiss"), () => notify({ isFaultNew: false }), "quiet")),
    offersExport && h("div", { class: "offer cluster" },
      h("p", {}, t("site.may_forget")),
      link(t("site.export"), "backup"),
      button(t("site.dismiss"), () => notify({ offersExport: false }), "quiet")),
    h("p", { class: "offline", role: "status" }, isNewlyOffline && t("site.offline")),
  ], root);
}

/**
 * Shows how far a download is, until it is over.
 * @param {Promise<unknown>} download
 */
export function showingProgress(download) {
  const timer = setTimeout(async () => {
    notify({ waiting: notices.waiting + 1 });
    await Promise.allSettled([download]);
    notify({ waiting: notices.waiting - 1 });
  }, noticeableMilliseconds);
  return download.finally(() => clearTimeout(timer));
}

export function faultText() {
  return {
    full: t("site.full"),
    newer: t("site.newer"),
    read_only: t("site.refused"),
  }[notices.fault] ?? t("site.fault");
}

/** At most once a week. */
export function offerExport() {
  if (Date.now() - kept("site.offered", 0) < weekMilliseconds) return;
  keep("site.offered", Date.now());
  notify({ offersExport: true });
}
