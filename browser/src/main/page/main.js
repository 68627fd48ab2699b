import { render } from "preact";
import { About, Password } from "./club/about.js";
import { ClubPage } from "./club/pages.js";
import { useAnswerTo } from "./core/api.js";
import { isLocal } from "./core/games.js";
import { html } from "./core/html.js";
import { t } from "./core/messages.js";
import { Link, usePath } from "./core/router.js";
import { useServer } from "./core/server.js";
import { folder, hasServer } from "./core/site.js";
import { arrive } from "./core/tickets.js";
import { GamePage } from "./game/page.js";
import { Coach } from "./pages/coach.js";
import { LanguagePicker } from "./pages/language-picker.js";
import { MyGames } from "./pages/my-games.js";
import { Notices } from "./pages/notices.js";
import { OddsBoard } from "./pages/odds-board.js";
import { Start } from "./pages/start.js";
import { guardAgainstDoubleTaps } from "./parts/double-tap.js";
import { Icon } from "./parts/icon.js";

// For tests, which set a scene with these and not by taps.
export { engine } from "./core/engine.js";
export { askGame, createLocalGame, recordOf } from "./core/games.js";
export { catalogue, t } from "./core/messages.js";
export { go } from "./core/router.js";
export { createGame } from "./core/tickets.js";
export * from "./shared.js";

const cameByLink = location.pathname === "/me" && location.hash !== "";

/** @param {string} path */
function pageAt(path) {
  const id = /^\/g\/([^/]+)/.exec(path)?.[1];
  if (id && !hasServer && !isLocal(id))
    return html`<section class="panel narrow"><h1>${t("page.cannot-open")}</h1><p>${t("page.no-server")}</p></section>`;
  if (id) return html`<${GamePage} key=${id} id=${id} />`;
  if (path === "/games") return html`<${MyGames} />`;
  if (path === "/odds") return html`<${OddsBoard} />`;
  if (/^\/coach(\/|$)/.test(path)) return html`<${Coach} place=${path.slice("/coach/".length)} />`;
  if (hasServer && path === "/about") return html`<${About} />`;
  const [, page, name] = /^\/(me|leaders|tournaments|p|t)(?:\/(\w*)|$)/.exec(path) ?? [];
  if (hasServer && page) return html`<${ClubPage} key=${path} page=${page} id=${name} />`;
  return html`<${Start} />`;
}

function App() {
  const path = usePath();
  const club = useServer()?.club;
  // A private link's page first asks who is playing. What fails now is tried again at the next visit.
  const canArrive = club !== undefined && !club.needsPassword && !(cameByLink && path === "/me");
  useAnswerTo(String(canArrive), async () => canArrive && arrive());
  return html`
    <header class="top">
      <${Link} to="/" class="brand"><img src="${folder}icon.svg" alt="" width="28" height="28" /><span>${t("title")}</span><//>
      <nav aria-label=${t("page.links")}>
        <${Link} to="/games">${t("games.title")}<//>
        <${Link} to="/odds">${t("page.odds")}<//>
        ${hasServer && html`<${Link} to="/me" class="me"><${Icon} name="person" /><span class="unseen">${t("me.title")}</span><//>`}
      </nav>
      <${LanguagePicker} />
    </header>
    <main tabindex="-1">
      <${Notices} isInGame=${path.startsWith("/g/")} />
      ${club?.needsPassword && path !== "/about" ? html`<${Password} club=${club} />` : pageAt(path)}
    </main>`;
}

guardAgainstDoubleTaps();
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
app.replaceChildren();
render(html`<${App} />`, app);
