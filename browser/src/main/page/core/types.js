// The shapes of what the server and the compiled game give the page.
/** @import {components} from "../../../../../dev/api-types/target/api.js" */
/** @import {Message} from "./catalogue.js" */

/**
 * From the description of the HTTP API, by `npm run check`.
 * @typedef {components["schemas"]} Api
 * @typedef {Api["Ship"]} Ship
 * @typedef {Api["Ticket"]} Ticket
 * @typedef {NonNullable<Api["View"]["clock"]>} Clock
 * @typedef {Api["Server"]["club"]} Club
 * @typedef {Api["ChatLine"]} ChatLine
 * @typedef {Api["Profile"]["ratings"][string]} Rating
 * @typedef {Api["Profile"]} Profile
 * @typedef {Api["GameLines"]["games"][number]} GameLine
 * @typedef {Api["Standings"]["entrants"][number]} Entrant
 * @typedef {Api["Standings"]} Standings
 * @typedef {Api["Hint"]} Hint
 * @typedef {Api["Review"]["shots"][number]} Grade
 * @typedef {Api["Review"]["players"][number]} Card
 * @typedef {Api["Review"]} Review
 * @typedef {Api["Server"]} Server
 * @typedef {NonNullable<Api["View"]["fronts"]>[number]} Front
 */

/**
 * @typedef {number | null} Owner A seat, or null for the fleet owned by nobody.
 * @typedef {[number, number]} Point A column and a row.
 * @typedef {{seat: number, cell: string, move: number, target?: number, weapon?: string, aim?: string, scanned?: string[], said?: Message, scored?: number, number?: number, covered?: string[]}} Shot Its answer and its hits come once the game is over. A step of a review has its first shot's number, and its cells.
 * @typedef {"clear" | "miss" | "contact" | "hit" | "sunk"} Harm
 * @typedef {{move: number, seat: number, kind: Harm | "out", wordings: Message[], taken?: Harm, sunk?: Message[], lost?: Message[]}} Report The fullest wording is first. A move in the log has what it did to the viewer's fleet, and its banners.
 * @typedef {"water" | "miss" | "unsure" | "rumour" | "contact" | "hit" | "sunk"} Mark
 * @typedef {{marks: Record<string, Mark>, volleys: Record<string, {number: number, hits: number}>, wrecks: Ship[], afloat: Ship[], latest: string[], latestUse?: {kind: string, cell: string, direction: string}, contacts: string[][], mayPencil?: boolean, front?: number, ahead?: {target?: number, shots: number}, refusal?: Message}} Marks A board, with its place among the fronts or why it takes no fire and whether the next turn may be aimed at it.
 * @typedef {{name: string, length?: number, shape?: string, count?: number, shots?: number}} ShipRule
 * @typedef {{name: string, kind: string, ship?: string, uses?: number, shape?: string}} WeaponRule
 * @typedef {{effect: Message, headings: {direction: string, word: Message, aims: Record<string, {cell: string, covered: string[]}>}[]}} Aims For each cell that is pointed at, where a weapon is aimed and what it covers.
 * @typedef {{name: string, columns: number, rows: number, touching: boolean | "corners", bends?: boolean, turn: string, shots?: number, answers?: string, letters?: string, named: string, sinkings?: string, labels: string, contest: string, ship: ShipRule[], weapon?: WeaponRule[]}} Rules
 * @typedef {{column: number, row: number, columns: number, rows: number}} Area
 * @typedef {{presets: {aboutMessage: Message, rules: Rules}[], levels: string[], teams: number[][][]}} Offerings Each way to form teams gives every team's seats.
 */

/**
 * @typedef {object} Side
 * @property {string | null} [name]
 * @property {Message} [givenName]
 * @property {string} [kind]
 * @property {number} [team] From 0.
 * @property {number} [hits]
 * @property {boolean} [connected]
 * @property {string} [player] Their id, if the seat is a player's.
 * @property {number} [rating]
 * @property {number} [ratingChange]
 * @property {boolean} [placed]
 * @property {Ship[]} [fleet]
 * @property {Marks} [board] From the presentation, as are the next five.
 * @property {Message} [badge] Why the fleet is out.
 * @property {number[]} [allies] The seats of its team, with its own.
 * @property {number} [shots]
 * @property {"win" | "draw" | "loss"} [outcome]
 * @property {string[]} [afloat]
 * @property {number} [afloatCount] Where ships sink unnamed.
 * @property {Message} [damage] Where sinkings are untold.
 * @property {Record<string, number>} [weapons] The uses left of each.
 * @property {string[]} [wrecks]
 * @property {string[]} [water]
 * @property {string} [commitment2]
 * @property {string} [salt]
 * @property {{reason: string, move: number}} [out]
 * @property {string} [withdrawal] How they left the tournament, if they lost the game by that.
 */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} version
 * @property {"waiting" | "placing" | "battle" | "over"} phase
 * @property {number | null} you
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {number[]} [winners] In a game of teams.
 * @property {number} [teams]
 * @property {Rules} rules
 * @property {string} seas
 * @property {boolean} anonymousHits
 * @property {string} access
 * @property {number} claimSeconds
 * @property {Side[]} players
 * @property {Side} [hidden]
 * @property {Shot[]} shots
 * @property {Front[]} [fronts]
 * @property {Clock} [clock]
 * @property {string} [rematch]
 * @property {"offered" | "playing" | "over" | "cancelled"} [rematchState]
 * @property {boolean} [isRematch]
 * @property {boolean} [rated]
 * @property {boolean} [byInvitation]
 * @property {string} [pairedIn]
 * @property {string} [tournament]
 * @property {number[]} toMove From the presentation, as are the rest.
 * @property {number[]} opponents Those that are still in.
 * @property {{mood: string, headline: Message, remarks: Message[], points?: Message}} status
 * @property {{move: boolean, pickVolley: boolean, haveHints: boolean, resign: boolean, rematch: boolean, claimFrom: number[]}} may
 * @property {Report[]} news The last exchange.
 * @property {Report[]} log
 * @property {Marks} [sea] All the opponents' waters, where they are on one chart.
 * @property {Owner} [lastConcerned] The one fleet that the last volley reached or struck.
 * @property {boolean} [computersTurn] In a local game.
 * @property {{line: string, day: string}} [daily] In a daily hunt, with its line for the log.
 * @property {string} [nextLevel] The one to try after this win.
 * @property {Message[]} [fairPlay] In a server's: the verdict, then its reasons.
 */

/**
 * @typedef {object} Chart
 * @property {Message} headlineMessage
 * @property {Message[]} sentenceMessages
 * @property {Message[]} primer What a newcomer to these rules must be told.
 * @property {string[]} columns
 * @property {string[]} rows
 * @property {string[][]} cells
 * @property {(Area & {owner: Owner})[]} waters
 * @property {{name: string, rotations: Point[][], bends?: boolean}[]} ships
 * @property {Point[]} margin
 */

/**
 * What the screens of one game are given.
 * @typedef {object} Table
 * @property {string} id The game that was asked for, whatever its view says.
 * @property {View} view
 * @property {Chart} chart
 * @property {boolean} isLocal
 * @property {ChatLine[]} chat
 * @property {Standings | undefined} standings
 * @property {string | undefined} token
 * @property {{par?: number, status?: View["status"], lines?: Message[], error?: string}} [daily] In a day's one try, as each is found.
 * @property {(route: string, body?: object) => Promise<boolean>} play Sends a move, and says whether it was taken.
 * @property {(message: string) => void} complain
 */

export {};
