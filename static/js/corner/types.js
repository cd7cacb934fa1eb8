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
 */

/**
 * @typedef {object} Details
 * @property {string} token
 * @property {string} level
 * @property {number | null} target
 * @property {boolean} drawFirst
 * @property {number} handNumber
 * @property {string[]} names
 * @property {number[]} totals before this hand
 * @property {Turn[]} turns the latest few, ending with the one in progress
 * @property {Legal | null} legal
 * @property {{source: string, target: string, why: string} | null} hint
 * @property {Result | null} result
 */

/** @typedef {Position & Details} Table */

/**
 * What the table shows at one moment.
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Turn[]} turns
 * @property {number} seat whose turn it is
 * @property {boolean} open whether the person may act
 */

export const PERSON = 0;
