// The daily hunt: a local game whose id has its day in it, so that a browser has one a day.

const PREFIX = "local-daily-";

/** @param {string} day */
export const dailyId = (day) => PREFIX + day;

/** Whether a game is a day's one try, and not a record of one that was opened here. @param {string} id */
export const isDaily = (id) => id.startsWith(PREFIX);

/** @param {string} id */
export const dayIn = (id) => id.slice(PREFIX.length);

/** The date on the player's own calendar, as 2026-12-25. */
export const dayOf = (time = new Date()) =>
  [time.getFullYear(), time.getMonth() + 1, time.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

/** A day as people write it. @param {string} day @param {string} language */
export const dateOf = (day, language) => new Date(`${day}T12:00`).toLocaleDateString(language, { dateStyle: "medium" });

/** Until midnight on the player's own clock. @param {Date} now */
export const secondsLeftIn = (now) =>
  (new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime()) / 1000;
