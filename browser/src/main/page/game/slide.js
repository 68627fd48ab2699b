import { useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { clamp } from "../parts/area.js";
import { keepFromFlinging } from "../parts/drag.js";
import { Icon } from "../parts/icon.js";

/** How much of the track a slide must cover. */
const FAR_ENOUGH = 0.7;

/**
 * Shows a player their fleet. No repeated tap or key can work it, however slow: its knob is slid to the far end. Those
 * who cannot drag press one end and then the other.
 * @param {{player: string, onDone: () => void}} props
 */
export function Slide({ player, onDone }) {
  const far = useRef(/** @type {HTMLElement | null} */ (null));
  const [grip, setGrip] = useState(/** @type {{from: number, length: number} | undefined} */ (undefined));
  const [moved, setMoved] = useState(0);
  const [isPressed, setPressed] = useState(false);

  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  function take({ currentTarget, pointerId, clientX }) {
    currentTarget.setPointerCapture(pointerId);
    setGrip({ from: clientX, length: Number(far.current?.offsetLeft) - currentTarget.offsetLeft });
  }

  /** @param {PointerEvent} event */
  const follow = ({ clientX }) => grip && setMoved(clamp(clientX - grip.from, 0, grip.length));

  /** @param {PointerEvent} event */
  function release({ type, clientX }) {
    setGrip(undefined);
    setMoved(0);
    if (grip && type === "pointerup" && clientX - grip.from > FAR_ENOUGH * grip.length) onDone();
  }

  /** @param {KeyboardEvent} event */
  const press = ({ key }) => key === "ArrowRight" && onDone();

  return html`
    <div class="slide">
      <button class="end main" aria-label=${t("device.take", { player })} style=${{ translate: `${moved}px` }} onClick=${() => setPressed(true)} onKeyDown=${press}
        onPointerDown=${take} onPointerMove=${follow} onPointerUp=${release} onPointerCancel=${release} onTouchStart=${keepFromFlinging}><${Icon} name="onward" /></button>
      <span class="how" aria-live="polite">${isPressed ? t("device.other-end") : t("device.slide")}</span>
      <button ref=${far} class="end ${isPressed ? "main" : ""}" aria-label=${t("device.show")} disabled=${!isPressed} onClick=${onDone}><${Icon} name="eye" /></button>
    </div>`;
}
