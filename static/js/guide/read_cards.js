// Reads typed cards as `parse_cards` in scorekeeper/rules/cards.py does. A test holds the two equal.

/** @typedef {{ rank: string, suit: string }} Card The suit is "" if it is unknown. */

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const JOKER = "joker";
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const RANK_NAMES = new Map(Object.entries({ A: "ace", J: "jack", Q: "queen", K: "king", joker: JOKER }));
const SUIT_NAMES = new Map(
  Object.entries({ C: "clubs", D: "diamonds", H: "hearts", S: "spades", "*": "stars" }),
);
const SUIT_SIGNS = new Map(Object.entries({ "♣": "C", "♦": "D", "♥": "H", "♠": "S", "★": "*" }));

/**
 * Return the rank that a word such as "seven" or "king" names, if any.
 * @param {string} word
 */
function rankOfName(word) {
  const numbered = NUMBERS.indexOf(word);
  return numbered > 0 ? RANKS[numbered] : [...RANK_NAMES].find(([, name]) => name === word)?.[0];
}

/**
 * Return the rank that a lower-case word or symbol, such as "k", "10" or "king", stands for, if any.
 * @param {string} word
 */
function parseRank(word) {
  if (["jk", "*", "★"].includes(word)) return JOKER;
  return RANKS.find((rank) => rank.toLowerCase() === word) ?? rankOfName(word);
}

/**
 * Return the rank that a plural such as "kings" names, if any.
 * @param {string} word
 */
function rankOfPlural(word) {
  if (word === "sixes") return "6";
  return word.endsWith("s") && word !== "sixs" ? rankOfName(word.slice(0, -1)) : undefined;
}

/**
 * Return the number from 1 to 10 that a word or digits give, or 0.
 * @param {string} word
 */
function parseCount(word) {
  return NUMBERS.findIndex((number, index) => word === number || word === String(index + 1)) + 1;
}

/**
 * Parse one word as a card. Throw a SyntaxError, with a message for the player, if it is not one.
 * @param {string} word
 * @returns {Card}
 */
function readCard(word) {
  const spelling = word.toLowerCase();
  const alone = parseRank(spelling);
  if (alone) return { rank: alone, suit: "" };
  if (rankOfPlural(spelling)) throw new SyntaxError(`Say how many ${spelling}, as in “2 ${spelling}”.`);
  const [rank, last] = [parseRank(spelling.slice(0, -1)), spelling.slice(-1)];
  const suit = [...SUIT_NAMES.keys()].find((each) => each.toLowerCase() === last) ?? SUIT_SIGNS.get(last);
  if (rank && suit && rank !== JOKER) return { rank, suit };
  throw new SyntaxError(`“${[...word].slice(0, 20).join("")}” is not a card.`);
}

/**
 * Parse typed text into cards.
 * @param {string} text such as "Q 7 joker", "5H, 10♠" or "2 kings and 9 of clubs"
 * @returns {{ cards: Card[], error: string }} no cards if there is an error, which names the first word that is no card
 */
export function readCards(text) {
  // Phones add U+FE0F after a suit sign to draw it as an emoji.
  const words = text.split(/[\s,+]|\ufe0f/).filter((word) => word && word.toLowerCase() !== "and");
  /** @type {Card[]} */
  const cards = [];
  try {
    while (words.length) {
      const [first = "", second = "", third = ""] = words.slice(0, 3).map((word) => word.toLowerCase());
      const [count, several, rank] = [parseCount(first), rankOfPlural(second), parseRank(first)];
      const suit = [...SUIT_NAMES].find(([, name]) => name === third)?.[0];
      if (count && several) {
        cards.push(...Array(count).fill({ rank: several, suit: "" }));
        words.splice(0, 2);
      } else if (second === "of" && suit && rank && rank !== JOKER) {
        cards.push({ rank, suit });
        words.splice(0, 3);
      } else {
        cards.push(readCard(words.shift() ?? ""));
      }
    }
  } catch (error) {
    if (error instanceof SyntaxError) return { cards: [], error: error.message };
    throw error;
  }
  return { cards, error: "" };
}

/**
 * Return cards as text that `readCards` reads, such as "QH 7 joker".
 * @param {Card[]} cards
 */
export function writeCards(cards) {
  return cards.map(({ rank, suit }) => rank + suit).join(" ");
}

/**
 * Return a card's name in words.
 * @param {Card} card
 * @returns {string} such as "queen of hearts"
 */
export function cardName({ rank, suit }) {
  return (RANK_NAMES.get(rank) ?? rank) + (suit && ` of ${SUIT_NAMES.get(suit)}`);
}

/**
 * Apply a tap on the picker to the text of the cards field.
 * @param {string} text
 * @param {string} tap "add", "remove" or "clear"
 * @param {string} value the card to add, or the index of the one to remove, or "last"
 * @returns {string} the text after that tap
 */
export function afterTap(text, tap, value) {
  if (tap === "clear") return "";
  const { cards, error } = readCards(text);
  if (tap === "add") return `${error ? text.trim() : writeCards(cards)} ${value}`.trim();
  if (error) return text.trim().split(/\s+/).slice(0, -1).join(" ");
  const removed = value === "last" ? cards.length - 1 : Number(value);
  return writeCards(cards.filter((_, index) => index !== removed));
}
