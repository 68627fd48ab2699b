// Keeps the log of daily hunts, which the compiled game writes and reads.
import { isDaily } from "../core/daily.js";
import { inStorage } from "./store.js";

/** @param {(key: string) => Promise<any>} get @returns {Promise<string[]>} */
export const readLog = async (get) => (await get("daily")) ?? [];

/**
 * Adds what the log lacks of these lines, in the same change of storage as the hunt's record.
 * @param {(key: string) => Promise<any>} get @param {(key: string, value: unknown) => void} put
 * @param {string} id @param {(string | undefined)[]} lines
 */
export async function logDaily(get, put, id, lines) {
  if (!isDaily(id)) return;
  const log = await readLog(get);
  const added = lines.filter((line) => line && !log.includes(line));
  if (added.length > 0) put("daily", [...log, ...added]);
}

export const dailyLog = () => inStorage(readLog);
