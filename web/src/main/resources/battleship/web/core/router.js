import { useEffect, useState } from "preact/hooks";
import { html } from "./html.js";
import { t } from "./messages.js";

/** @param {string} path @param {{replace?: boolean}} [how] Back skips a page that was replaced. */
export function go(path, { replace } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}

export function usePath() {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => addEventListener("popstate", () => setPath(location.pathname)), []);
  return path;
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
  return html`<a href=${to} class=${look} aria-current=${location.pathname === to ? "page" : undefined} onClick=${follow}>${children}</a>`;
}
