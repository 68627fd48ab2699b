// What the server says of itself. It is asked once for each visit, and again when it forbids something.
/** @import {Server} from "./types.js" */
import { useEffect, useState } from "preact/hooks";
import { forbiddenListeners, insist, useAnswerTo } from "./api.js";
import { hasServer } from "./site.js";

/** @type {Promise<Server> | undefined} */
let asked;

forbiddenListeners.add(() => {
  asked = undefined;
});

function server() {
  asked ??= insist("/api/server", {}, 3).catch((failure) => {
    asked = undefined;
    throw failure;
  });
  return asked;
}

/** Nothing, until it has answered. @returns {Server | undefined} */
export function useServer() {
  const [refusals, setRefusals] = useState(0);
  useEffect(() => {
    const count = () => setRefusals((before) => before + 1);
    forbiddenListeners.add(count);
    return () => forbiddenListeners.delete(count);
  }, []);
  return useAnswerTo(String(refusals), async () => (hasServer ? server() : undefined)).answer;
}

/** Others cannot open this machine's name for itself, so they are given the server's address on the network. */
export function useSharedOrigin() {
  const server = useServer();
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return {
    origin: (isLocal && server?.networkAddress) || location.origin,
    isOnlyHere: isLocal && server !== undefined && !server.networkAddress,
  };
}

/** Whether there are public games and pairing. Most servers have them, so it is so until one says not. */
export const useHasLobby = () => useServer()?.club.lobby !== false && hasServer;
