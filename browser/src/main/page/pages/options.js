/** @import {Offerings, Rules} from "../core/types.js" */
/** @import {HouseList} from "./house-list.js" */
/** @import {Options} from "./setup.js" */

import { useState } from "preact/hooks";
import { t } from "../core/messages.js";
import { load, save, useStored } from "../core/storage.js";
import { add } from "./house-list.js";
import { USUAL } from "./setup.js";

/** Release 1.0.0 kept one set of house rules, among the options. */
function upgrade() {
  const stored = load("options", /** @type {{rules?: string | Rules}} */ ({}));
  if (typeof stored.rules !== "object") return;
  const { id, list } = add(load("house-rules", {}), stored.rules);
  if (save("house-rules", list)) save("options", { ...stored, rules: id });
}

/** What the player has chosen. A change is a draft until it is kept, as it is when a game starts. */
export function useOptions() {
  upgrade();
  const [stored, store] = useStored("options", USUAL);
  const [draft, setOptions] = useState(/** @type {Options | undefined} */ (undefined));
  const [houses, setHouses] = useStored("house-rules", /** @type {HouseList} */ ({}));
  const options = draft ?? { ...USUAL, ...stored };
  return {
    options,
    setOptions,
    keep: () => store(options),
    houses,
    setHouses,
    /** @type {string | Rules} */
    rules: (typeof options.rules === "string" && houses[options.rules]) || options.rules,
    /** House rules that are added or deleted stay so, and the choice of rules with them. @param {{id: string, list: HouseList}} added */
    choose({ id, list }) {
      setHouses(list);
      store({ ...USUAL, ...stored, rules: id });
      setOptions(draft && { ...draft, rules: id });
    },
  };
}

/** @typedef {ReturnType<typeof useOptions>} Chosen */

/** For a picker: each preset with its line, and then the player's own. @param {Offerings["presets"]} presets @param {HouseList} houses */
export const rulesOptions = (presets, houses) => [
  ...presets.map(({ rules, aboutMessage }) => [
    rules.name,
    t("options.preset", { name: t("name.rules", { rules: rules.name }), summary: aboutMessage }),
  ]),
  ...Object.entries(houses).map(([id, { name }]) => [id, t("options.own-rules", { name })]),
];
