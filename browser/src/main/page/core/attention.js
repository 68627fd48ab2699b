// Calls a player back to a page that they may not be looking at.
import { useState } from "preact/hooks";
import { t } from "./messages.js";
import { folder } from "./site.js";
import { sound } from "./sound.js";
import { load, useStored } from "./storage.js";

/** A page that came over plain HTTP may not notify. */
const canNotify = isSecureContext && "Notification" in window;

/** @param {string} words */
export async function callBack(words) {
  sound("turn");
  if (!document.hidden || !canNotify || Notification.permission !== "granted" || !load("notify", false)) return;
  // Without renotify, one that replaces the last turn's would be silent.
  const options = {
    body: words,
    icon: `${folder}icons/192.png`,
    tag: location.pathname,
    renotify: true,
    data: location.href,
  };
  // A phone's browser notifies only through the service worker.
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) await worker.showNotification(t("title"), options);
  else new Notification(t("title"), options).onclick = () => window.focus();
}

/** Whether the player wants notifications. There is nothing where the browser has none. */
export function useNotifying() {
  const [isWanted, setWanted] = useStored("notify", false);
  const [, redraw] = useState({});
  if (!canNotify) return undefined;
  return {
    isOn: isWanted && Notification.permission === "granted",
    isBlocked: Notification.permission === "denied",
    /** @param {boolean} on */
    async set(on) {
      setWanted(on);
      if (on) await Notification.requestPermission();
      redraw({});
    },
  };
}
