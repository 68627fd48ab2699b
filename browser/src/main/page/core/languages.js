// The languages that there are, and their catalogues' files.
import { folder } from "./site.js";

/** By tag, as the page lists them. @type {Record<string, {name: string}>} */
export const languages = JSON.parse(String(document.body.dataset.languages));

/** @param {string} tag */
const addressOf = (tag, part = "") => `${folder}${part}words/${tag}.txt`;

/** The coach's sentences are a part of their own. @param {string} tag @param {string} [part] */
export async function fetchCatalogue(tag, part) {
  const response = await fetch(addressOf(tag, part));
  // A host may answer a missing file with a page.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(response.url);
  return response.text();
}

/** A browser may change its language while it is offline, and then the one that was kept must do. @param {string} wanted */
export async function openCatalogue(wanted) {
  try {
    return { language: wanted, catalogue: await fetchCatalogue(wanted) };
  } catch (failure) {
    for (const language of Object.keys(languages)) {
      const kept = await globalThis.caches?.match(addressOf(language), { ignoreVary: true });
      if (kept) return { language, catalogue: await kept.text() };
    }
    throw failure;
  }
}
