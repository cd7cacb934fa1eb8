// Playback of turns that the server has already played, one card at a time.
import { gettext } from "../lib/language.ts";
import { afterStep, beforeStep } from "./position.js";
import { setting } from "./setup.js";
import { missedStepText, turnText } from "./turn_text.js";
import { PERSON } from "./types.js";

/** @import {Position, Result, Scene, Table, Turn} from "./types.js" */

// At the usual pace a turn's steps share its time, so that a long turn goes by faster.
const TURN_MS = 1150;
const LONGEST_STEP_MS = 520;
const SHORTEST_STEP_MS = 230;
const OWN_DRAW_MS = 300;
const DEAL_MS = 1200;
const MISSED_STEP_MS = 1100;
export const LAST_CARD_MS = 800;
/** @type {Record<string, number>} */
const PACES = { slow: 2, usual: 1, fast: 0.5 };

/** A list of scenes, each shown for its time at the chosen pace. */
export class Playback {
  /** @param {() => void} show called for each new scene, and once more at the end */
  constructor(show) {
    this.show = show;
    /** @type {Scene[]} */
    this.scenes = [];
    this.timer = 0;
  }

  /** @returns {Scene | undefined} */
  get scene() {
    return this.scenes[0];
  }

  /**
   * Play these scenes in place of any that are playing.
   * @param {Scene[]} scenes
   */
  start(scenes) {
    this.stop();
    this.scenes = scenes;
    if (this.scene) {
      const pause = (this.scene.ms ?? 0) * PACES[setting("pace")];
      this.timer = setTimeout(() => this.start(scenes.slice(1)), pause);
    }
    this.show();
  }

  stop() {
    clearTimeout(this.timer);
    this.scenes = [];
  }
}

/**
 * Return a scene for each step that the person has not seen, found by winding the table back.
 * @param {Table} table
 * @param {Turn} [seen] the person's turn as it was before they ended it; none after a deal
 */
export function scenesSince(table, seen) {
  /** @type {Scene[]} */
  const scenes = [];
  /** @type {Position} */
  let position = table;
  for (const [index, turn] of [...table.turns.entries()].reverse()) {
    if (seen && turn.number < seen.number) break;
    const inProgress = index === table.turns.length - 1 && !table.result;
    const share = Math.max(SHORTEST_STEP_MS, Math.min(LONGEST_STEP_MS, TURN_MS / turn.steps.length));
    /** @param {number} count */
    const show = (count) => {
      const turns = [...table.turns.slice(0, index), { ...turn, steps: turn.steps.slice(0, count) }];
      const ms = table.result && !scenes.length ? LAST_CARD_MS : turn.seat === PERSON ? OWN_DRAW_MS : share;
      const caption = turnText(table.names, { ...turn, steps: turn.steps.slice(count - 1, count) });
      scenes.unshift({ position, turns, seat: turn.seat, canAct: false, ms, caption });
    };
    if (!turn.steps.length && turn.seat !== PERSON) show(0);
    const known = turn.number === seen?.number ? seen.steps.length : 0;
    for (let count = turn.steps.length; count > known; count--) {
      if (!inProgress) show(count);
      position = beforeStep(position, turn.seat, turn.steps[count - 1]);
    }
  }
  if (seen || !scenes.length) return scenes;
  const [{ seat }] = scenes;
  const caption = gettext("%(name)s goes first.", { name: table.names[seat] });
  return [{ position, turns: [], seat, canAct: false, ms: DEAL_MS, caption }, ...scenes];
}

/**
 * Return the scenes of the turn on which the person could have gone out, played as it could have been.
 * @param {NonNullable<Result["missed"]>} missed
 * @returns {Scene[]}
 */
export function missedScenes({ turn, position, steps }) {
  const still = { turns: [], seat: PERSON, canAct: false, ms: 2 * MISSED_STEP_MS };
  const scenes = [{ ...still, position, caption: gettext("Your turn %(turn)s began like this.", { turn }) }];
  for (const step of steps) {
    position = afterStep(position, PERSON, step);
    const caption = missedStepText(step, !position.hand.length);
    scenes.push({ ...still, position, caption, ...(position.hand.length && { ms: MISSED_STEP_MS }) });
  }
  return scenes;
}
