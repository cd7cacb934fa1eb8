// The person's side of a hand. Taps, drags and keys all end up here.
import { drawControls, say } from "./controls.js";
import { closeLog, drawLog } from "./log.js";
import { Playback, scenesSince } from "./playback.js";
import { canUndo, destinations, last, predict } from "./position.js";
import { showResult } from "./result.js";
import { isShowing, showScreen } from "./screens.js";
import { drawTable } from "./table.js";
import {
  capital,
  catchUp,
  choiceText,
  hintText,
  pileContents,
  pileName,
  sourceName,
  stepText,
} from "./words.js";

/** @import {Outbox} from "./outbox.js" */
/** @import {Table} from "./types.js" */

export class Play {
  /** @param {Outbox} outbox */
  constructor(outbox) {
    this.outbox = outbox;
    this.playback = new Playback(() => this.narrate());
    this.chosen = ""; // a card or a pile
    this.hinting = false;
  }

  /** The table screen is only ever shown when there is a game. */
  get table() {
    return /** @type {Table} */ (this.outbox.table);
  }

  get scene() {
    return this.playback.scene ?? predict(this.table, this.outbox.actions);
  }

  /** @param {string} source */
  targets(source) {
    const { open, position } = this.scene;
    return open && this.table.legal ? destinations(this.table.legal, position, source) : [];
  }

  begin() {
    this.open(scenesSince(this.table));
  }

  resume() {
    this.open([]);
  }

  /** @param {import("./types.js").Scene[]} scenes */
  open(scenes) {
    this.chosen = "";
    this.hinting = false;
    closeLog();
    showScreen("board");
    this.playback.start(scenes);
  }

  /**
   * Takes in the server's answer to a move.
   * @param {Table | null} before
   * @param {string} action
   */
  follow(before, action) {
    if (!isShowing("board") || !before) return;
    if (action === "end") this.playback.start(scenesSince(this.table, last(before.turns)));
    else if (this.table.result) this.playback.start([this.scene]);
    else if (this.hinting) this.hint();
  }

  skip() {
    if (this.playback.scene) this.playback.start([]);
  }

  stop() {
    this.playback.stop();
  }

  narrate() {
    const { scene } = this.playback;
    const turn = scene && last(scene.turns);
    if (turn) this.draw(`${this.table.names[turn.seat]} ${stepText(last(turn.steps))}.`);
    else if (scene) this.draw(`${this.table.names[scene.seat]} leads.`);
    else if (this.table.result) showResult(this.table, this.table.result);
    else this.draw(catchUp(this.table), "Your turn.");
  }

  /**
   * @param {string} source "" to choose nothing
   * @param {string} [message]
   */
  choose(source, message) {
    if (!this.scene.open) return;
    this.chosen = source;
    this.hinting = false;
    const { position } = this.scene;
    const text = message ?? (source && choiceText(position, source, this.targets(source)));
    const pile = position.piles[source];
    // A pile of three or more may have cards tucked out of sight, and its destinations are lit anyway.
    if (!message && pile?.length > 2) this.draw(pileContents(source, pile), text);
    else this.draw(text);
  }

  /**
   * A tap on a card or a pile, or a pile's key.
   * @param {string} place
   * @param {boolean} [maySwitch] whether a pile that is no destination may become the choice
   */
  pick(place, maySwitch = true) {
    const { position } = this.scene;
    const pile = position.piles[place];
    if (place === this.chosen) this.choose(this.hinting ? place : "");
    else if (!pile) this.choose(place);
    else if (this.targets(this.chosen).includes(place)) this.move(this.chosen, place);
    else if (this.targets(place).length && (maySwitch || !this.chosen)) this.choose(place);
    else if (this.chosen) this.move(this.chosen, place);
    else this.choose("", pileContents(place, pile));
  }

  /**
   * @param {string} source
   * @param {string} target
   */
  move(source, target) {
    if (this.targets(source).includes(target)) {
      this.act(`${source}>${target}`, () => `You ${stepText(last(last(this.scene.turns).steps))}.`);
    } else {
      this.choose(
        source,
        `${capital(sourceName(this.scene.position, source))} can’t go ${pileName(target)}.`,
      );
    }
  }

  undo() {
    if (canUndo(this.scene)) this.act("undo", () => "Move taken back.");
  }

  endTurn() {
    if (this.scene.open) this.act("end", () => "Ending your turn…");
  }

  /**
   * @param {string} action
   * @param {() => string} message
   */
  act(action, message) {
    this.chosen = "";
    this.hinting = false;
    this.outbox.send(action);
    this.draw(message());
  }

  /** A hint comes with the server's answer, so one asked for early is given when the queue is empty. */
  hint() {
    if (!this.scene.open) return;
    const ready = !this.outbox.pending.length;
    this.chosen = (ready && this.table.hint?.source) || "";
    this.hinting = true;
    this.draw(ready ? hintText(this.table) : "Looking for a play…");
  }

  /**
   * @param {string} [message] none leaves the last one standing
   * @param {string} [spokenFirst]
   */
  draw(message, spokenFirst) {
    if (!isShowing("board")) return;
    const { table, scene, chosen } = this;
    const { hand, piles } = scene.position;
    const movable = [...hand, ...Object.keys(piles)].filter((source) => this.targets(source).length);
    const lit = this.hinting && chosen && table.hint ? [table.hint.target] : this.targets(chosen);
    if (message !== undefined) say(message, spokenFirst);
    drawControls(table, scene, { watching: Boolean(this.playback.scene), stuck: !movable.length });
    drawTable(scene, { chosen, movable, lit });
    drawLog(table.names, scene);
  }
}
