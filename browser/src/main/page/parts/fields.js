import { useNotifying } from "../core/attention.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { useStored } from "../core/storage.js";

/** @typedef {Event & {currentTarget: HTMLInputElement}} Typing */

/** @param {{label: string, value: string | number, options: [string | number, string][], onChange: (value: string) => void}} props */
export const Choice = ({ label, value, options, onChange }) => html`
  <label class="field">
    <span>${label}</span>
    <select value=${value} onChange=${(/** @type {Typing} */ event) => onChange(event.currentTarget.value)}>
      ${options.map(([option, words]) => html`<option value=${option}>${words}</option>`)}
    </select>
  </label>`;

/** A few options, all on show. @param {{label: string, value: string | number, options: [string | number, string][], onChange: (value: string) => void}} props */
export const Chips = ({ label, value, options, onChange }) => html`
  <fieldset class="chips">
    <legend>${label}</legend>
    ${options.map(([option, words]) => html`<label><input type="radio" name=${label} value=${option} checked=${option === value} onChange=${() => onChange(String(option))} /><span class="chip">${words}</span></label>`)}
  </fieldset>`;

/** @param {{label: string, checked: boolean, onChange: (checked: boolean) => void}} props */
export const Tick = ({ label, checked, onChange }) => html`
  <label class="tick">
    <input type="checkbox" checked=${checked} onChange=${(/** @type {Typing} */ event) => onChange(event.currentTarget.checked)} />${label}
  </label>`;

/** @param {{label: string, value: string, placeholder?: string, onChange: (value: string) => void}} props */
export const Words = ({ label, value, placeholder, onChange }) => html`
  <label class="field">
    <span>${label}</span>
    <input maxlength="40" value=${value} placeholder=${placeholder} onInput=${(/** @type {Typing} */ event) => onChange(event.currentTarget.value)} />
  </label>`;

export function NameField() {
  const [name, setName] = useStored("name", "");
  return html`<${Words} label=${t("page.your-name")} placeholder=${t("page.optional")} value=${name} onChange=${setName} />`;
}

export function NotifyField() {
  const notifying = useNotifying();
  if (!notifying) return null;
  return notifying.isBlocked
    ? html`<p class="aside">${t("notify.blocked")}</p>`
    : html`<${Tick} label=${t("notify.turn")} checked=${notifying.isOn} onChange=${notifying.set} />`;
}

/** @param {number} from @param {number} to @returns {[number, string][]} */
export const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, step) => [from + step, String(from + step)]);
