/** @import {Table} from "../core/types.js" */
/** @import {Face} from "../parts/board.js" */
import { useState } from "preact/hooks";
import { list, t } from "../core/messages.js";
import { useChoices } from "./choices.js";
import { cycled } from "./guesses.js";

const GUESSES = { ship: t("mark.guess-ship"), water: t("mark.guess-water") };

/** A guess has no place where the answer is known. @param {Face} face */
const isKnown = ({ look }) => /\b(miss|hit|sunk|water)\b/.test(look);

/**
 * While the pencil is in hand, a tap marks a cell and picks none.
 * @param {Table} table
 * @param {string | undefined} board Which board is shown, if it can be pencilled on.
 * @param {(cell: string) => Face} marked
 */
export function usePencil({ view }, board, marked) {
  const [{ guesses: all }, choose] = useChoices(view);
  const [isHeld, setHeld] = useState(false);
  const [said, setSaid] = useState("");
  const guesses = (board && all?.[board]) || {};

  /** @param {string} cell */
  function mark(cell) {
    if (!board) return;
    if (isKnown(marked(cell))) return setSaid(list([cell, ...marked(cell).words]));
    const next = cycled(guesses, cell);
    choose({ guesses: { ...all, [board]: next } });
    setSaid(list([cell, GUESSES[next[cell]] ?? t("mark.guess-cleared")]));
  }

  return {
    isOffered: board !== undefined,
    isHeld: isHeld && board !== undefined,
    said,
    mark,
    toggle() {
      setHeld(!isHeld);
      setSaid("");
    },
    /** @param {(cell: string) => Face} under @returns {(cell: string) => Face} */
    over: (under) => (cell) => {
      const [face, guess] = [under(cell), guesses[cell]];
      if (!guess || isKnown(marked(cell))) return face;
      return { ...face, look: `${face.look} guess-${guess}`, words: [...face.words, GUESSES[guess]] };
    },
  };
}
