// The catalogue in the reader's language.
/** @import {Arguments} from "./catalogue.js" */
import { readCatalogue } from "./catalogue.js";

export const language = document.documentElement.lang;

const response = await fetch(new URL(`../words/${language}.txt`, import.meta.url));
if (!response.ok) throw new Error(response.url);

export const catalogue = await response.text();
export const { say, list, knows } = readCatalogue(language, catalogue);

/** An entry of the catalogue. @param {string} key @param {Arguments} [values] */
export const t = (key, values = {}) => say({ key, arguments: values });
