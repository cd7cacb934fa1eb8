// The game as the server describes it (scorekeeper/views/script_data.py), with any waiting hands laid on top.

/**
 * @typedef {object} HandRules
 * @property {string} wild
 * @property {string} headline
 * @property {string} worth
 * @property {Record<string, number>} values points by rank
 * @property {number[]} ceilings the most that one player, two players, ... can hold together
 * @property {number[]} holes scores that no cards make
 *
 * @typedef {object} Rules
 * @property {number} cardsDealt
 * @property {number} maxPoints
 * @property {{rank: string, plural: string, copies: number}[]} cards
 * @property {HandRules[]} hands
 *
 * @typedef {object} Seat
 * @property {number} number
 * @property {string} name
 * @property {string} label
 * @property {number} firstHand
 * @property {number | null} lastHand
 * @property {number} start
 * @property {boolean} joined after the first deal
 *
 * @typedef {{points: number, cards: string[]}} Score
 *
 * @typedef {object} State The table display is sent only the first five.
 * @property {string} uid
 * @property {number} revision
 * @property {string} release
 * @property {number} pollMs
 * @property {boolean} running
 * @property {string} path
 * @property {number | null} me the one seat that this phone scores for
 * @property {string | null} rematch
 * @property {Seat[]} seats
 * @property {number[]} dealers a seat for each hand, played or not
 * @property {Record<string, Score>} scores by "hand:seat"
 */

export class Sheet {
  /**
   * @param {State} state
   * @param {Rules} rules
   * @param {import("./outbox.js").WaitingHand[]} waiting
   */
  constructor(state, rules, waiting) {
    this.state = { ...state, seats: state.seats.map((seat) => ({ ...seat })) };
    this.rules = rules;
    this.scores = { ...state.scores };
    for (const hand of waiting) {
      if (hand.takesBack) this.lift(hand);
      else this.lay(hand);
    }
    const unfinished = rules.hands.findIndex((_, index) => !this.isComplete(index + 1));
    this.finished = unfinished < 0;
    this.handsPlayed = this.finished ? rules.hands.length : unfinished;
    this.currentHand = this.finished ? this.handsPlayed : unfinished + 1;
  }

  /** @param {import("./outbox.js").WaitingHand} waiting */
  lay({ hand, entries, without }) {
    for (const entry of entries) {
      if (entry.points !== entry.shown || entry.cards.length) this.scores[`${hand}:${entry.seat}`] = entry;
    }
    for (const seat of this.state.seats) {
      if (without.includes(seat.number)) seat.firstHand = Math.max(seat.firstHand, hand + 1);
    }
  }

  /** @param {import("./outbox.js").WaitingHand} waiting */
  lift({ hand, entries }) {
    for (const { seat, points, shown } of entries) {
      const cell = `${hand}:${seat}`;
      if (points === shown || this.scores[cell]?.points !== points) continue;
      if (shown === null) delete this.scores[cell];
      else this.scores[cell] = { points: shown, cards: [] };
    }
  }

  /** @param {number} hand */
  playing(hand) {
    return this.state.seats.filter((seat) => seat.firstHand <= hand && hand <= (seat.lastHand ?? hand));
  }

  /** @param {number} hand */
  isComplete(hand) {
    return this.playing(hand).every((seat) => this.points(hand, seat) !== null);
  }

  /** Some scores are in for the current hand, so for now the totals do not compare. */
  get counting() {
    return (
      !this.finished && this.playing(this.currentHand).some((seat) => this.score(this.currentHand, seat))
    );
  }

  /** @param {number} hand */
  isStuck(hand) {
    return this.playing(hand).every((seat) => this.points(hand, seat));
  }

  /**
   * @param {number} hand
   * @param {Seat} seat
   * @returns {Score | undefined}
   */
  score(hand, seat) {
    return this.scores[`${hand}:${seat.number}`];
  }

  /**
   * @param {number} hand
   * @param {Seat} seat
   */
  points(hand, seat) {
    return this.score(hand, seat)?.points ?? null;
  }

  /** @param {Seat} seat */
  total(seat, through = this.rules.hands.length) {
    let total = seat.start;
    for (let hand = 1; hand <= through; hand++) total += this.points(hand, seat) ?? 0;
    return total;
  }

  /** @param {number} hand */
  dealer(hand) {
    return this.state.seats.find((seat) => seat.number === this.state.dealers[hand - 1]);
  }
}

/** @param {string[]} names */
export function joinNames(names) {
  return names.length > 1
    ? `${names.slice(0, -1).join(", ")} and ${names[names.length - 1]}`
    : names.join("");
}
