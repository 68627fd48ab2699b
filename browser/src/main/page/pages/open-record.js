import { openRecord } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { go } from "../core/router.js";
import { FileButton } from "../parts/file-button.js";

const MOST_BYTES = 16 * 2 ** 20;

/** @param {File} file @param {() => boolean} isWanted */
async function open(file, isWanted) {
  if (file.size > MOST_BYTES) throw new Error(t("record.too-big"));
  const id = await openRecord(await file.text());
  if (isWanted()) go(`/g/${id}`);
}

/** A button that opens a record file as a game. @param {{class?: string, children?: import("preact").ComponentChildren}} props */
export const OpenRecord = (props) => html`<${FileButton} ...${props} onFile=${open} />`;
