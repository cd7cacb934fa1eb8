// What the players have done, in sentences. The person has sentences of their own, because verbs differ.
import { gettext, ngettext, pgettext } from "../lib/language.ts";
import { joinNames } from "../lib/words.ts";
import { last } from "./position.js";
import { hintText, inBraces, moveWords } from "./text.js";
import { PERSON } from "./types.js";

/** @import {Step, Table, Turn} from "./types.js" */

/** @param {Step} [step] */
const isCardPlayed = (step) => step?.from === "hand";

/** @param {Step} step */
const stepWords = (step) => moveWords(isCardPlayed(step) ? step.cards[0] : step.from, step.to);

/**
 * Return a sentence about one step, or about several cards played in a row. No step is a pass.
 * @param {Step[]} steps
 * @param {string} [name] none for the person
 */
export function stepsText(steps, name) {
  const [step] = steps;
  if (!step) return name ? gettext("%(name)s passed.", { name }) : gettext("You passed.");
  if (step.from === "stock") {
    return name
      ? gettext("%(name)s drew a card.", { name })
      : gettext("You drew %(card)s.", { card: inBraces(step.cards[0]) });
  }
  if (!isCardPlayed(step)) {
    return name
      ? gettext("%(name)s moved the %(pile)s pile %(place)s.", { name, ...stepWords(step) })
      : gettext("You moved the %(pile)s pile %(place)s.", stepWords(step));
  }
  const plays = joinNames(steps.map((play) => pgettext("played", "%(card)s %(place)s", stepWords(play))));
  return name
    ? gettext("%(name)s played %(plays)s.", { name, plays })
    : gettext("You played %(plays)s.", { plays });
}

/**
 * Return a whole turn in sentences.
 * @param {string[]} names
 * @param {Turn} turn
 */
export function turnText(names, { seat, steps }) {
  const groups = [steps.slice(0, 1)];
  for (const step of steps.slice(1)) {
    if (isCardPlayed(step) && isCardPlayed(last(groups)[0])) last(groups).push(step);
    else groups.push([step]);
  }
  return groups.map((group) => stepsText(group, seat === PERSON ? undefined : names[seat])).join(" ");
}

/**
 * Return a sentence about a move that the person could have made.
 * @param {Step} step
 * @param {boolean} goesOut
 */
export function missedStepText(step, goesOut) {
  const words = stepWords(step);
  if (goesOut) return gettext("You could have played %(card)s %(place)s, and gone out.", words);
  return isCardPlayed(step)
    ? gettext("You could have played %(card)s %(place)s…", words)
    : gettext("You could have moved the %(pile)s pile %(place)s…", words);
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
  const inFull = theirs.map((turn) => turnText(names, turn)).join(" ");
  const yours = drawn ? `${stepsText([drawn])} ` : "";
  const how = table.hint ? gettext("Tap or drag a glowing card.") : hintText(table);
  return [
    yours + (theirs.length ? cardsPlayedText(names, theirs) : how),
    `${gettext("Your turn")}. ${yours}${inFull || how}`,
  ];
}

/**
 * Return a sentence that says how many cards the opponents played in these turns.
 * @param {string[]} names
 * @param {Turn[]} turns
 */
function cardsPlayedText(names, turns) {
  const count = turns.flatMap(({ steps }) => steps).filter(isCardPlayed).length;
  if (turns.length > 1) {
    return count
      ? ngettext("The others played %(count)s card.", "The others played %(count)s cards.", count)
      : gettext("The others played no cards.");
  }
  const name = names[turns[0].seat];
  return count
    ? ngettext("%(name)s played %(count)s card.", "%(name)s played %(count)s cards.", count, { name })
    : gettext("%(name)s played no cards.", { name });
}
