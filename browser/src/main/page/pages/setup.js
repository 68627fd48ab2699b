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
  /** Each team's seats, as the engine offered them. */
  teams: /** @type {number[][]} */ ([]),
  /** Whether the people are partners as far as can be, rather than opponents. */
  together: false,
  clock: 0,
  public: false,
  rated: false,
  /** The names of those who share the device, after its owner's. */
  guests: /** @type {string[]} */ ([]),
};

/** @typedef {typeof USUAL} Options */

/** How many of the seats are people's, in a game with friends. @param {Options} options */
export const peopleIn = ({ seats, computers }) => Math.max(2, seats - computers);

/** Teams that were chosen for another number of players count for nothing. @param {Options} options */
export const teamsIn = ({ seats, teams }) => (teams.flat().length === seats ? teams : []);

/** The seats in the order that people take them. @param {Options} options */
export const seatingOf = (options) =>
  options.together && options.computers > 0 && teamsIn(options).length > 0
    ? options.teams.flat()
    : [...Array(options.seats).keys()];

/**
 * A game in this browser. Every seat that is not a person's is a computer's.
 * @param {Options} options
 * @param {string | Rules} rules
 * @param {string[]} names One for each person, which may be blank.
 */
export function setupOf(options, rules, names) {
  const { seats, level, seas, anonymousHits } = options;
  const [seating, teams] = [seatingOf(options), teamsIn(options).length];
  const people = names.map((name) => (name.trim() ? `human:${name.trim()}` : "human"));
  return {
    rules,
    players: Array.from({ length: seats }, (_, seat) => people[seating.indexOf(seat)] ?? level),
    seas,
    anonymousHits: anonymousHits && seas !== "separate",
    ...(teams > 0 && { teams }),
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

/** The plainest game by these rules. @param {string} rules @returns {Partial<Options>} */
export const forTwo = (rules) => ({ rules, seats: 2, computers: 0, seas: "separate", teams: [] });
