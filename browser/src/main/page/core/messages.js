// The catalogue in the reader's language.
/** @import {Arguments} from "./catalogue.js" */
import { readCatalogue } from "./catalogue.js";
import { openCatalogue } from "./languages.js";

export const { language, catalogue } = await openCatalogue(document.documentElement.lang);
document.documentElement.lang = language;

export const { say, list, learn, knows } = readCatalogue(language, catalogue);

/** An entry of the catalogue. @param {string} key @param {Arguments} [values] */
export const t = (key, values = {}) => say({ key, arguments: values });
