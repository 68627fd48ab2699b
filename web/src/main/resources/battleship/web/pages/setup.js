// From the start page's options to the request for a game.
/** @import {Rules} from "../core/types.js" */

export const USUAL = {
  level: "medium",
  soloSize: 5,
  /** A preset's name, or the id of a set of house rules. */
  rules: "classic",
  seats: 2,
  computers: 0,
  seas: "separate",
  anonymousHits: false,
  clock: 0,
  public: false,
  rated: false,
  /** The names of those who share the device, after its owner's. */
  guests: /** @type {string[]} */ ([]),
};

/** @typedef {typeof USUAL} Options */

/** How many of the seats are people's, in a game with friends. @param {Options} options */
export const peopleIn = ({ seats, computers }) => Math.max(2, seats - computers);

/**
 * A game in this browser. Every seat that is not a person's is a computer's.
 * @param {Options} options
 * @param {string | Rules} rules
 * @param {string[]} names One for each person, which may be blank.
 */
export function setupOf({ seats, level, seas, anonymousHits }, rules, names) {
  const people = names.map((name) => (name.trim() ? `human:${name.trim()}` : "human"));
  return {
    rules,
    players: Array.from({ length: seats }, (_, seat) => people[seat] ?? level),
    seas,
    anonymousHits: anonymousHits && seas !== "separate",
  };
}

/** Whether the server would rate it. @param {Options} options @param {string | Rules} rules */
export const isRateable = ({ seats, seas }, rules) => typeof rules === "string" && seats === 2 && seas === "separate";

/** @param {Options} options @param {string | Rules} rules */
export const onlineSetupOf = (options, rules) => ({
  ...setupOf(options, rules, Array(peopleIn(options)).fill("")),
  clock: options.clock,
  public: options.public,
  ...(options.rated && isRateable(options, rules) && { rated: true }),
});

/** Classic for two, with the same people and level. @param {Options} options @returns {Options} */
export const reset = ({ level, soloSize, guests }) => ({ ...USUAL, level, soloSize, guests });

/** @param {Options} options */
export const isUsual = (options) =>
  JSON.stringify(onlineSetupOf(options, options.rules)) === JSON.stringify(onlineSetupOf(USUAL, USUAL.rules));
