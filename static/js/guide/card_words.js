// The words for cards in the reader's language, as in scorekeeper/rules/cards.py and card_glossary.py.
import { gettext, pgettext } from "../lib/language.ts";

/** Each rank from ace to king: its letter, its English word, and the reader's word and plural. */
const RANK_WORDS = [
  ["A", "ace", gettext("ace"), gettext("aces")],
  ["2", "two", pgettext("typed cards", "two"), gettext("2s")],
  ["3", "three", pgettext("typed cards", "three"), gettext("3s")],
  ["4", "four", pgettext("typed cards", "four"), gettext("4s")],
  ["5", "five", pgettext("typed cards", "five"), gettext("5s")],
  ["6", "six", pgettext("typed cards", "six"), gettext("6s")],
  ["7", "seven", pgettext("typed cards", "seven"), gettext("7s")],
  ["8", "eight", pgettext("typed cards", "eight"), gettext("8s")],
  ["9", "nine", pgettext("typed cards", "nine"), gettext("9s")],
  ["10", "ten", pgettext("typed cards", "ten"), gettext("10s")],
  ["J", "jack", gettext("jack"), gettext("jacks")],
  ["Q", "queen", gettext("queen"), gettext("queens")],
  ["K", "king", gettext("king"), gettext("kings")],
];
/** Each suit: its letter, its sign and the reader's word. */
const SUIT_WORDS = [
  ["C", "♣", gettext("clubs")],
  ["D", "♦", gettext("diamonds")],
  ["H", "♥", gettext("hearts")],
  ["S", "♠", gettext("spades")],
  ["*", "★", gettext("stars")],
];

/**
 * @param {string} rank
 * @param {string} suit
 */
function suitedName(rank, suit) {
  return gettext("%(rank)s of %(suit)s", { rank, suit });
}

/**
 * Return a card's name in the reader's language.
 * @param {import("./read_cards.js").Card} card
 * @returns {string} such as "queen of hearts", "7" or "joker"
 */
export function cardName({ rank, suit }) {
  const word = RANK_WORDS.find(([letter]) => letter === rank)?.[2] ?? gettext("joker");
  const name = Number(rank) ? rank : word;
  const suitName = SUIT_WORDS.find(([letter]) => letter === suit)?.[2];
  return suitName ? suitedName(name, suitName) : name;
}

/**
 * Return a name without its capitals, accents and hyphens, which people type or leave out.
 * @param {string} name
 */
function glossaryKey(name) {
  const plain = name.toLowerCase().normalize("NFD");
  return plain.replace(/[\u0300-\u036f]/g, "").replace(/-/g, " ");
}

/**
 * Return whether a word is a rank and a suit in short, such as "7s" or "Q♥".
 * @param {string} word
 */
export function isSuitedLetters(word) {
  return /^([2-9ajqk]|10)[cdhs*♣♦♥♠★]$/.test(word.toLowerCase());
}

/** Return the reader's words, each with the English word or the card that it means. */
function makeGlossary() {
  const ones = pgettext("typed cards", "one").split(" ");
  const pairs = pgettext("typed cards", "a pair of").split(", ");
  const meanings = ["an", ...ones].map((one) => [one, "one"]);
  meanings.push(...["a pair of", "pair of", ...pairs].map((pair) => [pair, "a pair of"]));
  meanings.push([pgettext("typed cards", "and"), "and"]);
  meanings.push([gettext("jokers"), "jokers"], [gettext("joker"), "joker"]);
  for (const [rank, english, name, plural] of RANK_WORDS) {
    // The English "7s" is also the 7 of spades.
    if (!isSuitedLetters(plural)) meanings.push([plural, `${rank.toLowerCase()}'s`]);
    meanings.push([name, english]);
    for (const [, sign, suit] of SUIT_WORDS) {
      for (const spelling of [rank, name])
        meanings.push([suitedName(spelling, suit), rank.toLowerCase() + sign]);
    }
  }
  return new Map(meanings.map(([name, meaning]) => [glossaryKey(name), meaning]));
}

const GLOSSARY = makeGlossary();

/**
 * Return the English word or the card that a name in the reader's language means, if any.
 * @param {string} name such as "reyes" or "Pik-Dame"
 */
export function meaningOf(name) {
  return GLOSSARY.get(glossaryKey(name));
}
