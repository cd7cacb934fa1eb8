// Reads typed cards as `parse_cards` in scorekeeper/rules/cards.py does. A test holds the two equal.
import { gettext } from "../lib/language.ts";
import { isSuitedLetters, meaningOf } from "./card_words.js";

export { cardName } from "./card_words.js";

/** @typedef {{ rank: string, suit: string }} Card The suit is "" if it is unknown. */
/** @typedef {{ typed: string, meaning: string }} Word The meaning is in lower-case English. */

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const JOKER = "joker";
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const RANK_NAMES = new Map(Object.entries({ A: "ace", J: "jack", Q: "queen", K: "king", joker: JOKER }));
const SUIT_NAMES = new Map(
  Object.entries({ C: "clubs", D: "diamonds", H: "hearts", S: "spades", "*": "stars" }),
);
const SUIT_SIGNS = new Map(Object.entries({ "♣": "C", "♦": "D", "♥": "H", "♠": "S", "★": "*" }));
const PAIR = "a pair of";
const LONGEST_NAME = 3; // words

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
  if (word === "jks") return JOKER;
  if (/['’]s$/.test(word)) return rankOfPluralOrSpade(`${word.slice(0, -2)}s`);
  return word.endsWith("s") && word !== "sixs" ? rankOfName(word.slice(0, -1)) : undefined;
}

/**
 * Return the rank of a word such as "7s", which is both the 7s and the 7 of spades, if it is one.
 * @param {string} word
 */
function rankOfPluralOrSpade(word) {
  return RANKS.find((rank) => `${rank.toLowerCase()}s` === word);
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
 * @param {Word} word
 * @returns {Card}
 */
function readCard({ typed, meaning: spelling }) {
  const alone = parseRank(spelling);
  if (alone) return { rank: alone, suit: "" };
  if (rankOfPlural(spelling)) {
    throw new SyntaxError(gettext("Say how many %(cards)s, as in “2 %(cards)s”.", { cards: typed }));
  }
  const [rank, last] = [parseRank(spelling.slice(0, -1)), spelling.slice(-1)];
  const suit = [...SUIT_NAMES.keys()].find((each) => each.toLowerCase() === last) ?? SUIT_SIGNS.get(last);
  if (rank && suit && rank !== JOKER) return { rank, suit };
  throw new SyntaxError(gettext("“%(word)s” is not a card.", { word: [...typed].slice(0, 20).join("") }));
}

/**
 * Return the text's words. A name in the reader's language, such as "reina de picas", counts as one.
 * @param {string} text
 */
function wordsOf(text) {
  /** @type {Word[]} */
  const found = [];
  // Phones add U+FE0F after a suit sign to draw it as an emoji.
  const left = [...(text.replace(/\ufe0f/g, " ").match(/[,+]|[^\s,+]+/g) ?? [])];
  const hasLetters = left.some((word) => isSuitedLetters(word) && !meaningOf(word));
  while (left.length) {
    let size = LONGEST_NAME;
    while (size > 1 && !meaningOf(left.slice(0, size).join(" "))) size -= 1;
    const typed = left.splice(0, size).join(" ");
    // The Spanish "as" is the ace of spades only in capitals, or among cards such as "2s 3s".
    const isLetters = isSuitedLetters(typed) && (hasLetters || typed === typed.toUpperCase());
    found.push({ typed, meaning: (!isLetters && meaningOf(typed)) || typed.toLowerCase() });
  }
  return found;
}

/**
 * Return the text's words, in the groups that commas, plus signs and "and" make.
 * @param {string} text
 */
function phrases(text) {
  /** @type {Word[][]} */
  const found = [[]];
  for (const word of wordsOf(text)) {
    if ([",", "+", "and"].includes(word.meaning)) found.push([]);
    else found[found.length - 1].push(word);
  }
  return found.map(withArticles);
}

/**
 * Return whether a word is a card that "a" may count, although it is also written so in a list.
 * @param {string} word
 */
function isNumberOrJoker(word) {
  return word === JOKER || (RANKS.includes(word) && Number(word) > 0);
}

/**
 * Return a phrase in which "a" means "one" wherever it is not an ace. `_with_articles` gives the rule.
 * @param {Word[]} words
 */
function withArticles(words) {
  const meanings = words.map((word) => word.meaning);
  const inList = isList(meanings);
  return words.map((word, at) => {
    const [card = "", following = ""] = meanings.slice(at + 1, at + 3);
    if (word.meaning !== "a" || readSeveral(card, following).length) return word;
    const isArticle = isNumberOrJoker(card) ? word.typed === "a" && !inList : rankOfName(card);
    return isArticle ? { ...word, meaning: "one" } : word;
  });
}

/**
 * Return whether a phrase has a card in short that no word counts, as the 3 is in "a 2 3".
 * @param {string[]} meanings
 */
function isList(meanings) {
  return meanings.some((word, at) => {
    const [before, after] = [meanings[at - 1] ?? "", meanings[at + 1] ?? ""];
    const isShort =
      isSuitedLetters(word) || RANKS.includes(word.toUpperCase()) || [JOKER, "jk"].includes(word);
    const isCounted = [PAIR, ...NUMBERS].includes(before) || (before === "a" && isNumberOrJoker(word));
    const isCount = rankOfPlural(after) || (word === "a" && (isNumberOrJoker(after) || rankOfName(after)));
    return isShort && !isCounted && !isCount;
  });
}

/**
 * Return that many cards of a rank, or none without a rank.
 * @param {number} count
 * @param {string | false | undefined} rank
 * @returns {Card[]}
 */
function repeated(count, rank) {
  return rank ? Array(count).fill({ rank, suit: "" }) : [];
}

/**
 * Return the cards of two words such as "2 kings", "two 7s" or "a pair of 7s", or none for others.
 * @param {string} count
 * @param {string} cards
 */
function readSeveral(count, cards) {
  // "3 7S" is how a 3 and the 7 of spades are stored, so only a count in letters makes "7s" a plural.
  const rank = rankOfPlural(cards) || ([PAIR, ...NUMBERS].includes(count) && rankOfPluralOrSpade(cards));
  if (count === PAIR) return repeated(2, rank || parseRank(cards)); // the German for "jokers" is "Joker"
  return repeated(parseCount(count), rank);
}

/**
 * Remove the words of the first card, such as "9H" or "9 of hearts", and return it.
 * @param {Word[]} words
 * @returns {Card}
 */
function takeCard(words) {
  const [first, second, third] = words.slice(0, 3).map((word) => word.meaning);
  const [rank, suit] = [parseRank(first), [...SUIT_NAMES].find(([, name]) => name === third)?.[0]];
  if (second === "of" && suit && rank && rank !== JOKER) {
    words.splice(0, 3);
    return { rank, suit };
  }
  return readCard(words.splice(0, 1)[0]);
}

/**
 * Parse typed text into cards.
 * @param {string} text such as "Q 7 joker", "5H, 10♠", "two 7s", "a king" or "2 kings and 9 of clubs"
 * @returns {{ cards: Card[], error: string }} no cards if there is an error, which names the first word that is no card
 */
export function readCards(text) {
  /** @type {Card[]} */
  const cards = [];
  try {
    for (const words of phrases(text)) {
      while (words.length) {
        const [first, second = ""] = words.slice(0, 2).map((word) => word.meaning);
        const several = readSeveral(first, second);
        if (several.length) {
          cards.push(...several);
          words.splice(0, 2);
        } else {
          if (first === "one" && second) words.shift();
          cards.push(takeCard(words));
        }
      }
    }
  } catch (error) {
    if (error instanceof SyntaxError) return { cards: [], error: error.message };
    throw error;
  }
  return { cards, error: "" };
}

/**
 * Return what two words that are read as two cards might also mean: "3 7s" or "two 7".
 * @param {string} first
 * @param {string} second
 */
function otherMeaning(first, second) {
  const count = parseRank(first) ? parseCount(first) : 0;
  if (NUMBERS.includes(first)) return repeated(count, !NUMBERS.includes(second) && parseRank(second));
  return repeated(count, rankOfPluralOrSpade(second));
}

/**
 * Return the jokers that "2 Joker" might mean, in a language whose word for one is also its plural.
 * @param {Word} count
 * @param {Word} card
 */
function severalJokers(count, { typed, meaning }) {
  const isPluralToo =
    meaning === JOKER && typed !== JOKER && typed.toLowerCase() === gettext("jokers").toLowerCase();
  return isPluralToo && ["2", "3"].includes(count.meaning) ? repeated(Number(count.meaning), JOKER) : [];
}

/**
 * Return how the first words that could mean two things, such as "3 7s", are read, or "" if none can.
 * @param {string} text
 */
export function readingDoubt(text) {
  const pairs = phrases(text).flatMap((words) => words.slice(1).map((word, at) => [words[at], word]));
  for (const [first, second] of pairs) {
    const other =
      writeCards(otherMeaning(first.meaning, second.meaning)) || writeCards(severalJokers(first, second));
    if (!other) continue;
    const [one, two] = [first, second].map(readCard).map(({ rank, suit }) => rank + (suit && "♠"));
    return gettext(
      "“%(typed)s” was read as two cards, %(one)s and %(two)s. If you meant “%(other)s”, type that. If not, put a comma between them.",
      { typed: `${first.typed} ${second.typed}`, one, two, other },
    );
  }
  return "";
}

/**
 * Return cards as text that `readCards` reads, such as "QH 7 joker".
 * @param {Card[]} cards
 */
export function writeCards(cards) {
  return cards.map(({ rank, suit }) => rank + suit).join(" ");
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
