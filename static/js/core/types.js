// The data that the phone is given, and the commands that it queues. Both are stored formats.
// scorekeeper/views/game/state.py, schedule.py and group_copy.py write the data.

/**
 * @typedef {object} Schedule A rule set, worked out for every hand.
 * @property {string} name
 * @property {string} preset
 * @property {string} saved_as
 * @property {string} key
 * @property {object} stored the rules as JSON, which the phone only hands back
 * @property {number} max_points
 * @property {boolean} last_turn
 * @property {boolean} dealer_takes_extra
 * @property {number[]} decks by the number of players
 * @property {{rank: string, plural: string, copies: number}[]} cards with their copies in one deck
 * @property {{wild: string, dealt: number, values: number[]}[]} hands values are in the order of `cards`
 *
 * @typedef {{first_hand: number, last_hand: number, back_on: number | null}} Break
 * @typedef {{name: string, label: string, colour: number, mark: string}} Player
 *
 * @typedef {object} Place
 * @property {number} number
 * @property {string} heading
 * @property {number} first_hand
 * @property {number | null} last_hand
 * @property {number | null} starting_points null for level with the highest
 * @property {Break[]} breaks
 * @property {boolean} joined after the first deal
 * @typedef {Player & Place} Seat
 *
 * @typedef {[points: number, cards: string]} Score
 * @typedef {{scores: Record<string, Score | null>, dealers: Record<string, number | null>, stopped?: boolean}} Patch
 * @typedef {{id: number, text: string, patch: Patch | null}} Step It has no patch if only the server can take it.
 *
 * @typedef {object} Game
 * @property {2} version
 * @property {string} release
 * @property {string} key of the link that it was seen by
 * @property {boolean} scorer whether that link may score
 * @property {string} group
 * @property {string} uid
 * @property {number | null} id its number, once the server has given it one
 * @property {number} revision
 * @property {string} day
 * @property {string} date the day in words
 * @property {string} title
 * @property {boolean} stopped
 * @property {boolean} deleted
 * @property {boolean} [restorable] by this link
 * @property {boolean} [in_round] whether it is one of several tables that were started together
 * @property {Schedule} rules
 * @property {Seat[]} seats
 * @property {Record<string, number>} dealers by hand, for those that are settled
 * @property {Record<string, Score>} scores by "hand:seat"
 * @property {Step[]} done the last is the next to undo
 * @property {Step[]} undone the last is the next to redo
 * @property {{uid: string, open: boolean}[]} rematches
 * @property {string[]} records
 * @property {{uid: string, winners: string[]}[]} tonight
 * @property {number | null} me the one seat that this phone scores for
 *
 * @typedef {object} Group
 * @property {2} version
 * @property {string} release
 * @property {string} uid
 * @property {string} key
 * @property {"owner" | "player"} role of that link
 * @property {Player[]} roster
 * @property {(Schedule & {table_problems: string[]})[]} rules
 * @property {string[]} running
 * @property {{tables: string[], round: string, standings: string}} [night] the games at several tables, and markup
 * @property {Record<string, string>} pages a stamp for each address to cache
 */

/**
 * @typedef {object} CommandFields
 * @property {1 | 2} version 1 had only hands. Later releases must go on reading both.
 * @property {string} id the request key
 * @property {string} game the game's uid
 * @property {string} path an address under the link that it was entered by
 * @property {string} [group]
 * @property {number} order
 * @property {boolean} [untried] it has never left the phone
 *
 * @typedef {{seat: number, name: string, points: number, cards: string[], shown: number | null}} Entry
 *
 * @typedef {object} HandFields
 * @property {undefined} [kind]
 * @property {number} hand
 * @property {Entry[]} entries
 * @property {boolean} stuck
 * @property {boolean} confirmed
 * @property {boolean} partial
 * @property {number[]} without joiners who start at the next hand after all
 * @property {number[]} [stayed] leavers who played this hand after all
 * @property {string} [takesBack] makes this an undo of the request with that key, whether or not it arrived
 * @typedef {CommandFields & HandFields} HandCommand
 *
 * @typedef {object} StartFields
 * @property {"start"} kind
 * @property {Game} dealt the game before its first hand
 * @property {string} zone
 * @property {string} rematchOf "" for a new table
 * @property {string[]} known other rematches of that game, which this one is meant to stand beside
 * @typedef {CommandFields & StartFields} StartCommand
 *
 * @typedef {CommandFields & {kind: "undo" | "redo", change: number, text: string}} StepCommand
 * @typedef {HandCommand | StartCommand | StepCommand} Command
 */

export {};
