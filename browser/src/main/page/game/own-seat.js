/** @import {Declined} from "../core/api.js" */
import { useEffect, useState } from "preact/hooks";
import { reason } from "../core/api.js";
import { isLocal } from "../core/games.js";
import { t } from "../core/messages.js";
import { knownPlayer } from "../core/player.js";
import { dropTokens, hasSeat, seatsIn } from "../core/seats.js";
import { fetchSeat, isJoining } from "../core/tickets.js";

/**
 * Asks the server for the player's seat where this browser has none: the game may have been begun on another device.
 * Says whether it is still asking, and why a seat was lost.
 * @param {string} id
 * @param {string | undefined} token
 * @param {Declined | undefined} refusal A token ends when its player's key is replaced. One that is nobody's is kept.
 */
export function useOwnSeat(id, token, refusal) {
  const [asked, setAsked] = useState({ key: "", ended: "", loss: "" });
  const key = knownPlayer()?.key ?? "";
  const isEnded = refusal?.status === 401 && seatsIn(id).player !== undefined && token !== asked.ended;
  const [isRenewing, setRenewing] = useState(false);
  const isNew = key !== "" && key !== asked.key && !hasSeat(id) && !isJoining(id);

  const isAsking = !isLocal(id) && (isEnded || isRenewing || isNew);
  async function ask() {
    setRenewing(isEnded);
    if (isEnded) dropTokens(id);
    const loss = await (key ? fetchSeat(id) : Promise.resolve(false)).then(
      (isSeated) => (isEnded && !isSeated ? t("me.key-lost") : ""),
      (failure) => (isEnded ? reason(failure) : ""),
    );
    setAsked({ key: knownPlayer()?.key ?? "", ended: isEnded ? String(token) : asked.ended, loss });
    setRenewing(false);
  }
  useEffect(() => {
    if (isAsking) ask();
  }, [isAsking]);
  return { isAsking, loss: hasSeat(id) ? "" : asked.loss };
}
