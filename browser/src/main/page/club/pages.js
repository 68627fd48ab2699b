// The pages that only a server has. They are loaded when one is first opened, so that the start page is not kept waiting.
import { html } from "../core/html.js";
import { Leaders } from "./leaders.js";
import { Me } from "./me.js";
import { PlayerPage } from "./player.js";
import { Tournament } from "./tournament.js";
import { Tournaments } from "./tournaments.js";

/** @param {{page: string, id: string}} props */
export function ClubPage({ page, id }) {
  if (page === "p") return html`<${PlayerPage} id=${id} />`;
  if (page === "t") return html`<${Tournament} id=${id} />`;
  if (page === "leaders") return html`<${Leaders} />`;
  return page === "me" ? html`<${Me} />` : html`<${Tournaments} />`;
}
