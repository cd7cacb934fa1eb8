// A game's totals, dealers and current hand. The same as scorekeeper/rules/sheet.py.

/** @typedef {import("./types.js").Seat} Seat */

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

  get running() {
    return !(this.finished || this.game.stopped || this.game.deleted);
  }

  /** @param {number | null} number */
  seat(number) {
    return this.seats.find((seat) => seat.number === number);
  }

  /** @param {number} hand */
  playing(hand) {
    return this.seats.filter((seat) => plays(seat, hand));
  }

  /**
   * @param {number} hand
   * @param {Seat} seat
   * @returns {number | null}
   */
  points(hand, seat) {
    return this.game.scores[`${hand}:${seat.number}`]?.[0] ?? null;
  }

  /**
   * The ranks that a player was left with, if they were tapped.
   * @param {number} hand
   * @param {Seat} seat
   */
  cards(hand, seat) {
    const cards = this.game.scores[`${hand}:${seat.number}`]?.[1].match(/\S+/g) ?? [];
    return cards.map((card) => card.replace(/[CDHS*]$/, ""));
  }

  /**
   * @param {number} hand
   * @param {string} rank
   */
  value(hand, rank) {
    return this.rules.hands[hand - 1]?.values[this.rules.cards.findIndex((card) => card.rank === rank)];
  }

  /** @param {number} hand */
  isComplete(hand) {
    return this.playing(hand).every((seat) => this.points(hand, seat) !== null);
  }

  /** @param {number} hand */
  hasScores(hand) {
    return this.seats.some((seat) => this.points(hand, seat) !== null);
  }

  /** @param {number} hand */
  isStuck(hand) {
    return this.playing(hand).every((seat) => this.points(hand, seat));
  }

  /**
   * The running total after a hand, or of everything entered.
   * @param {Seat} seat
   */
  total(seat, through = this.hands.length) {
    return this.totals[seat.number][through];
  }

  /**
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
   * The first player in `hand` who sits after that seat.
   * @param {Seat} after
   * @param {number} hand
   */
  nextSeat(after, hand) {
    const start = this.seats.indexOf(after) + 1;
    return [...this.seats.slice(start), ...this.seats].find((seat) => plays(seat, hand)) ?? after;
  }
}

/**
 * @param {Seat} seat
 * @param {number} hand
 */
export function plays(seat, hand) {
  const within = (/** @type {{first_hand: number, last_hand: number | null}} */ span) =>
    span.first_hand <= hand && hand <= (span.last_hand ?? hand);
  return within(seat) && !seat.breaks.some(within);
}

/**
 * Whether the player was added to the running game, or came back to it, for that hand.
 * @param {Seat} seat
 * @param {number} hand
 */
export function arrivesAt(seat, hand) {
  return (seat.joined && seat.first_hand === hand) || seat.breaks.some((away) => away.last_hand + 1 === hand);
}

/**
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
