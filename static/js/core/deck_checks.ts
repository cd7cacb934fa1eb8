// Finds scores that the cards in use cannot produce. Mirrors scorekeeper/rules/deck_checks.py.

import { joinNames, plural } from "../lib/words.ts";
import type { Sheet } from "./sheet.ts";
import type { Schedule } from "./types.ts";

export interface HeldScore {
  seat: number;
  name: string;
  points: number;
  cards: string[];
  changed: boolean;
}

/** Something wrong or unlikely about a hand, and the seats that it concerns. */
export interface Doubt {
  text: string;
  seats: number[];
}

/** Return a doubt whose sentence opens with these players' names. */
export function doubtAbout(who: { seat: number; name: string }[], rest: string): Doubt {
  return { text: joinNames(who.map(({ name }) => name)) + rest, seats: who.map(({ seat }) => seat) };
}

/** Return why a hand's changed scores look impossible with this deck. `table` has every score in that hand. */
export function deckDoubts(sheet: Sheet, hand: number, table: HeldScore[], players: number): Doubt[] {
  const { dealt } = sheet.rules.hands[hand - 1];
  const { inPlay, deck } = cardsInPlay(sheet, hand, players);
  const alone = table.flatMap((held) => (held.changed ? doubtsAboutOneScore(held, deck, dealt) : []));
  return (
    [alone, overdrawnRanks(table, inPlay)].find((found) => found.length) ??
    tooHighTogether(table, deck, dealt)
  );
}

/** Return each rank with its copies at a table of that size, and every card's value, the highest first. */
function cardsInPlay({ rules }: Sheet, hand: number, players: number) {
  const inPlay = rules.cards.map((card) => ({ ...card, copies: card.copies * rules.decks[players] }));
  const deck: number[] = inPlay.flatMap((card, at) =>
    Array(card.copies).fill(rules.hands[hand - 1].values[at]),
  );
  return { inPlay, deck: deck.sort((a, b) => b - a) };
}

/** Return the most that one player can be left with in a hand. */
export function highestScore(sheet: Sheet, hand: number) {
  const { deck } = cardsInPlay(sheet, hand, sheet.playing(hand).length);
  return sum(deck.slice(0, sheet.rules.hands[hand - 1].dealt));
}

export function sum(numbers: number[]) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * Return a doubt if one player has too many cards, too many points, or points that no cards add up to.
 * @param deck every card's value, the highest first
 */
function doubtsAboutOneScore(held: HeldScore, deck: number[], dealt: number): Doubt[] {
  const [who, count, limit] = [[held], held.points, sum(deck.slice(0, dealt))];
  if (held.cards.length > dealt)
    return [doubtAbout(who, ` has ${held.cards.length} cards, but nobody holds more than ${dealt}.`)];
  if (count > limit) return [doubtAbout(who, ` has ${count}, but the most this hand allows is ${limit}.`)];
  if (fewestCards(count, deck) <= dealt) return [];
  return [doubtAbout(who, ` has ${count}, but no cards add up to that in this hand.`)];
}

/** Return the fewest cards of the deck that add up to `points`, or Infinity if none do. */
function fewestCards(points: number, deck: number[]) {
  const fewest = [0, ...Array(points).fill(Infinity)];
  for (const value of deck) {
    for (let total = points; total >= value; total--)
      fewest[total] = Math.min(fewest[total], fewest[total - value] + 1);
  }
  return fewest[points];
}

/** Return a doubt for each rank of which the players hold more cards than are in play. */
function overdrawnRanks(table: HeldScore[], inPlay: Schedule["cards"]): Doubt[] {
  const all = table.flatMap((held) => held.cards);
  return [...new Set(all)].flatMap((rank) => {
    const card = inPlay.find((each) => each.rank === rank);
    const who = table.filter((held) => held.cards.includes(rank));
    const count = all.filter((each) => each === rank).length;
    if (!card || count <= card.copies || !who.some((held) => held.changed)) return [];
    const has = plural(who.length, "has", "have");
    return [doubtAbout(who, ` ${has} ${count} ${card.plural}, but only ${card.copies} are in play.`)];
  });
}

/** Return a doubt if the highest scores add up to more than that many players could hold between them. */
function tooHighTogether(table: HeldScore[], deck: number[], dealt: number): Doubt[] {
  const highest = [...table].sort((a, b) => b.points - a.points);
  for (let holders = 1; holders <= highest.length; holders++) {
    const who = highest.slice(0, holders);
    const [count, limit] = [sum(who.map((held) => held.points)), sum(deck.slice(0, holders * dealt))];
    if (count <= limit) continue;
    // With none of them changed, the table has already stood by these.
    return holders > 1 && who.some((held) => held.changed)
      ? [doubtAbout(who, ` have ${count} between them, but the cards allow ${limit} at most.`)]
      : [];
  }
  return [];
}
