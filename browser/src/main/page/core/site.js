// Where the game was loaded from.

/** Whether a server of ours is behind the page. If not, a static host is, and there is no online play. */
export const hasServer = document.body.dataset.server === "true";

/** The address of this version's files. */
export const folder = new URL(".", import.meta.url).href;

/** The address of the start page. */
export const root = new URL("../..", folder).href;
