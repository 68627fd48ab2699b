/** A class in brackets, a property, a code point or any other character, and then perhaps a possessive repeat. */
const ATOM = /(\[(?:\\.|[^\\\]])*\]|\\[px]\{\w+\}|\{[\d,]+\}|\\.|.)([*+]\+)?/gsu;

/**
 * A pattern of Java's as one of the browser's, for the syntax that the game uses.
 * @param {string} java
 * @returns {RegExp}
 */
export function pattern(java) {
  const source = java.replace(/^\(\?s\)/, "").replace(ATOM, (_, written, repeat) => {
    const atom = written.replace(/^\}$/, "\\}").replaceAll("\\x{", "\\u{").replaceAll("\\p{Is", "\\p{Script=");
    return repeat ? `${atom}${repeat[0]}(?!${atom})` : atom;
  });
  return new RegExp(source, java.startsWith("(?s)") ? "gsu" : "gu");
}
