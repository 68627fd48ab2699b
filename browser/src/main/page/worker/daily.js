// Keeps the log of daily hunts, which the compiled game writes and reads.
import { isDaily } from "../core/daily.js";
import { inStorage } from "./store.js";

/** @param {(key: string) => Promise<any>} get @returns {Promise<string[]>} */
const readLog = async (get) => (await get("daily")) ?? [];

/**
 * Notes how a hunt stands, in the same change of storage as its record.
 * @param {(key: string) => Promise<any>} get @param {(key: string, value: unknown) => void} put
 * @param {string} id @param {{daily?: {line: string}}} view
 */
export async function logDaily(get, put, id, { daily }) {
  if (!daily || !isDaily(id)) return;
  const log = await readLog(get);
  if (!log.includes(daily.line)) put("daily", [...log, daily.line]);
}

export const dailyLog = () => inStorage(readLog);
