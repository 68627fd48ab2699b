/** @import {Side} from "./types.js" */
import { say, t } from "./messages.js";

/** From the first script that runs right to left. */
const MAY_RUN_LEFTWARDS = /[\u0590-\u{10ffff}]/u;

/** A player's name, isolated so that it cannot reorder the sentence round it. @param {Side} player */
export function playerName({ name, givenName }) {
  if (givenName) return say(givenName);
  if (!name) return t("player.open-seat");
  return MAY_RUN_LEFTWARDS.test(name) ? `\u2068${name}\u2069` : name;
}

/** For a list of games. A reader who gave no name is "You" there. @param {Side[]} players @param {number} [own] Their seat. */
export const playerNames = (players, own) =>
  players.map((player, seat) => (player.givenName && seat === own ? t("player.yourself") : playerName(player)));
