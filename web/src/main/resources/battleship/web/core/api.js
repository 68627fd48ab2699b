import { useEffect, useState } from "preact/hooks";
import { knows, say, t } from "./messages.js";

/** The server's no. Its status is 0 when the server did not answer. */
export class Declined extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }

  get isPassing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @typedef {{token?: string, key?: string, body?: object}} Request The key is an idempotency key. */

/**
 * A GET without a body, or a POST with one.
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<any>}
 */
export async function ask(path, { token, key, body } = {}) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "Idempotency-Key": key }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(30_000),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw new Declined(0, t("page.unreachable"));
  // A page that was loaded before an upgrade may not know the key.
  if (!response.ok) throw new Declined(response.status, knows(answer.key) ? say(answer) : answer.detail);
  return answer;
}

/**
 * For a request that is safe to repeat: it outlasts a dropped connection or a restart of the server.
 * @param {string} path
 * @param {Request} [request]
 */
export async function insist(path, request) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask(path, request);
    } catch (failure) {
      if (!(failure instanceof Declined && failure.isPassing) || tries === 40) throw failure;
      await new Promise((resume) => setTimeout(resume, Math.min(2000, 250 * tries)));
    }
  }
}

/** @param {unknown} failure */
export const reason = (failure) => (failure instanceof Error ? failure.message : String(failure));

/**
 * The answer to a request, asked again whenever the request changes. The old answer stays until the new one comes.
 * @param {string} path
 * @param {object} [body]
 * @returns {{answer?: any, error?: string, loading: boolean}}
 */
export function useAnswer(path, body) {
  const key = path + JSON.stringify(body);
  const [state, setState] = useState(/** @type {{key?: string, answer?: any, error?: string}} */ ({}));
  useEffect(() => {
    let wanted = true;
    insist(path, { body }).then(
      (answer) => wanted && setState({ key, answer }),
      (failure) => wanted && setState({ key, error: reason(failure) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { answer: state.answer, error: state.key === key ? state.error : undefined, loading: state.key !== key };
}
