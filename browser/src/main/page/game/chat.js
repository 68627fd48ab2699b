/** @import {ChatLine, Table} from "../core/types.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { insist, secret } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { useServer } from "../core/server.js";
import { useStored } from "../core/storage.js";
import { useAction } from "../parts/action.js";
import { Dialog } from "../parts/dialog.js";
import { NotifyField, Tick } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Report } from "../parts/report.js";
import { hasCompany } from "./standing.js";
import { nameOf } from "./words.js";

const SHOWN_MILLIS = 4000;

/** Lines that come this soon after the page opens were said before. */
const CATCHING_UP_MILLIS = 500;

const REACTIONS = new Map([
  ["good-luck", t("reaction.good-luck")],
  ["nice-shot", t("reaction.nice-shot")],
  ["ouch", t("reaction.ouch")],
  ["close", t("reaction.close")],
  ["good-game", t("reaction.good-game")],
  ["thanks", t("reaction.thanks")],
]);

/** @param {{table: Table, line: ChatLine}} props */
const Line = ({ table, line }) =>
  html`<b>${nameOf(table.view, line.seat)}</b> <bdi>${line.text ?? REACTIONS.get(line.reaction ?? "")}</bdi>`;

/** @param {{table: Table, onReaction: () => void}} props */
function Saying({ table: { id, view, token }, onReaction }) {
  const canType = useServer()?.club.chat && view.byInvitation;
  const [draft, setDraft] = useState({ text: "", key: "" });
  const { busy, doing, fault } = useAction();
  /** @param {object} body @param {string} key */
  const say = (body, key) => insist(`/api/games/${id}/chat`, { token, key, body }, 2);
  /** @param {{currentTarget: HTMLInputElement}} event */
  const type = (event) => setDraft({ text: event.currentTarget.value, key: secret() });
  async function send() {
    await say({ text: draft.text }, draft.key);
    // They may have gone on typing.
    setDraft((now) => (now === draft ? { text: "", key: "" } : now));
  }
  return html`
    <div class="actions reactions">
      ${[...REACTIONS].map(([reaction, words]) => html`<button disabled=${busy} onClick=${doing(() => say({ reaction }, secret()).then(onReaction))}>${words}</button>`)}
    </div>
    ${
      canType &&
      html`<form class="typing" onSubmit=${doing(send)}>
        <input maxlength="300" aria-label=${t("chat.message")} autocomplete="off" value=${draft.text} onInput=${type} />
        <button class="main" disabled=${busy || !draft.text.trim()}>${t("chat.send")}</button>
      </form>`
    }
    ${fault}`;
}

/** @param {{table: Table, lines: ChatLine[], muting: [boolean, (muted: boolean) => void], onClose: () => void}} props */
function Conversation({ table, lines, muting: [isMuted, setMuted], onClose }) {
  const { id, view, token } = table;
  const [reported, setReported] = useState(-1);
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines.length]);
  const others = [...view.players.keys()].filter(
    (seat) => seat !== view.you && view.players[seat].kind === "human" && view.players[seat].name,
  );
  if (reported >= 0) {
    /** @param {string} note */
    const send = (note) => insist(`/api/games/${id}/report`, { token, body: { seat: reported, note } });
    return html`<${Report} player=${nameOf(view, reported)} send=${send} onClose=${onClose} />`;
  }
  return html`
    <${Dialog} title=${t("chat.title")} onClose=${onClose}>
      <div class="said" role="log" ref=${log} tabindex="0" aria-label=${t("chat.title")}>${lines.map((line) => html`<p key=${line.number}><${Line} table=${table} line=${line} /></p>`)}</div>
      <${Saying} table=${table} onReaction=${onClose} />
      <${Tick} label=${t("chat.mute")} checked=${isMuted} onChange=${setMuted} />
      <${NotifyField} />
      <div class="actions">${others.map((seat) => html`<button class="danger" onClick=${() => setReported(seat)}>${t("report.title", { player: nameOf(view, seat) })}</button>`)}</div>
    <//>`;
}

/** The button that opens the chat; and the chat, or each new line for a moment. A spectator gets only the lines. @param {Table} table */
export function useChat(table) {
  const { id, view, chat } = table;
  const [isOpen, setOpen] = useState(false);
  const [{ isMuted, read }, keep] = useStored(`chat.${id}`, { isMuted: false, read: 0 });
  const lines = chat.filter((line) => !isMuted || line.seat === view.you);
  const last = lines.at(-1);
  const [fresh, setFresh] = useState(/** @type {ChatLine | undefined} */ (undefined));
  const since = useRef(Date.now());
  const atFirst = useRef(chat.length);
  useEffect(() => {
    setFresh(
      chat.length > atFirst.current && Date.now() - since.current > CATCHING_UP_MILLIS ? chat.at(-1) : undefined,
    );
    const timer = setTimeout(() => setFresh(undefined), SHOWN_MILLIS);
    return () => clearTimeout(timer);
  }, [chat.length]);
  useEffect(() => {
    if (isOpen && last && last.number > read) keep({ isMuted, read: last.number });
  });
  const isUnread = lines.some((line) => line.number > read && line.seat !== view.you);
  const label = isUnread ? t("chat.unread") : t("chat.title");
  const muting = [isMuted, (/** @type {boolean} */ muted) => keep({ isMuted: muted, read })];
  const button =
    view.you !== null &&
    html`<button class="plain ${isUnread ? "unread" : ""}" aria-label=${label} title=${label} onClick=${() => setOpen(true)}><${Icon} name="chat" /></button>`;
  const overlay = html`
    <span role="status">${fresh && fresh === last && !isOpen && html`<span class="toast remark"><${Line} table=${table} line=${fresh} /></span>`}</span>
    ${isOpen && html`<${Conversation} table=${table} lines=${lines} muting=${muting} onClose=${() => setOpen(false)} />`}`;
  return hasCompany(table) ? { button, overlay } : {};
}
