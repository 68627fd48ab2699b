import { language, t } from "./messages.js";

// Numbers and lengths of time, as the reader's language writes them.

/** @param {number} number @param {number} [digits] How many follow the point. */
export const decimal = (number, digits = 0) =>
  new Intl.NumberFormat(language, { minimumFractionDigits: digits, maximumFractionDigits: digits }).format(number);

/** A difference. @param {number} number @param {number} [digits] */
export const signed = (number, digits = 1) =>
  number.toLocaleString(language, {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** A chance in per cent, with no sign. Only what is certain is 0 or 100. @param {number} chance */
export const hundredths = (chance) =>
  chance > 0 && chance < 0.005 ? "<1" : String(chance < 1 ? Math.min(99, Math.round(chance * 100)) : 100);

/** @param {number} chance */
export const percent = (chance) => t("percent", { number: hundredths(chance) });

/** In the largest unit that it is a whole number of. @param {number} seconds */
export function duration(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, length]) => seconds % length === 0) ?? ["second", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
}

/** As a clock shows it. @param {number} seconds */
export const timeLeft = (seconds) =>
  seconds >= 7200
    ? t("clock.hours", { count: Math.floor(seconds / 3600) })
    : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
