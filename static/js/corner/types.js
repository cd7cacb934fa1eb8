// The shapes that kingscorner.board sends. A card is its notation ("10H"), or "" when face down.

/**
 * @typedef {object} Step
 * @property {string} from a pile, "hand" or "stock"
 * @property {string} to a pile or "hand"
 * @property {string[]} cards
 */

/** @typedef {{number: number, seat: number, steps: Step[]}} Turn */

/**
 * @typedef {object} Position
 * @property {string[]} hand
 * @property {Record<string, string[]>} piles bottom card first
 * @property {number} stock
 * @property {number[]} counts cards held, by seat
 */

/**
 * For each card, from the hand or at the bottom of a movable pile: the top cards and empty piles it may go on.
 * @typedef {{cards: Record<string, string[]>, piles: Record<string, string[]>, movable: string[]}} Legal
 */

/**
 * @typedef {object} Result
 * @property {string} headline
 * @property {string} why
 * @property {string[][]} left
 * @property {number[]} penalties
 * @property {number[]} totals
 * @property {number[]} handWinners
 * @property {number[]} gameWinners empty while the game goes on
 * @property {{turn: number, position: Position, steps: Step[]} | null} missed a chance to go out
 */

/**
 * @typedef {object} Details
 * @property {string} token
 * @property {string} level
 * @property {string} levelName in the reader's language
 * @property {number | null} target
 * @property {boolean} drawFirst
 * @property {string | null} day of a deal of the day
 * @property {boolean} practice
 * @property {number} handNumber
 * @property {string[]} names
 * @property {number[]} totals before this hand
 * @property {Turn[]} turns the latest few, ending with the one in progress
 * @property {Legal | null} legal
 * @property {{source: string, target: string, why: string} | null} hint
 * @property {Result | null} result
 */

/** @typedef {Position & Details} Table */

/** @typedef {{won: number, played: number}} Tally */
/** @typedef {{day: string, streak: number, played: number[], left: number, won: boolean}} DailyResult */

/**
 * @typedef {object} PlayerRecord
 * @property {Record<string, Tally>} hands by level
 * @property {Record<string, Tally>} games points games, by level
 * @property {DailyResult | null} daily the latest deal of the day to be finished
 * @property {string | null} pausedDay of a deal of the day that was left for another game
 */

/** @typedef {{table: Table | null, record: PlayerRecord}} Saved */

/**
 * What the table shows at one moment.
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Turn[]} turns
 * @property {number} seat whose turn it is
 * @property {boolean} canAct whether the person may act
 * @property {number} [ms] how long it is shown at the usual pace, when it is played back
 * @property {string} [caption]
 */

/** @typedef {"" | "dealt" | "laid"} Arrival how a whole new table appears: card by card, or at once */

export const PERSON = 0;
