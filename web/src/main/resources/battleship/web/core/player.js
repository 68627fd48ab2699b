// This browser's player on the server: made quietly when one is first needed, and kept as an id and a key.
/** @import {Request} from "./api.js" */
/** @import {Profile} from "./types.js" */
import { Declined, hasStatus, insist, secret } from "./api.js";
import { t } from "./messages.js";
import { load, save } from "./storage.js";

/** @typedef {{id: string, key: string, name: string}} Player */

export const knownPlayer = () => load("player", /** @type {Player | null} */ (null));

/** @param {Player} player */
function becomePlayer({ id, key, name }) {
  save("player", { id, key, name });
  return { id, key, name };
}

/** The name field follows, so that a host's renaming is not undone. @param {Profile} profile @param {string} key */
export function takeProfile(profile, key) {
  if (profile.id !== knownPlayer()?.id || profile.name !== knownPlayer()?.name) save("name", profile.name);
  return becomePlayer({ ...profile, key });
}

/**
 * Sends a request with an idempotency key that is stored until it is answered, so that a lost answer, a second tap or a
 * reload is the same request.
 * @param {string} name What it is stored under.
 * @param {object} body
 * @param {(request: {key: string, body: object}) => Promise<any>} send
 */
export async function once(name, body, send) {
  const request = load(name, { key: secret(), body });
  save(name, request);
  try {
    const answer = await send(request);
    save(name, null);
    return answer;
  } catch (failure) {
    if (failure instanceof Declined && !failure.isPassing) save(name, null);
    throw failure;
  }
}

/** A key that the server no longer knows is dropped, and the player is told so. @param {string} path @param {Request} [request] @returns {Promise<any>} */
export async function askAsPlayer(path, request) {
  const key = knownPlayer()?.key;
  try {
    return await insist(path, { ...request, player: key });
  } catch (failure) {
    if (!key || !hasStatus(failure, 401) || (await isKnown(key))) throw failure;
    // The answer to a request for a new key may have been lost.
    const old = knownPlayer();
    if (old?.key === key && load("request.key", null)) await replaceKey(old).catch(() => {});
    if (knownPlayer() && knownPlayer()?.key !== key) return askAsPlayer(path, request);
    save("player", null);
    throw new Declined(401, t("me.key-lost"));
  }
}

/** @param {string} key */
const isKnown = (key) =>
  insist("/api/me", { player: key }).then(
    () => true,
    (failure) => !hasStatus(failure, 401),
  );

/** The player, under the name that has been typed. @returns {Promise<Player>} */
export async function player() {
  const name = load("name", "").trim() || undefined;
  const known =
    knownPlayer() ??
    (await once("request.player", { name }, async (request) => becomePlayer(await insist("/api/players", request))));
  if (!name || name === known.name) return known;
  return becomePlayer({ ...known, ...(await askAsPlayer(`/api/players/${known.id}/name`, { body: { name } })) });
}

/** @param {Player} old */
export const replaceKey = ({ id, key }) =>
  once("request.key", {}, async (request) =>
    becomePlayer(await insist(`/api/players/${id}/key`, { ...request, player: key })),
  );
