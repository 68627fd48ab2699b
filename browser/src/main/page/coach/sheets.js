// Asks the coach's worker for each sheet.
/** @import {Sheet} from "./types.js" */
import { go, lane, myGames, reason, recordOf, useEffect, useLayoutEffect, useRef, useState } from "../main.js";

const MOST_GAMES = 30;

const askCoach = lane("coach/worker.js");

/** Starts the worker while the rest is still loading. */
export const warmUp = () => askCoach("open", { place: "" }).catch(() => {});

/** @param {string} place */
export const pathOf = (place) => (place ? `/coach/${place}` : "/coach");

/** A finished game's never changes. @type {Map<string, string>} */
const records = new Map();

/** The finished games in which this browser had one seat. One that cannot be had now is left for another time. */
async function ownGames() {
  const finished = myGames().filter(
    ({ result, tokens, isRecord }) => result && !isRecord && Object.keys(tokens).length === 1,
  );
  const games = finished.slice(0, MOST_GAMES).map(async ({ id, tokens }) => {
    const record = records.get(id) ?? (await recordOf(id).catch(() => undefined));
    if (record) records.set(id, record);
    return record ? [{ id, record, seat: Number(Object.keys(tokens)[0]) }] : [];
  });
  return (await Promise.all(games)).flat();
}

/** The address follows the sheet, and the sheet follows Back. @param {string} place */
export function useSheet(place) {
  const [sheet, setSheet] = useState(/** @type {Sheet | undefined} */ (undefined));
  const [fault, setFault] = useState("");
  const asked = useRef(0);
  const shownPlace = useRef(/** @type {string | undefined} */ (undefined));

  /** Only the answer to the latest question is shown. @param {string} question @param {object} [args] */
  async function ask(question, args) {
    const number = ++asked.current;
    try {
      const games = question === "work" && sheet?.readsGames ? await ownGames() : undefined;
      if (number !== asked.current) return;
      /** @type {Sheet} */
      const next = await askCoach(question, { turn: sheet?.turn, games, ...args });
      if (number !== asked.current) return;
      shownPlace.current = next.place;
      setFault("");
      setSheet(next);
      if (next.place !== place) go(pathOf(next.place), { replace: question === "open" });
    } catch (failure) {
      if (number === asked.current) setFault(reason(failure));
    }
  }

  useLayoutEffect(() => {
    if (place !== shownPlace.current) {
      shownPlace.current = undefined;
      ask("open", { place });
    }
  }, [place]);
  const askedBefore = asked.current;
  useEffect(() => {
    if (sheet?.isWorking && shownPlace.current !== undefined && asked.current === askedBefore) ask("work");
  }, [sheet]);
  useLayoutEffect(
    () => () => {
      asked.current++;
    },
    [],
  );
  return { sheet, fault, ask };
}
