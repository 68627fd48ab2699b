/** @import {GameLine} from "../core/types.js" */
/** @import {Message} from "../core/catalogue.js" */
import { useEffect, useState } from "preact/hooks";
import { ask } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { duration } from "../core/numbers.js";
import { Link } from "../core/router.js";

const REFRESH_MILLIS = 5000;

/** @typedef {{id: string, host: string, hostGivenName?: Message, headlineMessage: Message, openSeats: number, clock: number, rated: boolean}} OpenGame */

/** @param {OpenGame} game */
const summary = ({ headlineMessage, openSeats, clock }) =>
  t("start.open-game", {
    rules: headlineMessage,
    count: openSeats,
    clock: clock > 0 ? t("clock.per-turn", { time: duration(clock) }) : t("clock.none"),
  });

/** One of the server's lists, kept fresh while the page is looked at. @param {string} path */
function useGames(path) {
  const [games, setGames] = useState(/** @type {any[]} */ ([]));
  useEffect(() => {
    let isAsking = false;
    async function refresh() {
      if (isAsking || document.hidden) return;
      isAsking = true;
      setGames((await ask(path).catch(() => ({ games: [] }))).games);
      isAsking = false;
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MILLIS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return games;
}

export function Battles() {
  /** @type {GameLine[]} */
  const games = useGames("/api/battles");
  return (
    games.length > 0 &&
    html`<section class="panel">
      <h2>${t("club.battles")}</h2>
      <ul class="rows">
        ${games.map(({ id, players, rules }) => html`<li key=${id}><${Link} to="/g/${id}">${t("games.game", { players: players.map(playerName), rules })}<//></li>`)}
      </ul>
    </section>`
  );
}

export function OpenGames() {
  /** @type {OpenGame[]} */
  const games = useGames("/api/games");
  return (
    games.length > 0 &&
    html`<section class="panel">
      <h2>${t("start.open-games")}</h2>
      <ul class="rows">
        ${games.map((game) => html`<li key=${game.id}><${Link} to="/g/${game.id}"><b>${playerName({ name: game.host, givenName: game.hostGivenName })}</b><span>${summary(game)}${game.rated && html` · ${t("rating.label")}`}</span><//></li>`)}
      </ul>
    </section>`
  );
}
