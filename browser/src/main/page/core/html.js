import htm from "htm";
import { h } from "preact";

/** Markup whose values are always text, never HTML. */
export const html = htm.bind(h);
