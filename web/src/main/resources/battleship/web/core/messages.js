/**
 * @typedef {{key: string, arguments: Arguments}} Message
 * @typedef {string | number | Message} Item
 * @typedef {{[name: string]: Item | Item[]}} Arguments
 */

const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);
const file = await (await fetch(`/static/words/${language}.txt`)).text();
const patterns = new Map([...file.matchAll(/^(\S+) = (.*)$/gm)].map(([, key, pattern]) => [key, pattern]));

/** An entry of the catalogue, in the reader's language. @param {string} key @param {Arguments} [values] */
export function t(key, values = {}) {
  const forms = typeof values.count === "number" ? [values.count, plurals.select(values.count)] : [];
  const pattern = forms.map((form) => patterns.get(`${key}[${form}]`)).find(Boolean) ?? patterns.get(key) ?? key;
  return pattern.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, style = "comma") => join([values[name]].flat(), style));
}

/** A message that came from the server. @param {Message} message @returns {string} */
export const say = (message) => t(message.key, message.arguments);

/** @param {Item[]} items @param {string} style @returns {string} */
function join(items, style) {
  const [head = "", ...rest] = items.map((item) => (typeof item === "object" ? say(item) : String(item)));
  return rest.reduce(
    (first, second, index) =>
      say({ key: `list.${style}${index === rest.length - 1 ? ".last" : ""}`, arguments: { first, second } }),
    head,
  );
}
