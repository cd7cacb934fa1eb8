// Shows turns that the server has already played, one card at a time.
import { beforeStep } from "./position.js";
import { PERSON } from "./types.js";

/** @import {Position, Scene, Table, Turn} from "./types.js" */

const STEP_MS = 750;
const OWN_STEP_MS = 450;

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

  /** @param {Scene[]} scenes */
  start(scenes) {
    this.stop();
    this.scenes = scenes;
    if (this.scene) {
      const pause = this.scene.seat === PERSON && scenes.length > 1 ? OWN_STEP_MS : STEP_MS;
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
 * A scene for each step that has not been seen, found by winding the table back.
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
    /** @param {number} count */
    const show = (count) => {
      const turns = [...table.turns.slice(0, index), { ...turn, steps: turn.steps.slice(0, count) }];
      scenes.unshift({ position, turns, seat: turn.seat, open: false });
    };
    if (!turn.steps.length && turn.seat !== PERSON) show(0);
    const known = turn.number === seen?.number ? seen.steps.length : 0;
    for (let count = turn.steps.length; count > known; count--) {
      if (!inProgress) show(count);
      position = beforeStep(position, turn.seat, turn.steps[count - 1]);
    }
  }
  if (!seen && scenes.length) scenes.unshift({ position, turns: [], seat: scenes[0].seat, open: false });
  return scenes;
}
