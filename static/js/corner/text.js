// The table as it stands, in sentences. Cards are written {10H}: see `withCards` and `inWords`.
import { gettext, ngettext, pgettext } from "../lib/language.ts";
import { last } from "./position.js";

/** @import {Position, Table} from "./types.js" */

/** @type {Record<string, string>} */
const PILE_TITLES = {
  N: pgettext("pile", "North"),
  E: pgettext("pile", "East"),
  S: pgettext("pile", "South"),
  W: pgettext("pile", "West"),
  NE: pgettext("pile", "North-east"),
  SE: pgettext("pile", "South-east"),
  SW: pgettext("pile", "South-west"),
  NW: pgettext("pile", "North-west"),
};
/** @type {Record<string, string>} */
const SIDES = {
  N: pgettext("the … pile", "north"),
  E: pgettext("the … pile", "east"),
  S: pgettext("the … pile", "south"),
  W: pgettext("the … pile", "west"),
};
/** @type {Record<string, string>} */
const PLACES = {
  N: pgettext("where a card goes", "north"),
  E: pgettext("where a card goes", "east"),
  S: pgettext("where a card goes", "south"),
  W: pgettext("where a card goes", "west"),
  NE: pgettext("where a card goes", "north-east"),
  SE: pgettext("where a card goes", "south-east"),
  SW: pgettext("where a card goes", "south-west"),
  NW: pgettext("where a card goes", "north-west"),
};

/**
 * Return a card as a sentence holds it.
 * @param {string} card
 */
export const inBraces = (card) => `{${card}}`;

/**
 * Return what fills a sentence about a move: the `card` or the side `pile`, and the `place` that it goes to.
 * @param {string} source
 * @param {string[]} targets
 */
export function moveWords(source, ...targets) {
  const places = targets.map((name) => PLACES[name]);
  const others = places.slice(0, -1).join(", ");
  const place = others ? gettext("%(others)s or %(last)s", { others, last: last(places) }) : places[0];
  return { card: inBraces(source), pile: SIDES[source], place };
}

/**
 * Return a pile's name with its size, bottom and top, for a screen reader.
 * @param {string} name
 * @param {string[]} pile
 */
export function pileLabel(name, pile) {
  if (pile.length < 2) return pileContents(name, pile);
  return ngettext(
    "%(pile)s: %(count)s card, %(bottom)s down to %(top)s",
    "%(pile)s: %(count)s cards, %(bottom)s down to %(top)s",
    pile.length,
    { pile: PILE_TITLES[name], bottom: inBraces(pile[0]), top: inBraces(last(pile)) },
  );
}

/**
 * Return a pile's name with every card in it.
 * @type {(name: string, pile: string[]) => string}
 */
export const pileContents = (name, pile) =>
  `${PILE_TITLES[name]}: ${pile.map(inBraces).join(" ") || pgettext("pile", "empty")}`;

/**
 * Return a sentence that says where the chosen card or pile can go.
 * @param {string} source
 * @param {string[]} targets
 */
export function choiceText(source, targets) {
  const words = moveWords(source, ...targets);
  if (source in PLACES) {
    return targets.length
      ? gettext("The %(pile)s pile can go %(place)s.", words)
      : gettext("That pile has nowhere to go.");
  }
  return targets.length
    ? gettext("%(card)s can go %(place)s.", words)
    : gettext("%(card)s has nowhere to go.", words);
}

/**
 * Return a refusal that says where the card or pile can go instead.
 * @type {typeof choiceText}
 */
export const refusalText = (source, targets) =>
  `${gettext("That doesn’t fit there.")} ${choiceText(source, targets)}`;

/**
 * Return the hint as a sentence, or say that nothing can move.
 * @param {Table} table
 */
export function hintText(table) {
  if (!table.hint) {
    return endingTurnDraws(table, table)
      ? gettext("Nothing can move. Draw and end your turn.")
      : gettext("Nothing can move. End your turn.");
  }
  const { source, target, why } = table.hint;
  const words = moveWords(source, target);
  const advice = words.pile
    ? gettext("Move the %(pile)s pile %(place)s.", words)
    : gettext("Play %(card)s %(place)s.", words);
  return `${advice} ${why}`;
}

/**
 * Return whether ending the turn draws a card.
 * @type {(table: Table, position: Position) => boolean}
 */
export const endingTurnDraws = (table, position) => !table.drawFirst && position.stock > 0;

/**
 * Return a total in its short form, such as "5 pts".
 * @param {number} points
 */
export const pointsText = (points) => ngettext("%(count)s pt", "%(count)s pts", points);

/**
 * Return the heading for the game in play.
 * @param {Table} table
 */
export function gameTitle({ practice, day, levelName, target, handNumber }) {
  let title = "Kings Corner";
  if (practice) title = pgettext("Kings Corner", "Practice");
  else if (day) title = gettext("Deal of the day");
  else if (target) title = gettext("Hand %(hand)s · to %(target)s", { hand: handNumber, target });
  return `${title} · ${levelName}`;
}
