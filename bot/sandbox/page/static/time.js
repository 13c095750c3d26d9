// Discord's timestamps, in the reader's time zone and by the simulation's clock.

import { element } from "./dom.js";
import { now, session } from "./session.js";

const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };

export function formatTime(date, style) {
  const language = session.view.language;
  if (style !== "R") return new Intl.DateTimeFormat(language, FORMATS[style]).format(date);
  const seconds = (date - now()) / 1000;
  const fits = ([, size]) => Math.abs(seconds) >= size * 0.99;
  const [unit, size] = Object.entries(UNITS).find(fits) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

export function timestamp(date, style) {
  const attributes = { datetime: date.toISOString(), title: formatTime(date, "F") };
  return element("time", { ...attributes, "data-style": style }, formatTime(date, style));
}

export function updateRelativeTimes() {
  for (const time of document.querySelectorAll("time[data-style=R]")) {
    const reading = formatTime(new Date(time.dateTime), "R");
    if (time.textContent !== reading) time.textContent = reading;
  }
}
