// A game's totals, dealers and current hand. Mirrors scorekeeper/rules/sheet.py.

import type { Adjustment, Game, Schedule, Seat } from "./types.ts";

/** A game's score sheet. Totals are worked out when it is made, so make a new one after a change. */
export class Sheet {
  game: Game;
  rules: Schedule;
  seats: Seat[];
  /** The number of every hand, played or not. */
  hands: number[];
  played: number;
  finished: boolean;
  /** The hand that the game ended with or, until then, the last that its rules allow. */
  last: number;
  /** Those who take a place: the players of the last hand. */
  contenders: Seat[];
  /** The hand being played; the last one once the game is over. */
  hand: number;
  totals: Record<number, number[]>;

  constructor(game: Game) {
    this.game = game;
    this.rules = game.rules;
    this.seats = game.seats;
    this.hands = game.rules.hands.map((_, at) => at + 1);
    this.played = (this.hands.find((hand) => !this.isComplete(hand)) ?? this.hands.length + 1) - 1;
    this.totals = runningTotals(this);
    const { played } = this;
    const reachedTheEnd = (seat: Seat) => this.total(seat, played) >= (this.rules.ends_at ?? Infinity);
    this.finished =
      played === this.hands.length || !!game.finished_early || this.playing(played).some(reachedTheEnd);
    this.last = this.finished ? played : this.hands.length;
    this.contenders = this.playing(this.last);
    this.hand = Math.min(played + 1, this.last);
  }

  /** Those who share the lowest total of a finished game. It is empty unless there are several. */
  get tied() {
    const lowest = Math.min(...this.contenders.map((seat) => this.total(seat)));
    const seats = this.contenders.filter((seat) => this.total(seat) === lowest);
    return this.finished && seats.length > 1 ? seats : [];
  }

  /** Whoever won the tie-break, if there was one and they are still among the tied. */
  get tieWinner() {
    return this.tied.find((seat) => seat.number === this.game.tie_break);
  }

  /** Whether this phone's link may change the game. */
  get editable() {
    return this.game.scorer && !this.game.closed;
  }

  /** Whether the game is still being played. */
  get running() {
    return !(this.finished || this.game.stopped || this.game.deleted);
  }

  /** Return the seat with that number, if there is one. */
  seat(number: number | null) {
    return this.seats.find((seat) => seat.number === number);
  }

  /** Return the seats that play in a hand. */
  playing(hand: number) {
    return this.seats.filter((seat) => plays(seat, hand));
  }

  /** Return a player's card points in a hand, or null if none have been entered. */
  points(hand: number, seat: Seat): number | null {
    return this.game.scores[`${hand}:${seat.number}`]?.[0] ?? null;
  }

  /** Return the bonuses and penalties of the seat with that number in a hand. */
  adjustments(hand: number, seat: number) {
    return this.game.scores[`${hand}:${seat}`]?.[2] ?? [];
  }

  /** Return how many times a hand counts. */
  multiplier(hand: number) {
    return this.rules.multipliers?.[hand] ?? 1;
  }

  /** Return what these card points and adjustments add to a total in a hand. */
  worth(hand: number, points: number, adjustments: Adjustment[]) {
    const cards = points === 0 ? (this.rules.going_out ?? 0) : points;
    return cards * this.multiplier(hand) + netPoints(adjustments);
  }

  /** Return what a hand adds to a player's total, or null if they have no score in it. */
  counted(hand: number, seat: Seat) {
    const score = this.game.scores[`${hand}:${seat.number}`];
    return score ? this.worth(hand, score[0], score[2] ?? []) : null;
  }

  /** Return the ranks that a player was left with in a hand. Empty if the score was typed as a number. */
  cards(hand: number, seat: Seat) {
    const cards = this.game.scores[`${hand}:${seat.number}`]?.[1].match(/\S+/g) ?? [];
    return cards.map((card) => card.replace(/[CDHS*]$/, ""));
  }

  /** Return the points that a card of that rank counts in a hand. */
  value(hand: number, rank: string) {
    return this.rules.hands[hand - 1]?.values[this.rules.cards.findIndex((card) => card.rank === rank)];
  }

  /** Return what these cards count in a hand, or NaN if the deck lacks one. */
  count(hand: number, cards: string[]) {
    return cards.reduce((total, rank) => total + this.value(hand, rank), 0);
  }

  /** Return whether everyone who plays in a hand has a score. */
  isComplete(hand: number) {
    return this.playing(hand).every((seat) => this.points(hand, seat) !== null);
  }

  /** Return whether anyone has a score in a hand. */
  hasScores(hand: number) {
    return this.seats.some((seat) => this.points(hand, seat) !== null);
  }

  /** Return whether a hand ended with nobody out: every player scored more than 0. */
  isStuck(hand: number) {
    return this.playing(hand).every((seat) => this.points(hand, seat));
  }

  /** Return a player's running total after hand `through`, or by default of everything that counts. */
  total(seat: Seat, through = this.last) {
    return this.totals[seat.number][through];
  }

  /** Return the seat that deals a hand: the recorded dealer, or else the next after the previous hand's. */
  dealer(hand: number): Seat {
    return (
      this.seat(this.game.dealers[hand]) ??
      (hand > 1 ? this.nextSeat(this.dealer(hand - 1), hand) : this.seats[0])
    );
  }

  /** Return the first player in `hand` who sits after that seat. */
  nextSeat(after: Seat, hand: number) {
    const start = this.seats.indexOf(after) + 1;
    return [...this.seats.slice(start), ...this.seats].find((seat) => plays(seat, hand)) ?? after;
  }
}

/** Return the sum of these bonuses and penalties. */
export function netPoints(adjustments: Adjustment[]) {
  return adjustments.reduce((total, { points }) => total + points, 0);
}

/** Return whether a player takes part in a hand: they have joined, and have not left or stepped away. */
export function plays(seat: Seat, hand: number) {
  const within = (span: { first_hand: number; last_hand: number | null }) =>
    span.first_hand <= hand && hand <= (span.last_hand ?? hand);
  return within(seat) && !seat.breaks.some(within);
}

/** Return whether a player joined the running game, or came back to it, at that hand. */
export function arrivesAt(seat: Seat, hand: number) {
  return (seat.joined && seat.first_hand === hand) || seat.breaks.some((away) => away.last_hand + 1 === hand);
}

/**
 * Return each player's total after every hand. By default, joiners start level with the highest total.
 * @returns by seat, from before hand 1
 */
function runningTotals(sheet: Sheet): Record<number, number[]> {
  const totals = Object.fromEntries(sheet.seats.map((seat) => [seat.number, [seat.starting_points ?? 0]]));
  for (const hand of sheet.hands) {
    for (const seat of sheet.seats)
      totals[seat.number].push(totals[seat.number][hand - 1] + (sheet.counted(hand, seat) ?? 0));
    const highest = Math.max(...sheet.playing(hand).map((seat) => totals[seat.number][hand]));
    for (const seat of sheet.seats) {
      const running = totals[seat.number];
      if (seat.starting_points === null && seat.first_hand === hand + 1) running.fill(highest);
      const away = seat.breaks.find((each) => each.last_hand === hand);
      if (away) running[hand] = away.back_on ?? Math.max(highest, running[hand]);
    }
  }
  return totals;
}
