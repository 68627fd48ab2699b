// This browser's player on the server: made quietly when one is first needed.
/** @import {Request} from "./api.js" */
/** @import {Player} from "./keys.js" */
/** @import {Profile} from "./types.js" */
import { ask, Declined, hasStatus, insist, secret } from "./api.js";
import { becomePlayer, earlierPlayers, knownPlayer, losePlayer } from "./keys.js";
import { t } from "./messages.js";
import { askToPersist, load, save } from "./storage.js";

export { knownPlayer };

/** Safari clears a site's storage after a week without a visit, but keeps a cookie that the server has set. */
const REMEMBERED = "/api/remembered";

/** What fails now is tried again at the next visit. @template {Player} P @param {P} player */
export async function remember(player) {
  askToPersist();
  await ask(REMEMBERED, { method: "PUT", player: player.key }).catch(() => {});
  return player;
}

/** The name field follows, so that a host's renaming is not undone. @param {Pick<Profile, "id" | "name">} profile @param {string} key */
export function takeProfile(profile, key) {
  if (profile.id !== knownPlayer()?.id || profile.name !== knownPlayer()?.name) save("name", profile.name);
  return becomePlayer({ ...profile, key });
}

/** Whose a key is, if the server takes it. @param {string} key @returns {Promise<Profile | undefined>} */
export const ownerOf = (key) =>
  insist("/api/me", { player: key }).catch((failure) => {
    if (!hasStatus(failure, 401)) throw failure;
  });

/** For a browser with no player: takes up one that it had before, if the server knows any. */
export async function recall() {
  /** @param {Pick<Profile, "id" | "name">} profile @param {string} key */
  function take(profile, key) {
    if (!load("name", "")) save("name", profile.name);
    return knownPlayer() ?? remember(becomePlayer({ ...profile, key }));
  }
  for (const { key, isLost } of earlierPlayers()) {
    const profile = isLost && (await ownerOf(key));
    if (profile) return take(profile, key);
  }
  const remembered = await insist(REMEMBERED, { body: {} });
  return remembered.key ? take(remembered, remembered.key) : null;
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

/** A key that the server no longer knows is put aside, and the player is told so. @param {string} path @param {Request} [request] @returns {Promise<any>} */
export async function askAsPlayer(path, request) {
  const asker = knownPlayer();
  try {
    return await insist(path, { ...request, player: asker?.key });
  } catch (failure) {
    if (!asker || !hasStatus(failure, 401) || (await ownerOf(asker.key))) throw failure;
    const isCurrent = () => knownPlayer()?.key === asker.key;
    // The answer to a request for a new key may have been lost.
    if (isCurrent() && load("request.key", null)) await replaceKey(asker).catch(() => {});
    if (isCurrent()) losePlayer();
    if (knownPlayer() ?? (await recall())) return askAsPlayer(path, request);
    throw new Declined(401, t("me.key-lost"));
  }
}

/** The player, under the name that has been typed. @returns {Promise<Player>} */
export async function player() {
  const name = load("name", "").trim() || undefined;
  const known = knownPlayer() ?? (await recall()) ?? (await askForKey("request.player", "/api/players", { name }));
  if (!name || name === known.name) return known;
  const profile = await askAsPlayer(`/api/players/${known.id}/name`, { body: { name } });
  return becomePlayer({ ...(knownPlayer() ?? known), ...profile });
}

/** @param {Player} old */
export const replaceKey = ({ id, key }) => askForKey("request.key", `/api/players/${id}/key`, {}, key);

/** @param {string} name @param {string} path @param {object} body @param {string} [key] @returns {Promise<Player>} */
const askForKey = (name, path, body, key) =>
  once(name, body, async (request) => becomePlayer(await insist(path, { ...request, player: key }))).then(remember);
