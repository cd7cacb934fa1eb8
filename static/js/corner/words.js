// The table in sentences. Cards are written {10H}: see `withCards` and `inWords`.
import { last } from "./position.js";
import { PERSON } from "./types.js";

/** @import {Position, Step, Table, Turn} from "./types.js" */

/** @type {Record<string, string>} */
const POINTS = { N: "north", E: "east", S: "south", W: "west" };

/** @param {string} name */
export const pileName = (name) => [...name].map((letter) => POINTS[letter]).join("-");
/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
/** @param {string[]} cards */
const marked = (cards) => cards.map((card) => `{${card}}`).join(" ");

/** @type {(position: Position, source: string) => string} */
export const sourceName = ({ piles }, source) =>
  piles[source] ? `the ${pileName(source)} pile` : `{${source}}`;

/**
 * @param {string} name
 * @param {string[]} pile
 */
export function pileLabel(name, pile) {
  const span = pile.length > 1 ? `${pile.length} cards, {${pile[0]}} down to {${last(pile)}}` : marked(pile);
  return `${capital(pileName(name))}: ${span || "empty"}`;
}

/** @type {(name: string, pile: string[]) => string} */
export const pileContents = (name, pile) => `${capital(pileName(name))}: ${marked(pile) || "empty"}`;

/**
 * @param {Position} position
 * @param {string} source
 * @param {string[]} targets
 */
export function choiceText(position, source, targets) {
  return `${capital(sourceName(position, source))} ${whereTo(targets)}.`;
}

/** @type {typeof choiceText} */
export const refusalText = (position, source, targets) =>
  `${capital(sourceName(position, source))} can’t go there. It ${whereTo(targets)}.`;

/** @param {string[]} targets */
function whereTo(targets) {
  const places = targets
    .map(pileName)
    .join(", ")
    .replace(/,([^,]*)$/, " or$1");
  return places ? `can go ${places}` : "has nowhere to go";
}

/** @param {Table} table */
export function hintText(table) {
  if (!table.hint) return `Nothing can move. ${draws(table, table) ? "Draw and end" : "End"} your turn.`;
  const { source, target, why } = table.hint;
  return `${table.piles[source] ? "Move" : "Play"} ${sourceName(table, source)} ${pileName(target)}. ${why}`;
}

/**
 * Whether ending the turn draws a card.
 * @type {(table: Table, position: Position) => boolean}
 */
export const draws = (table, position) => !table.drawFirst && position.stock > 0;

/** @param {Step} [step] */
export function stepText(step) {
  if (!step) return "passed";
  if (step.from === "stock") return step.cards[0] ? `drew ${marked(step.cards)}` : "drew";
  if (step.from === "hand") return `played ${marked(step.cards)} ${pileName(step.to)}`;
  return `moved the ${pileName(step.from)} pile ${pileName(step.to)}`;
}

/** @param {Turn} turn */
export function turnText({ steps }) {
  const parts = steps.map(stepText);
  /** @param {number} index */
  const repeatsVerb = (index) => steps[index].from === "hand" && steps[index - 1]?.from === "hand";
  const told = parts.map((part, index) => (repeatsVerb(index) ? part.replace("played ", "") : part));
  return told.join(", ") || "passed";
}

/** @param {Table} table */
export function gameTitle({ practice, day, level, target, handNumber }) {
  if (practice) return "Practice";
  if (day) return "Deal of the day";
  return target
    ? `Hand ${handNumber} · to ${target} · ${capital(level)}`
    : `Kings Corner · ${capital(level)}`;
}

/**
 * What has happened since the person last had a say: in short, and in full for a screen reader.
 * @param {Table} table
 * @returns {[string, string]}
 */
export function catchUp({ turns, names, drawFirst }) {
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
  const how = "Tap or drag a glowing card.";
  return [yours + (theirs.length ? news : how), `Your turn. ${yours}${inFull || how}`];
}
