// Moving cards about, and looking up where they may go. The rules themselves are on the server.
import { PERSON } from "./types.js";

/** @import {Legal, Position, Scene, Step, Table} from "./types.js" */

/**
 * Return the position after this seat has taken a step.
 * @param {Position} position
 * @param {number} seat
 * @param {Step} step
 * @returns {Position}
 */
export function afterStep(position, seat, { from, to, cards }) {
  /** @param {string} place */
  const gain = (place) => (Number(place === to) - Number(place === from)) * cards.length;
  /** @type {(place: string, held: string[]) => string[]} */
  const changed = (place, held) =>
    place === to ? [...held, ...cards] : held.filter((c) => !cards.includes(c));
  return {
    hand: seat === PERSON ? changed("hand", position.hand) : position.hand,
    piles: Object.fromEntries(
      Object.entries(position.piles).map(([name, pile]) => [name, changed(name, pile)]),
    ),
    stock: position.stock + gain("stock"),
    counts: position.counts.map((count, place) => count + (place === seat ? gain("hand") : 0)),
  };
}

/**
 * Return the position before this seat took a step.
 * @type {(position: Position, seat: number, step: Step) => Position}
 */
export const beforeStep = (position, seat, { from, to, cards }) =>
  afterStep(position, seat, { from: to, to: from, cards });

/**
 * Return the piles that take `source`, looked up in what the server sent.
 * @param {Legal} legal
 * @param {Position} position
 * @param {string} source a card in the hand, or a pile
 */
export function destinations(legal, { piles }, source) {
  const bottom = legal.movable.includes(source) && piles[source][0];
  const landings = (bottom ? legal.piles[bottom] : legal.cards[source]) ?? [];
  return Object.keys(piles).filter((name) => landings.includes(last(piles[name]) ?? name));
}

/**
 * Return the scene as it will be once the server has taken every action that is still on its way.
 * @param {Table} table
 * @param {string[]} actions
 * @returns {Scene}
 */
export function predict(table, actions) {
  const turn = last(table.turns);
  const steps = [...turn.steps];
  /** @type {Position} */
  let position = table;
  for (const action of actions) {
    const [source, to] = action.split(">");
    if (to) {
      const pile = position.piles[source];
      steps.push({ from: pile ? source : "hand", to, cards: pile ?? [source] });
      position = afterStep(position, PERSON, last(steps));
    } else if (action === "undo") position = beforeStep(position, PERSON, steps.splice(-1)[0]);
  }
  const staysInTurn = actions.every((action) => action === "undo" || action.includes(">"));
  const canAct = staysInTurn && !table.result && position.hand.length > 0;
  return { position, turns: [...table.turns.slice(0, -1), { ...turn, steps }], seat: turn.seat, canAct };
}

/**
 * Return whether the person has made a move in this turn, and may still act.
 * @param {Scene} scene
 */
export function canUndo({ canAct, turns }) {
  return canAct && last(turns).steps.some((step) => step.from !== "stock");
}

/**
 * @template T
 * @param {T[]} list
 */
export function last(list) {
  return list[list.length - 1];
}
