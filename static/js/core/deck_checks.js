// Finds scores that the cards in use cannot produce. Mirrors scorekeeper/rules/deck_checks.py.

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {{seat: number, name: string, points: number, cards: string[], changed: boolean}} HeldScore
 * @typedef {{kind: string, who: {seat: number, name: string}[], count?: number, limit?: number, cards?: string}} Doubt
 */

/**
 * Return the reasons why a hand's changed scores look impossible with this deck. Each one's `kind` names a
 * sentence in templates/game/_doubt.html.
 * @param {Sheet} sheet
 * @param {number} hand
 * @param {HeldScore[]} table every score in that hand
 * @param {number} players
 * @returns {Doubt[]}
 */
export function deckDoubts(sheet, hand, table, players) {
  const { cards, decks, hands } = sheet.rules;
  const { dealt, values } = hands[hand - 1];
  const inPlay = cards.map((card) => ({ ...card, copies: card.copies * decks[players] }));
  const deck = inPlay.flatMap((card, at) => Array(card.copies).fill(values[at])).sort((a, b) => b - a);
  const alone = table.flatMap((held) => (held.changed ? doubtsAboutOneScore(held, deck, dealt) : []));
  return (
    [alone, overdrawnRanks(table, inPlay)].find((found) => found.length) ??
    tooHighTogether(table, deck, dealt)
  );
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * Return a doubt if one player has too many cards, too many points, or points that no cards add up to.
 * @param {HeldScore} held
 * @param {number[]} deck every card's value, the highest first
 * @param {number} dealt
 * @returns {Doubt[]}
 */
function doubtsAboutOneScore(held, deck, dealt) {
  const [who, count, limit] = [[held], held.points, sum(deck.slice(0, dealt))];
  if (held.cards.length > dealt)
    return [{ kind: "too many cards", who, count: held.cards.length, limit: dealt }];
  if (count > limit) return [{ kind: "too high", who, count, limit }];
  return fewestCards(count, deck) > dealt ? [{ kind: "no such sum", who, count }] : [];
}

/**
 * Return the fewest cards of the deck that add up to `points`, or Infinity if none do.
 * @param {number} points
 * @param {number[]} deck
 */
function fewestCards(points, deck) {
  const fewest = [0, ...Array(points).fill(Infinity)];
  for (const value of deck) {
    for (let total = points; total >= value; total--)
      fewest[total] = Math.min(fewest[total], fewest[total - value] + 1);
  }
  return fewest[points];
}

/**
 * Return a doubt for each rank of which the players hold more cards than are in play.
 * @param {HeldScore[]} table
 * @param {import("./types.js").Schedule["cards"]} inPlay
 * @returns {Doubt[]}
 */
function overdrawnRanks(table, inPlay) {
  const all = table.flatMap((held) => held.cards);
  return [...new Set(all)].flatMap((rank) => {
    const card = inPlay.find((each) => each.rank === rank);
    const who = table.filter((held) => held.cards.includes(rank));
    const count = all.filter((each) => each === rank).length;
    if (!card || count <= card.copies || !who.some((held) => held.changed)) return [];
    return [{ kind: "overdrawn", who, count, limit: card.copies, cards: card.plural }];
  });
}

/**
 * Return a doubt if the highest scores add up to more than that many players could hold between them.
 * @param {HeldScore[]} table
 * @param {number[]} deck
 * @param {number} dealt
 * @returns {Doubt[]}
 */
function tooHighTogether(table, deck, dealt) {
  const highest = [...table].sort((a, b) => b.points - a.points);
  for (let holders = 1; holders <= highest.length; holders++) {
    const who = highest.slice(0, holders);
    const [count, limit] = [sum(who.map((held) => held.points)), sum(deck.slice(0, holders * dealt))];
    if (count <= limit) continue;
    // With none of them changed, the table has already stood by these.
    return holders > 1 && who.some((held) => held.changed)
      ? [{ kind: "too high together", who, count, limit }]
      : [];
  }
  return [];
}
