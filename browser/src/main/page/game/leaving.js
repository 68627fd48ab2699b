// Resigning a game, or claiming it from someone who does not move.
/** @import {Table, View} from "../core/types.js" */
import { useEffect, useState } from "preact/hooks";
import { insist } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { duration, timeLeft } from "../core/numbers.js";
import { seatsIn } from "../core/seats.js";
import { Dialog } from "../parts/dialog.js";
import { useSecondsLeft } from "./countdown.js";

/** The people who play from elsewhere. @param {View} view */
const remoteSeats = (view) =>
  [...view.players.keys()].filter((seat) => view.players[seat].kind === "human" && !seatsIn(view.id).tokens[seat]);

/** Those whom the viewer could claim the game from, now or after a wait. @param {View} view */
export const claimable = (view) =>
  view.clock?.millisLeft === undefined ? remoteSeats(view).filter((seat) => view.may.claimFrom.includes(seat)) : [];

/** The seconds before the game can be claimed, once the server has said. @param {Table} table @param {boolean} wanted */
export function useClaimWait({ id, view, token }, wanted) {
  const [wait, setWait] = useState(/** @type {{version: number, millisLeft: number} | undefined} */ (undefined));
  useEffect(() => {
    if (!wanted) return;
    insist(`/api/games/${id}/claim`, { token }).then(
      ({ millisLeft }) => setWait({ version: view.version, millisLeft }),
      // The game has moved on, and there is nothing to claim.
      () => setWait(undefined),
    );
  }, [wanted, view.version]);
  return useSecondsLeft(wanted && wait?.version === view.version ? wait : undefined);
}

/** @param {number} seconds */
export const claimText = (seconds) =>
  seconds > 0 ? t("leave.claim-in", { time: timeLeft(seconds) }) : t("leave.claim-now");

/** @param {{table: Table, claimWait?: number, onClose: () => void}} props */
export function Leaving({ table: { view, play }, claimWait, onClose }) {
  const closing = view.clock
    ? t("leave.clock-runs")
    : remoteSeats(view).length > 0
      ? t("leave.claimable", { time: duration(view.claimSeconds) })
      : t("leave.kept");
  /** @param {string} route */
  const send = (route) => () => {
    onClose();
    play(route);
  };
  return html`
    <${Dialog} title=${t("leave.title")} onClose=${onClose}>
      <p>${closing}</p>
      <div class="actions">
        <button onClick=${onClose}>${t("leave.play-on")}</button>
        <button class="danger" onClick=${send("resign")}>${t("leave.resign")}</button>
      </div>
      ${
        claimWait !== undefined &&
        html`
        <p role="timer">${claimText(claimWait)}</p>
        <button class="main" disabled=${claimWait > 0} onClick=${send("claim")}>${t("leave.claim")}</button>`
      }
    <//>`;
}
