import { useAnswerTo } from "../core/api.js";
import { missingListeners } from "../core/engine.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";

/**
 * A component that is loaded when it is first shown, so that the start page is not kept waiting for it.
 * @template {object} Props
 * @param {() => Promise<(props: Props) => unknown>} load
 * @param {"h1" | "p"} [tag] What it is until then: a whole page needs a heading.
 * @returns {(props: Props) => unknown}
 */
export function lazy(load, tag = "p") {
  /** @type {((props: Props) => unknown) | undefined} */
  let loaded;
  async function keep() {
    try {
      loaded = await load();
    } catch (failure) {
      for (const listener of missingListeners) listener();
      throw failure;
    }
  }
  return function Lazy(props) {
    const { error } = useAnswerTo("", keep);
    if (loaded) return html`<${loaded} ...${props} />`;
    return error
      ? html`<section class="panel narrow"><${tag}>${t("page.engine-missing")}<//><button onClick=${() => location.reload()}>${t("page.reload")}</button></section>`
      : html`<${tag} class=${tag === "h1" ? "loading" : "aside"}>${t("page.loading")}<//>`;
  };
}
