// Restoring a backup adds to what the browser has, and takes nothing away.

/** By day, but each log keeps its own order, on which its streak depends. @param {string[]} own @param {string[]} saved */
function mergedLogs(own, saved) {
  const added = saved.filter((line) => !own.includes(line));
  const lines = [];
  for (const line of own) {
    while (added.length > 0 && added[0].slice(0, 10) < line.slice(0, 10)) lines.push(added.shift());
    lines.push(line);
  }
  return [...lines, ...added];
}

/** @param {string} key @param {any} own @param {any} saved */
export function mergedEntry(key, own, saved) {
  if (own === undefined) return saved;
  if (key === "daily") return mergedLogs(own, saved);
  // The coach's progress starts with its version. One of another version, or a damaged one, is left alone.
  if (key === "coach" && Array.isArray(own) && Array.isArray(saved) && own[0] === saved[0])
    return [own[0], ...mergedLogs(own.slice(1), saved.slice(1))];
  return key.startsWith("game.") && saved.record.startsWith(own.record) ? { ...own, ...saved } : own;
}
