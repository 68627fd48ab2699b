// The players whose keys this browser has. A key is the only way to its player, so none is ever dropped.
import { load, save } from "./storage.js";

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} key
 * @property {string} name
 * @property {boolean} [isLost] Whether the server has stopped taking the key. It may again, back on its earlier database.
 */

export const knownPlayer = () => load("player", /** @type {Player | null} */ (null));

/** The latest first. */
export const earlierPlayers = () => load("earlier-players", /** @type {Player[]} */ ([]));

/** @param {Player} player */
export function keepAside(player) {
  const others = earlierPlayers().filter(({ key }) => key !== player.key);
  if (player.key !== knownPlayer()?.key) save("earlier-players", [player, ...others]);
}

/** @param {Player | null} next */
function replacePlayer(next) {
  const before = knownPlayer();
  const isLost = !next || next.id === before?.id;
  const earlier = [...(before ? [{ ...before, isLost }] : []), ...earlierPlayers()];
  const kept = earlier.filter(({ key }) => key !== next?.key);
  save("earlier-players", kept.length > 0 ? kept : null);
  save("player", next);
}

/** @param {Player} player */
export function becomePlayer({ id, key, name }) {
  replacePlayer({ id, key, name });
  return { id, key, name };
}

export const losePlayer = () => replacePlayer(null);

/** For a player whom the server has forgotten. @param {string} id */
export function forgetPlayer(id) {
  const others = earlierPlayers().filter((player) => player.id !== id);
  save("earlier-players", others.length > 0 ? others : null);
  save("player", null);
  save("name", null);
}
