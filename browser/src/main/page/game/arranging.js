/** @import {Point, Ship, Table} from "../core/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { reason, useAnswerTo } from "../core/api.js";
import { engine, useEngine } from "../core/engine.js";
import { t } from "../core/messages.js";
import { load, useStored } from "../core/storage.js";
import { carried, covers, nearestTurn, shifted, turned } from "./ship-moves.js";
import { pointsOf, watersOf } from "./standing.js";

/**
 * @typedef {{name: string, cells: Point[]}} Drawn A ship on the screen.
 * @typedef {object} Hand
 * @property {number} index Which ship is held.
 * @property {Point[]} cells Its cells, as it has been turned.
 * @property {Point} grip The one that it is held by.
 * @property {Point} [over] Where it has been carried to.
 */

/** @param {Table} table */
export const draftKey = ({ id, view }) => `draft.${id}.${view.you}`;

/** The fleet as it is kept between visits, and the engine's answers about it. @param {Table} table */
function useDraft(table) {
  const { view, chart } = table;
  const [fleet, setFleet] = useStored(draftKey(table), /** @type {Drawn[]} */ ([]));
  const changes = useRef(Promise.resolve());
  const latest = () => load(draftKey(table), fleet);
  /** @param {Drawn[]} drawn @returns {Ship[]} */
  const shipsOf = (drawn) =>
    drawn.map(({ name, cells }) => ({ name, cells: cells.flatMap(([x, y]) => chart.cells[y]?.[x] ?? []) }));
  /** @param {number} index */
  const others = (index) => shipsOf(latest().filter((_, at) => at !== index));
  return {
    fleet,
    setFleet,
    latest,
    shipsOf,
    others,
    /** The moved ship comes last, so that a refusal is about it. @param {number} index @param {Point[]} cells */
    trial: (index, cells) => ({ view, ships: [...others(index), ...shipsOf([{ ...latest()[index], cells }])] }),
    /** Each change waits for the one before, so that two quick ones cannot clash. @param {() => Promise<unknown>} change */
    inTurn(change) {
      changes.current = changes.current.then(change).then(
        () => {},
        (failure) => table.complain(reason(failure)),
      );
      return changes.current;
    },
  };
}

/** The coach's favourite fleets that these rules allow, moved into these waters. @param {Table} table @param {(drawn: Drawn[]) => Ship[]} shipsOf @returns {Drawn[][]} */
function useFavourites({ id, view, chart }, shipsOf) {
  const { column, row } = watersOf(chart, view.you);
  const { answer = [] } = useAnswerTo(id, async () => {
    /** @type {Drawn[][]} */
    const kept = await engine("favourites");
    const checked = kept.map(async (fleet) => {
      const moved = fleet.map(({ name, cells }) => ({ name, cells: shifted(cells, [column, row]) }));
      const { placed } = await engine("checkShips", { view, ships: shipsOf(moved) }).catch(() => ({}));
      return placed === chart.ships.length ? [moved] : [];
    });
    return (await Promise.all(checked)).flat();
  });
  return answer;
}

/** The fleet is always whole and legal: a ship that is held shows a ghost, and moves when that is dropped. @param {Table} table */
export function useArranging(table) {
  const { view, chart } = table;
  const { fleet, setFleet, latest, shipsOf, others, trial, inTurn } = useDraft(table);
  const [hand, setHand] = useState(/** @type {Hand | undefined} */ (undefined));
  const [said, setSaid] = useState("");
  const lastMoved = useRef(0);
  /** @param {Hand} held @param {Point} to */
  const ghostOf = ({ cells, grip }, to) => carried(cells, grip, to, watersOf(chart, view.you));
  const ghost = hand?.over && ghostOf(hand, hand.over);
  const { error: fault } = useEngine("checkShips", hand && ghost && trial(hand.index, ghost));

  /** @param {number} index @param {Point[]} cells */
  function put(index, cells) {
    const moved = { ...latest()[index], cells };
    setFleet(latest().map((ship, at) => (at === index ? moved : ship)));
    setSaid(t("drag.placed", { ship: moved.name, cells: shipsOf([moved])[0].cells }));
    lastMoved.current = index;
    setHand((held) => (held?.index === index ? undefined : held));
  }

  /** A ship that cannot lie there stays in the hand, unless the hand has let go. @param {Hand} held @param {Point} to @param {boolean} [hasLetGo] */
  const drop = (held, to, hasLetGo) =>
    inTurn(() =>
      engine("checkShips", trial(held.index, ghostOf(held, to))).then(
        () => put(held.index, ghostOf(held, to)),
        (refusal) => {
          setHand(hasLetGo ? undefined : { ...held, over: to });
          setSaid(t("drag.stays", { fault: reason(refusal) }));
        },
      ),
    );

  /** Gives a ship other cells, and says whether it may have them. @param {number} index @param {Point[]} cells */
  async function reshape(index, cells) {
    let isTaken = false;
    await inTurn(() =>
      engine("checkShips", trial(index, cells)).then(
        () => {
          isTaken = true;
          put(index, cells);
        },
        (refusal) => setSaid(t("drag.stays", { fault: reason(refusal) })),
      ),
    );
    return isTaken;
  }

  const turnInPlace = (index = lastMoved.current) =>
    inTurn(async () => {
      const { name, cells } = latest()[index];
      /** @type {{placements: string[][]}} */
      const { placements } = await engine("turns", { view, ...shipsOf([{ name, cells }])[0], others: others(index) });
      const place = nearestTurn(
        cells,
        placements.map((each) => pointsOf(chart, each)),
      );
      if (place) put(index, place);
      else setSaid(t("drag.no-room", { ship: name }));
    });

  const shuffle = () =>
    inTurn(async () => {
      /** @type {{ships: Ship[]}} */
      const { ships } = await engine("randomFleet", { view, ships: [] });
      setHand(undefined);
      setSaid("");
      setFleet(ships.map(({ name, cells }) => ({ name, cells: pointsOf(chart, cells) })));
    });

  const favourites = useFavourites(table, shipsOf);
  const takeFavourite = () =>
    inTurn(async () => {
      const shown = favourites.findIndex((each) => JSON.stringify(each) === JSON.stringify(latest()));
      const next = (shown + 1) % favourites.length;
      setHand(undefined);
      setSaid(t("drag.favourite.taken", { number: next + 1, all: favourites.length }));
      setFleet(favourites[next]);
    });

  useEffect(() => {
    if (fleet.length === 0) shuffle();
  }, []);

  return {
    fleet,
    hand,
    ghost,
    fault,
    said,
    drop,
    reshape,
    turnInPlace,
    shuffle,
    takeFavourite: favourites.length > 0 && takeFavourite,
    trial,
    others,
    say: setSaid,
    /** Which ship lies there, or -1. @param {Point} point */
    shipAt: (point) => fleet.findIndex(({ cells }) => covers(cells, point)),
    /** @param {number} index @param {Point} grip @param {Point} [over] */
    pickUp(index, grip, over) {
      setHand({ index, grip, over, cells: fleet[index].cells });
      setSaid(t("drag.holding", { ship: fleet[index].name }));
    },
    /** @param {Point | undefined} over */
    carry: (over) => setHand((held) => held && (String(held.over) === String(over) ? held : { ...held, over })),
    turnInHand: () =>
      setHand((held) => held && { ...held, cells: turned(held.cells, held.grip), over: held.over ?? held.grip }),
    letGo() {
      setHand(undefined);
      setSaid("");
    },
    /** The ships, once every change has been made. */
    finished: () => inTurn(async () => {}).then(() => shipsOf(latest())),
  };
}
