// compiled.js is made from the module coach when this module is built.
export function answer(question: string, json: string): string;
