/** Rewrites the times drawn by the local_time template tag in the viewer's own zone. */

import { gettext, LANGUAGE } from "./i18n.js";

/** The browser's own variety of the page's language, such as en-GB, orders dates its own way. */
const LOCALE = navigator.languages.find((tag) => tag.startsWith(`${LANGUAGE}-`)) ?? LANGUAGE;
const DATE = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" });
const FULL = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });
const RELATIVE = new Intl.RelativeTimeFormat(LOCALE, { numeric: "auto" });

/** @param {Date} moment */
function ago(moment) {
  const minutes = Math.floor((Date.now() - moment.getTime()) / 60_000);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (minutes < 1) return gettext("just now");
  if (hours < 1) return RELATIVE.format(-minutes, "minute");
  if (days < 1) return RELATIVE.format(-hours, "hour");
  return days < 7 ? RELATIVE.format(-days, "day") : DATE.format(moment);
}

export function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    const { style } = time.dataset;
    if (!style) continue;
    const moment = new Date(time.dateTime);
    time.title = FULL.format(moment);
    if (style === "ago") time.textContent = ago(moment);
    else time.textContent = (style === "date" ? DATE : FULL).format(moment);
  }
}
