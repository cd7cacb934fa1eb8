// Finds scores that the cards in use cannot produce. Mirrors scorekeeper/rules/deck_checks.py.

import { gettext, ngettext } from "../lib/language.ts";
import { joinNames } from "../lib/words.ts";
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

/** Return a doubt about these players. */
export function doubtAbout(who: { seat: number }[], text: string): Doubt {
  return { text, seats: who.map(({ seat }) => seat) };
}

export function namesOf(who: { name: string }[]) {
  return joinNames(who.map(({ name }) => name));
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
  const [{ name, points }, count, most] = [held, held.cards.length, sum(deck.slice(0, dealt))];
  const doubt = (text: string) => [doubtAbout([held], text)];
  if (count > dealt)
    return doubt(
      gettext("%(name)s has %(held)s cards, but nobody holds more than %(most)s.", {
        name,
        held: count,
        most: dealt,
      }),
    );
  if (points > most)
    return doubt(
      gettext("%(name)s has %(points)s, but the most this hand allows is %(most)s.", { name, points, most }),
    );
  if (fewestCards(points, deck) <= dealt) return [];
  return doubt(
    gettext("%(name)s has %(points)s, but no cards add up to that in this hand.", { name, points }),
  );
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
    const text = ngettext(
      "%(names)s has %(held)s %(cards)s, but only %(copies)s are in play.",
      "%(names)s have %(held)s %(cards)s, but only %(copies)s are in play.",
      who.length,
      { names: namesOf(who), held: count, cards: card.plural, copies: card.copies },
    );
    return [doubtAbout(who, text)];
  });
}

/** Return a doubt if the highest scores add up to more than that many players could hold between them. */
function tooHighTogether(table: HeldScore[], deck: number[], dealt: number): Doubt[] {
  const highest = [...table].sort((a, b) => b.points - a.points);
  for (let holders = 1; holders <= highest.length; holders++) {
    const who = highest.slice(0, holders);
    const [points, most] = [sum(who.map((held) => held.points)), sum(deck.slice(0, holders * dealt))];
    if (points <= most) continue;
    // With none of them changed, the table has already stood by these.
    if (holders === 1 || !who.some((held) => held.changed)) return [];
    const values = { names: namesOf(who), points, most };
    return [
      doubtAbout(
        who,
        gettext("%(names)s have %(points)s between them, but the cards allow %(most)s at most.", values),
      ),
    ];
  }
  return [];
}
