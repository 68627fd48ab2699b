// A player's own page. A private link leads here, with the key after its #.
/** @import {Player} from "../core/keys.js" */
import { useEffect, useState } from "preact/hooks";
import { insist, useAnswerTo } from "../core/api.js";
import { html } from "../core/html.js";
import { earlierPlayers } from "../core/keys.js";
import { t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { askAsPlayer, knownPlayer, ownerOf, player, remember, takeProfile } from "../core/player.js";
import { Link, useTitle } from "../core/router.js";
import { adoptSeats, arrive, fetchSeats } from "../core/tickets.js";
import { useAction } from "../parts/action.js";
import { NameField, NotifyField } from "../parts/fields.js";
import { Account } from "./account.js";
import { Games, Opponents, OwnTournaments, SkillAndLuck, useHistory } from "./history.js";
import { Ratings } from "./player.js";

/** Nobody is made another player unasked: a stranger's link would give the stranger this browser's games. @param {{secret: string, onDone: () => void}} props */
function Arrival({ secret, onDone }) {
  const { answer: profile, error } = useAnswerTo(secret, () => insist("/api/me", { player: secret }));
  const { busy, doing, fault } = useAction();
  const before = knownPlayer();
  async function accept() {
    await remember(takeProfile(profile, secret));
    await adoptSeats();
    await fetchSeats();
    onDone();
  }
  const cancel = () => arrive().then(onDone, onDone);
  if (!profile && !error) return html`<h1 class="loading">${t("page.loading")}</h1>`;
  return html`
    <section class="panel narrow">
      <h1>${profile ? t("me.arrival", { name: playerName(profile) }) : t("me.link")}</h1>
      <p>${error ?? t("me.arrival.note")}</p>
      ${profile && before && before.id !== profile.id && html`<p>${t("me.arrival.replaces", { name: playerName(before) })}</p>`}
      ${fault}
      <div class="actions">
        ${profile && html`<button class="main" disabled=${busy} onClick=${doing(accept)}>${t("device.take", { player: playerName(profile) })}</button>`}
        <button onClick=${cancel}>${t("search.cancel")}</button>
      </div>
    </section>`;
}

/** Those whom this browser has played as, and whom the server still knows. @param {{onChoose: (key: string) => void}} props */
function EarlierPlayers({ onChoose }) {
  const keys = earlierPlayers().map(({ key }) => key);
  /** @type {(Player | undefined)[]} */
  const profiles = useAnswerTo(String(keys), () => Promise.all(keys.map(ownerOf))).answer ?? [];
  /** @param {Player | undefined} profile @param {number} at */
  const button = (profile, at) =>
    profile && html`<button onClick=${() => onChoose(keys[at])}>${playerName(profile)}</button>`;
  return (
    profiles.some(Boolean) &&
    html`<section class="panel narrow"><h2>${t("me.earlier")}</h2><div class="actions">${profiles.map(button)}</div></section>`
  );
}

/** @param {{own: Player, onChange: () => void}} props */
function OwnPage({ own, onChange }) {
  const { answer: profile, error } = useAnswerTo(own.name, async () => {
    const answer = await askAsPlayer("/api/me");
    takeProfile(answer, knownPlayer()?.key ?? own.key);
    if (answer.id !== own.id) onChange();
    return answer;
  });
  const history = useHistory(profile?.id);
  const { busy, doing, fault } = useAction();
  if (!profile) return html`<h1 class="loading">${error ?? t("page.loading")}</h1>`;
  return html`
    <div class="club">
      <h1>${playerName(profile)}</h1>
      <form class="panel" onSubmit=${doing(() => player().then(onChange))}>
        <div class="typing"><${NameField} /><button disabled=${busy}>${t("me.rename")}</button></div>
        ${fault}
        <${NotifyField} />
      </form>
      <${Account} own=${knownPlayer() ?? own} onChange=${onChange} />
      <${Ratings} profile=${profile} />
      ${history && html`<${SkillAndLuck} history=${history} /><${Opponents} history=${history} /><${OwnTournaments} history=${history} />`}
      <${Games} id=${own.id} />
    </div>`;
}

export function Me() {
  useTitle(t("me.title"));
  const [secret, setSecret] = useState("");
  const [, redraw] = useState({});
  const fromLink = location.hash.slice(1).replace(/\W/g, "");
  // The key leaves the address at once, so that it is not shared or bookmarked with it.
  useEffect(() => {
    if (!fromLink) return;
    history.replaceState(null, "", "/me");
    setSecret(fromLink);
  }, [fromLink]);
  const own = knownPlayer();
  if (secret || fromLink) return html`<${Arrival} secret=${fromLink || secret} onDone=${() => setSecret("")} />`;
  const page = own
    ? html`<${OwnPage} key=${own.id} own=${own} onChange=${() => redraw({})} />`
    : html`<section class="panel narrow"><h1>${t("me.title")}</h1><p>${t("me.none")}</p><${Link} class="button main" to="/">${t("page.start-game")}<//></section>`;
  return html`${page}<${EarlierPlayers} key=${own?.key} onChoose=${setSecret} />`;
}
