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

/**
 * A chance in per cent, with no sign, and no digit that its error leaves in doubt. Only what is certain is 0 or 100.
 * @param {number} chance
 */
export function hundredths(chance, error = 0) {
  const step = error > 0.05 ? 10 : error > 0.01 ? 5 : 1;
  const rounded = step * Math.round((chance * 100) / step);
  return chance > 0 && !rounded ? `<${Math.min(step, 5)}` : String(chance < 1 ? Math.min(100 - step, rounded) : 100);
}

/** @param {number} chance */
export const percent = (chance, error = 0) => t("percent", { number: hundredths(chance, error) });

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
