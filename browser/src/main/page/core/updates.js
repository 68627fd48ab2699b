// Keeping the game for use offline, and noticing a newer version.
import { useEffect, useState } from "preact/hooks";
import { language } from "./messages.js";
import { folder, root } from "./site.js";
import { load } from "./storage.js";

/** Whether a reload would bring another version. */
async function isOutdated() {
  const response = await fetch(root, { cache: "no-cache" });
  const named = /static\/battleship-\w+\//.exec(await response.text())?.[0];
  return named !== undefined && root + named !== folder;
}

/** Over plain HTTP, and where storage is blocked, there is no service worker, and the game needs its host to open. */
async function keepOffline() {
  // Another tab may have picked a language since this one opened.
  const wanted = new URLSearchParams({ language: load("language", language) });
  const registration = await navigator.serviceWorker.register(`${root}service-worker.js?${wanted}`);
  registration.active?.postMessage(folder);
  await registration.update();
}

/**
 * Whether a newer version is ready.
 * @param {boolean} isLoaded Whether the page has all that it needs, so that fetching the rest does not slow it.
 * @param {number} failures How often a file has failed to load, as it does when this version is gone from the host.
 */
export function useUpdate(isLoaded, failures) {
  const [isReady, setReady] = useState(false);
  const compare = () => isOutdated().then(setReady, () => {});
  useEffect(() => {
    if (failures > 0) compare();
  }, [failures]);
  useEffect(() => {
    if (!isLoaded) return;
    const look = () => document.hidden || keepOffline().then(compare, compare);
    look();
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    try {
      navigator.serviceWorker.addEventListener("controllerchange", compare);
    } catch {
      // There is none.
    }
  }, [isLoaded]);
  return isReady;
}
