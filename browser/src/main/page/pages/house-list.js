// The list of a player's house rules, and the links that share them.
/** @import {Rules} from "../core/types.js" */

/** @typedef {Record<string, Rules>} HouseList By an id, which outlasts a change of name. */

const MARK = "#rules=";
const LONGEST_LINK = 65_536;
const LONGEST_NAME = 40;

/** @param {Rules} rules */
const withoutName = (rules) => JSON.stringify({ ...rules, name: "" });

/**
 * Adds rules under a name that no others have. Nothing in the list is ever replaced.
 * @param {HouseList} list
 * @param {Rules} rules
 */
export function add(list, rules) {
  const names = Object.values(list).map(({ name }) => name);
  let name = rules.name;
  for (let copy = 2; names.includes(name); copy++)
    name = `${[...rules.name].slice(0, LONGEST_NAME - 4).join("")} ${copy}`;
  let number = 1;
  while (`house-${number}` in list) number++;
  return { id: `house-${number}`, list: { ...list, [`house-${number}`]: { ...rules, name } } };
}

/** Adds rules that someone shared, unless the list has them from an earlier visit. @param {HouseList} list @param {Rules} rules */
export function receive(list, rules) {
  const id = Object.keys(list).find(
    (each) => list[each].name.startsWith(rules.name) && withoutName(list[each]) === withoutName(rules),
  );
  return id ? { id, list } : add(list, rules);
}

/** @param {HouseList} list @param {string} id @returns {HouseList} */
export const remove = (list, id) => Object.fromEntries(Object.entries(list).filter(([each]) => each !== id));

/** The rules follow a #, so no host sees them. Base64 has no mark that a chat would end a link at. @param {string} root @param {Rules} rules */
export function linkTo(root, rules) {
  const bytes = String.fromCharCode(...new TextEncoder().encode(JSON.stringify(rules)));
  return root + MARK + btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * What a link holds, for the engine to judge: undefined if it is no link to rules, and null if it is damaged.
 * @param {string} hash
 * @returns {object | null | undefined}
 */
export function rulesIn(hash) {
  if (!hash.startsWith(MARK)) return undefined;
  if (hash.length > LONGEST_LINK) return null;
  try {
    const bytes = atob(hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
    const rules = JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
    return Array.isArray(rules.ship) && typeof rules.name === "string" ? rules : null;
  } catch {
    return null;
  }
}
