import { useEffect, useState } from "preact/hooks";
import { knows, say, t } from "./messages.js";

/** A no from the server or the engine. Its status is 0 when there was no answer. */
export class Declined extends Error {
  /** @param {number} status @param {string} detail @param {{key: string, arguments?: any, reason?: string, shot?: number}} [problem] */
  constructor(status, detail, problem) {
    super(detail);
    this.status = status;
    this.problem = problem;
  }

  get isPassing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** Told each time that the server forbids a request, as it does once its password has changed. @type {Set<() => void>} */
export const forbiddenListeners = new Set();

/** @typedef {{token?: string, key?: string, player?: string, method?: string, body?: object}} Request The key is an idempotency key, and the player a player's. */

/**
 * A GET without a body, or a POST with one.
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<any>}
 */
export async function ask(path, { token, key, player, method, body } = {}) {
  const response = await fetch(path, {
    method: method ?? (body ? "POST" : "GET"),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "Idempotency-Key": key }),
      ...(player && { "Player-Key": player }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(30_000),
  }).catch(() => null);
  const answer = response?.status === 204 ? {} : await response?.json().catch(() => null);
  if (!response || !answer) throw new Declined(0, t("page.unreachable"));
  if (response.status === 403) for (const listener of forbiddenListeners) listener();
  // A page that was loaded before an upgrade may not know the key.
  if (!response.ok) throw new Declined(response.status, knows(answer.key) ? say(answer) : answer.detail);
  return answer;
}

/**
 * For a request that is safe to repeat: it outlasts a dropped connection or a restart of the server.
 * @param {string} path
 * @param {Request} [request]
 * @param {number} [mostTries]
 */
export async function insist(path, request, mostTries = 40) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask(path, request);
    } catch (failure) {
      if (!(failure instanceof Declined && failure.isPassing) || tries === mostTries) throw failure;
      await new Promise((resume) => setTimeout(resume, Math.min(2000, 250 * tries)));
    }
  }
}

/** Whether a failure is a no with this status. @param {unknown} failure @param {number} status */
export const hasStatus = (failure, status) => failure instanceof Declined && failure.status === status;

/** For an idempotency key. Over plain HTTP there is no crypto.randomUUID. */
export const secret = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

/** @param {unknown} failure */
export const reason = (failure) => (failure instanceof Error ? failure.message : String(failure));

/**
 * An answer, asked for again whenever its key changes. The old answer stays until the new one comes.
 * @param {string} key
 * @param {() => Promise<any>} asking
 * @returns {{answer?: any, error?: string, problem?: Declined["problem"], loading: boolean}}
 */
export function useAnswerTo(key, asking) {
  const [state, setState] = useState(/** @type {{key?: string, answer?: any, failure?: Declined}} */ ({}));
  useEffect(() => {
    let wanted = true;
    asking().then(
      (answer) => wanted && setState({ key, answer }),
      (failure) => wanted && setState({ key, failure }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  const failure = state.key === key ? state.failure : undefined;
  return {
    answer: state.answer,
    error: failure && reason(failure),
    problem: failure?.problem,
    loading: state.key !== key,
  };
}

/** The server's answer to a request. @param {string} path @param {object} [body] */
export const useAnswer = (path, body) => useAnswerTo(path + JSON.stringify(body), () => insist(path, { body }));
