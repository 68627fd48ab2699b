import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../core/html.js";

/** Why something was refused. It comes into view, because the control that caused it may be far down the page. @param {{text: string}} props */
export function Fault({ text }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return html`<p class="fault" role="alert" ref=${element}>${text}</p>`;
}
