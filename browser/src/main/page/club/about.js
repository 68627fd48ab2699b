// What the host says of the server, and its password.
/** @import {Club} from "../core/types.js" */
import { useState } from "preact/hooks";
import { ask } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Link, useTitle } from "../core/router.js";
import { useServer } from "../core/server.js";
import { useAction } from "../parts/action.js";

export function About() {
  useTitle(t("about.title"));
  const club = useServer()?.club;
  return html`
    <section class="panel club">
      <h1>${club?.name || t("about.title")}</h1>
      ${club?.contact && html`<p>${t("club.contact", { contact: club.contact })}</p>`}
      ${club?.privacy && html`<p class="verbatim">${club.privacy}</p>`}
      <p>${t("about.stored")}</p>
      <p>${t("about.solver")}</p>
    </section>`;
}

/** @param {{club: Club}} props */
export function Password({ club }) {
  const [password, setPassword] = useState("");
  const { busy, doing, fault } = useAction();
  /** @param {{currentTarget: HTMLInputElement}} event */
  const type = (event) => setPassword(event.currentTarget.value);
  const enter = () => ask("/api/password", { body: { password } }).then(() => location.reload());
  return html`
    <form class="panel narrow" onSubmit=${doing(enter)}>
      <h1>${club.name || t("title")}</h1>
      <p>${t("problem.needs-password")}</p>
      <label class="field"><span>${t("about.password")}</span><input type="password" autocomplete="current-password" value=${password} onInput=${type} /></label>
      ${fault}
      <button class="main" disabled=${busy}>${t("about.enter")}</button>
      <p class="aside"><${Link} to="/about">${t("about.title")}<//></p>
    </form>`;
}
