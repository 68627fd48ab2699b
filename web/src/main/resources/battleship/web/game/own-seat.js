/** @import {Declined} from "../core/api.js" */
import { useEffect, useState } from "preact/hooks";
import { isLocal } from "../core/games.js";
import { knownPlayer } from "../core/player.js";
import { dropTokens, hasSeat, seatsIn } from "../core/seats.js";
import { fetchSeat, isJoining } from "../core/tickets.js";

/**
 * Asks the server for the player's seat where this browser has none: the game may have been begun on another device.
 * Says whether it is still asking.
 * @param {string} id
 * @param {Declined | undefined} refusal A token ends when its player's key is replaced. One that is nobody's is kept.
 */
export function useOwnSeat(id, refusal) {
  const [stage, setStage] = useState({ hasAsked: hasSeat(id) || isJoining(id) || !knownPlayer(), hasRenewed: false });
  const isEnded = refusal?.status === 401 && seatsIn(id).player !== undefined && !stage.hasRenewed;

  const isAsking = !isLocal(id) && (isEnded || !stage.hasAsked);
  useEffect(() => {
    if (!isAsking) return;
    if (isEnded) dropTokens(id);
    const done = () => setStage({ hasAsked: true, hasRenewed: isEnded });
    (knownPlayer() ? fetchSeat(id) : Promise.resolve()).then(done, done);
  }, [isAsking]);
  return isAsking;
}
