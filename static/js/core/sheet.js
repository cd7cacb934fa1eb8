// A game's totals, dealers and current hand. Mirrors scorekeeper/rules/sheet.py.

/** @typedef {import("./types.js").Seat} Seat */

/** A game's score sheet. Totals are worked out when it is made, so make a new one after a change. */
export class Sheet {
  /** @param {import("./types.js").Game} game */
  constructor(game) {
    this.game = game;
    this.rules = game.rules;
    this.seats = game.seats;
    this.hands = game.rules.hands.map((_, at) => at + 1);
    this.played = (this.hands.find((hand) => !this.isComplete(hand)) ?? this.hands.length + 1) - 1;
    this.finished = this.played === this.hands.length;
    /** The hand being played; the last one once the game is over. */
    this.hand = Math.min(this.played + 1, this.hands.length);
    this.totals = runningTotals(this);
  }

  /** Whether the game is still being played. */
  get running() {
    return !(this.finished || this.game.stopped || this.game.deleted);
  }

  /**
   * Return the seat with that number, if there is one.
   * @param {number | null} number
   */
  seat(number) {
    return this.seats.find((seat) => seat.number === number);
  }

  /**
   * Return the seats that play in a hand.
   * @param {number} hand
   */
  playing(hand) {
    return this.seats.filter((seat) => plays(seat, hand));
  }

  /**
   * Return a player's points in a hand, or null if none have been entered.
   * @param {number} hand
   * @param {Seat} seat
   * @returns {number | null}
   */
  points(hand, seat) {
    return this.game.scores[`${hand}:${seat.number}`]?.[0] ?? null;
  }

  /**
   * Return the ranks that a player was left with in a hand. Empty if the score was typed as a number.
   * @param {number} hand
   * @param {Seat} seat
   */
  cards(hand, seat) {
    const cards = this.game.scores[`${hand}:${seat.number}`]?.[1].match(/\S+/g) ?? [];
    return cards.map((card) => card.replace(/[CDHS*]$/, ""));
  }

  /**
   * Return the points that a card of that rank counts in a hand.
   * @param {number} hand
   * @param {string} rank
   */
  value(hand, rank) {
    return this.rules.hands[hand - 1]?.values[this.rules.cards.findIndex((card) => card.rank === rank)];
  }

  /**
   * Return whether everyone who plays in a hand has a score.
   * @param {number} hand
   */
  isComplete(hand) {
    return this.playing(hand).every((seat) => this.points(hand, seat) !== null);
  }

  /**
   * Return whether anyone has a score in a hand.
   * @param {number} hand
   */
  hasScores(hand) {
    return this.seats.some((seat) => this.points(hand, seat) !== null);
  }

  /**
   * Return whether a hand ended with nobody out: every player scored more than 0.
   * @param {number} hand
   */
  isStuck(hand) {
    return this.playing(hand).every((seat) => this.points(hand, seat));
  }

  /**
   * Return a player's running total after hand `through`, or by default of everything entered.
   * @param {Seat} seat
   */
  total(seat, through = this.hands.length) {
    return this.totals[seat.number][through];
  }

  /**
   * Return the seat that deals a hand: the recorded dealer, or else the next after the previous hand's.
   * @param {number} hand
   * @returns {Seat}
   */
  dealer(hand) {
    return (
      this.seat(this.game.dealers[hand]) ??
      (hand > 1 ? this.nextSeat(this.dealer(hand - 1), hand) : this.seats[0])
    );
  }

  /**
   * Return the first player in `hand` who sits after that seat.
   * @param {Seat} after
   * @param {number} hand
   */
  nextSeat(after, hand) {
    const start = this.seats.indexOf(after) + 1;
    return [...this.seats.slice(start), ...this.seats].find((seat) => plays(seat, hand)) ?? after;
  }
}

/**
 * Return whether a player takes part in a hand: they have joined, and have not left or stepped away.
 * @param {Seat} seat
 * @param {number} hand
 */
export function plays(seat, hand) {
  const within = (/** @type {{first_hand: number, last_hand: number | null}} */ span) =>
    span.first_hand <= hand && hand <= (span.last_hand ?? hand);
  return within(seat) && !seat.breaks.some(within);
}

/**
 * Return whether a player joined the running game, or came back to it, at that hand.
 * @param {Seat} seat
 * @param {number} hand
 */
export function arrivesAt(seat, hand) {
  return (seat.joined && seat.first_hand === hand) || seat.breaks.some((away) => away.last_hand + 1 === hand);
}

/**
 * Return each player's total after every hand. By default, joiners start level with the highest total.
 * @param {Sheet} sheet
 * @returns {Record<number, number[]>} by seat, from before hand 1
 */
function runningTotals(sheet) {
  const totals = Object.fromEntries(sheet.seats.map((seat) => [seat.number, [seat.starting_points ?? 0]]));
  for (const hand of sheet.hands) {
    for (const seat of sheet.seats)
      totals[seat.number].push(totals[seat.number][hand - 1] + (sheet.points(hand, seat) ?? 0));
    const highest = Math.max(0, ...sheet.playing(hand).map((seat) => totals[seat.number][hand]));
    for (const seat of sheet.seats) {
      const running = totals[seat.number];
      if (seat.starting_points === null && seat.first_hand === hand + 1) running.fill(highest);
      const away = seat.breaks.find((each) => each.last_hand === hand);
      if (away) running[hand] = away.back_on ?? Math.max(highest, running[hand]);
    }
  }
  return totals;
}
