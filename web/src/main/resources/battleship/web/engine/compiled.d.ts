// compiled.js is made from the Java sources by the engine module.
export function answer(question: string, json: string): string;
