// Puts messages into words. The head of en.txt gives a catalogue's syntax.

/**
 * @typedef {{key: string, arguments: Arguments}} Message
 * @typedef {string | number | Message} Item
 * @typedef {{[name: string]: Item | Item[]}} Arguments
 */

/** The placeholders that hold names, and the kind of name that each holds. */
const KINDS = new Map([
  ["ship", "ship"],
  ["ships", "ship"],
  ["otherShip", "ship"],
  ["weapon", "weapon"],
  ["weapons", "weapon"],
  ["level", "level"],
  ["rules", "rules"],
]);

/** @param {string} language Its tag. @param {string} file */
export function readCatalogue(language, file) {
  const plurals = new Intl.PluralRules(language);
  /** @type {Map<string, string>} */
  const patterns = new Map();
  /** Adds the entries of a file. @param {string} entries */
  function learn(entries) {
    for (const [, key, pattern] of entries.matchAll(/^([^#\s]+) = (.*)$/gm)) patterns.set(key, pattern);
  }
  learn(file);

  /** A key that the catalogue lacks is shown as it is. @param {Message} message @returns {string} */
  function say({ key, arguments: values }) {
    const forms = typeof values.count === "number" ? [values.count, plurals.select(values.count)] : [];
    const pattern = forms.map((form) => patterns.get(`${key}[${form}]`)).find(Boolean) ?? patterns.get(key) ?? key;
    return pattern.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, style) =>
      list(
        [values[name]].flat().map((item) => named(name, item)),
        style,
      ),
    );
  }

  /** What this language calls a ship, a weapon, a level or a preset. Any other text stays as it is. @param {string} placeholder @param {Item} item */
  function named(placeholder, item) {
    const kind = KINDS.get(placeholder);
    return (kind && typeof item === "string" && patterns.get(`name.${kind}[${item}]`)) || item;
  }

  /** @param {Item[]} items @param {string} [style] One of the catalogue's ways to join a list. @returns {string} */
  function list(items, style = "comma") {
    const [head = "", ...rest] = items.map((item) => (typeof item === "object" ? say(item) : String(item)));
    return rest.reduce(
      (first, second, index) =>
        say({ key: `list.${style}${index === rest.length - 1 ? ".last" : ""}`, arguments: { first, second } }),
      head,
    );
  }

  return { say, list, learn, knows: (/** @type {string} */ key) => patterns.has(key) };
}
