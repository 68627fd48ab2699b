/** @import {Hint, Table} from "../core/types.js" */
import { useEffect, useState } from "preact/hooks";
import { reason } from "../core/api.js";
import { engine } from "../core/engine.js";
import { list, say, t } from "../core/messages.js";
import { noteOn } from "../core/seats.js";
import { margin, withChance } from "../parts/heat.js";

/** The hint for this turn, once it has come. @param {Table} table @param {boolean} wanted @param {(hint: Hint) => void} onHint */
export function useHint({ view, complain }, wanted, onHint) {
  const [given, setGiven] = useState(/** @type {{version: number, hint: Hint} | null} */ (null));
  useEffect(() => {
    if (!wanted || !view.fronts) return;
    let isCurrent = true;
    engine("hint", { view: { ...view, news: [], log: [] } }).then(
      (hint) => {
        if (!isCurrent) return;
        setGiven({ version: view.version, hint });
        noteOn(view.id, { isHinted: true });
        onHint(hint);
      },
      (failure) => isCurrent && complain(reason(failure)),
    );
    return () => {
      isCurrent = false;
    };
  }, [wanted, view.version]);
  return wanted && given?.version === view.version ? given.hint : undefined;
}

/** @param {Hint} hint */
export function hintText({ cells, chances, error, why, useMessage }) {
  const shots = useMessage ?? cells.map((cell) => (cells.length > 2 ? cell : withChance(cell, chances[cell], error)));
  return list([t("hint.try", { shots }), ...(why ? [say(why)] : []), ...(error ? [margin(error)] : [])], "sentences");
}
