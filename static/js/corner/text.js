// The table in sentences. Cards are written {10H}: see `withCards` and `inWords`.
import { capitalised, counted } from "../lib/words.ts";
import { last } from "./position.js";
import { PERSON } from "./types.js";

/** @import {Position, Step, Table, Turn} from "./types.js" */

/** @type {Record<string, string>} */
const DIRECTIONS = { N: "north", E: "east", S: "south", W: "west" };

/**
 * Return "north-east" for "NE".
 * @param {string} name
 */
export const pileName = (name) => [...name].map((letter) => DIRECTIONS[letter]).join("-");
/**
 * Return the cards in braces, as a sentence holds them.
 * @param {string[]} cards
 */
const cardsInBraces = (cards) => cards.map((card) => `{${card}}`).join(" ");

/**
 * Return what to call a card or a pile in a sentence.
 * @type {(position: Position, source: string) => string}
 */
export const sourceName = ({ piles }, source) =>
  piles[source] ? `the ${pileName(source)} pile` : `{${source}}`;

/**
 * Return a pile's name with its size, bottom and top, for a screen reader.
 * @param {string} name
 * @param {string[]} pile
 */
export function pileLabel(name, pile) {
  const span =
    pile.length > 1 ? `${pile.length} cards, {${pile[0]}} down to {${last(pile)}}` : cardsInBraces(pile);
  return `${capitalised(pileName(name))}: ${span || "empty"}`;
}

/**
 * Return a pile's name with every card in it.
 * @type {(name: string, pile: string[]) => string}
 */
export const pileContents = (name, pile) =>
  `${capitalised(pileName(name))}: ${cardsInBraces(pile) || "empty"}`;

/**
 * Return a sentence that says where the chosen card or pile can go.
 * @param {Position} position
 * @param {string} source
 * @param {string[]} targets
 */
export function choiceText(position, source, targets) {
  return `${capitalised(sourceName(position, source))} ${whereTo(targets)}.`;
}

/**
 * Return a refusal that says where the card or pile can go instead.
 * @type {typeof choiceText}
 */
export const refusalText = (position, source, targets) =>
  `${capitalised(sourceName(position, source))} can’t go there. It ${whereTo(targets)}.`;

/**
 * Return words such as "can go north or east".
 * @param {string[]} targets
 */
function whereTo(targets) {
  const places = targets
    .map(pileName)
    .join(", ")
    .replace(/,([^,]*)$/, " or$1");
  return places ? `can go ${places}` : "has nowhere to go";
}

/**
 * Return the hint as a sentence, or say that nothing can move.
 * @param {Table} table
 */
export function hintText(table) {
  if (!table.hint)
    return `Nothing can move. ${endingTurnDraws(table, table) ? "Draw and end" : "End"} your turn.`;
  const { source, target, why } = table.hint;
  return `${table.piles[source] ? "Move" : "Play"} ${sourceName(table, source)} ${pileName(target)}. ${why}`;
}

/**
 * Return whether ending the turn draws a card.
 * @type {(table: Table, position: Position) => boolean}
 */
export const endingTurnDraws = (table, position) => !table.drawFirst && position.stock > 0;

/**
 * Return a step in words, such as "played {8S} north". No step is a pass.
 * @param {Step} [step]
 */
export function stepText(step) {
  if (!step) return "passed";
  if (step.from === "stock") return step.cards[0] ? `drew ${cardsInBraces(step.cards)}` : "drew";
  if (step.from === "hand") return `played ${cardsInBraces(step.cards)} ${pileName(step.to)}`;
  return `moved the ${pileName(step.from)} pile ${pileName(step.to)}`;
}

/**
 * Return a whole turn in words, without the player's name.
 * @param {Turn} turn
 */
export function turnText({ steps }) {
  const parts = steps.map(stepText);
  /** @param {number} index */
  const repeatsVerb = (index) => steps[index].from === "hand" && steps[index - 1]?.from === "hand";
  const told = parts.map((part, index) => (repeatsVerb(index) ? part.replace("played ", "") : part));
  return told.join(", ") || "passed";
}

/**
 * Return the heading for the game in play.
 * @param {Table} table
 */
export function gameTitle({ practice, day, level, target, handNumber }) {
  if (practice) return `Practice · ${capitalised(level)}`;
  if (day) return `Deal of the day · ${capitalised(level)}`;
  return target
    ? `Hand ${handNumber} · to ${target} · ${capitalised(level)}`
    : `Kings Corner · ${capitalised(level)}`;
}

/**
 * Return what has happened since the person's last turn: in short, and in full for a screen reader.
 * @param {Table} table
 * @returns {[string, string]}
 */
export function catchUpText(table) {
  const { turns, names, drawFirst } = table;
  const round = turns.slice(-names.length - 1);
  const drawn = (drawFirst ? last(round) : round[0]).steps.find(
    ({ from, cards }) => from === "stock" && cards[0],
  );
  const theirs = round.filter(({ seat }) => seat !== PERSON);
  const played = theirs.flatMap(({ steps }) => steps).filter(({ from }) => from === "hand").length;
  const others = theirs.length > 1 ? "The others" : names[theirs[0]?.seat];
  const news = `${others} played ${played ? counted(played, "card") : "no cards"}.`;
  const inFull = theirs.map((turn) => `${names[turn.seat]} ${turnText(turn)}.`).join(" ");
  const yours = drawn ? `You ${stepText(drawn)}. ` : "";
  const how = table.hint ? "Tap or drag a glowing card." : hintText(table);
  return [yours + (theirs.length ? news : how), `Your turn. ${yours}${inFull || how}`];
}
