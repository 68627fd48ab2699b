// What SheetJson.java writes.
/** @import {Message} from "../core/catalogue.js" */
/** @import {Chart, Marks, Ship, View} from "../core/types.js" */

/**
 * @typedef {Marks & {chart: Chart, advised: string[], light: string[], chosen?: string, figures: Record<string, {text: Message, warmth: number, meaning: Message}>}} Sea
 * @typedef {{corners: string[], all: {ships: Ship[], layouts: number, words: Message}[]}} Layouts
 * @typedef {object} Sheet
 * @property {number} turn
 * @property {string} place
 * @property {string} [above]
 * @property {Message} title
 * @property {Message} [headline]
 * @property {Message} [trouble]
 * @property {"plain" | "right" | "wrong"} mood
 * @property {Message[]} text
 * @property {Message[]} notes
 * @property {Message[][]} table
 * @property {{label: Message, about?: Message}[]} actions
 * @property {Sea} [sea]
 * @property {Layouts} [layouts]
 * @property {{view: View, draft: Ship[]}} [placing]
 * @property {boolean} isMenu
 * @property {boolean} takesCells
 * @property {boolean} isWorking
 * @property {boolean} readsGames
 */

export {};
