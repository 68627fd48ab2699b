// A static host cannot answer /games with the page, so there the path follows a #. preact-iso cannot route by
// that, and is 1.8 KB compressed where this is 0.5.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { html } from "./html.js";
import { t } from "./messages.js";
import { hasServer } from "./site.js";

const currentPath = () => (hasServer ? location.pathname : (/^#(\/.*)/.exec(location.hash)?.[1] ?? "/"));

/** @param {string} path */
const addressOf = (path) => (hasServer ? path : `#${path}`);

/** @param {string} path @param {{replace?: boolean}} [how] Back skips a page that was replaced. */
export function go(path, { replace } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", addressOf(path));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}

export function usePath() {
  const [, redraw] = useState({});
  useLayoutEffect(() => addEventListener("popstate", () => redraw({})), []);
  return currentPath();
}

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? t("page.title", { title }) : t("title");
  }, [title]);
}

/** @param {{to: string, class?: string, children?: import("preact").ComponentChildren}} props */
export function Link({ to, class: look, children }) {
  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  }
  return html`<a href=${addressOf(to)} class=${look} aria-current=${currentPath() === to ? "page" : undefined} onClick=${follow}>${children}</a>`;
}
