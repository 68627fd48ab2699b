// compiled.js is made from the Java sources when this module is built.
export function answer(question: string, json: string): string;
