import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { useStored } from "../core/storage.js";
import { Icon } from "./icon.js";

/** Turns sound and vibration off and on. */
export function Mute() {
  const [muted, setMuted] = useStored("muted", false);
  return html`<button aria-pressed=${muted} onClick=${() => setMuted(!muted)}><${Icon} name=${muted ? "muted" : "sound"} />${t("page.mute")}</button>`;
}
