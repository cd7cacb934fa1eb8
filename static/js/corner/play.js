// The person's side of a hand. Taps, drags and keys all end up here.
import { drawControls, say } from "./controls.js";
import { closeLog, drawLog } from "./log.js";
import { LAST_CARD_MS, missedScenes, Playback, scenesSince } from "./playback.js";
import { canUndo, destinations, last, predict } from "./position.js";
import { showResult } from "./result.js";
import { isShowing, showEnding, showScreen } from "./screens.js";
import { drawSeats, flyDraws } from "./seats.js";
import { soundCard } from "./sound.js";
import { drawTable } from "./table.js";
import { catchUp, choiceText, draws, hintText, pileContents, refusalText, stepText } from "./words.js";

/** @import {Outbox} from "./outbox.js" */
/** @import {Arrival, Scene, Table} from "./types.js" */

export class Play {
  /** @param {Outbox} outbox */
  constructor(outbox) {
    this.outbox = outbox;
    this.playback = new Playback(() => this.narrate());
    this.chosen = ""; // a card or a pile
    this.hinting = false;
    /** @type {Arrival} */
    this.arrival = "";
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
    this.open(scenesSince(this.table), "dealt");
  }

  resume() {
    this.open([], "laid");
  }

  showMissedChance() {
    const missed = this.table.result?.missed;
    if (missed) this.open(missedScenes(missed), "laid");
  }

  /**
   * @param {Scene[]} scenes
   * @param {Arrival} arrival
   */
  open(scenes, arrival) {
    this.chosen = "";
    this.hinting = false;
    this.arrival = arrival;
    closeLog();
    if (scenes.length || !this.table.result) showEnding(false);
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
    else if (this.table.result)
      this.playback.start([{ ...this.scene, ms: LAST_CARD_MS, caption: "You’re out!" }]);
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
    const { result } = this.table;
    if (scene) {
      soundCard();
      this.draw(scene.caption);
    } else if (result) {
      this.draw("");
      showResult(this.table, result, this.outbox.record);
    } else if (this.scene.open) this.draw(...catchUp(this.table));
    else this.draw("Waiting for the server…");
  }

  /** Says why nothing is happening, when the person can do no more until the server answers. */
  explainWait() {
    if (!isShowing("board") || this.playback.scene || this.outbox.dealing) return;
    const waiting = this.scene.open ? this.hinting && !this.chosen : !this.table.result;
    const what = this.scene.open ? "The hint will come" : "The game will go on";
    if (waiting && this.outbox.stalled) say(`No connection. ${what} by itself when it’s back.`);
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
    if (!message && pile?.length > 2)
      this.draw(pileContents(source, pile), `${text} ${pileContents(source, pile)}`);
    else this.draw(text);
  }

  /**
   * A tap on a card or a pile, or a pile's key. While something is chosen, a pile is only ever its destination.
   * @param {string} place
   */
  pick(place) {
    const pile = this.scene.position.piles[place];
    if (place === this.chosen) this.choose(this.hinting ? place : "");
    else if (!pile) this.choose(place);
    else if (this.chosen) this.move(this.chosen, place);
    else if (this.targets(place).length) this.choose(place);
    else this.choose("", pileContents(place, pile));
  }

  /**
   * @param {string} source
   * @param {string} target
   */
  move(source, target) {
    const targets = this.targets(source);
    if (targets.includes(target)) {
      this.act(`${source}>${target}`, () => `You ${stepText(last(last(this.scene.turns).steps))}.`);
    } else this.choose(source, refusalText(this.scene.position, source, targets));
  }

  undo() {
    if (canUndo(this.scene)) this.act("undo", () => "Move taken back.");
  }

  endTurn() {
    if (this.scene.open) this.act("end", () => "Ending your turn…");
  }

  /** The stock ends a turn only when that draws a card. */
  tapStock() {
    const { position } = this.scene;
    const why = position.stock ? "You have already drawn." : "The stock is empty.";
    if (draws(this.table, position)) this.endTurn();
    else this.choose("", `${why} Press End turn when you’re done.`);
  }

  /**
   * @param {string} action
   * @param {() => string} message
   */
  act(action, message) {
    this.chosen = "";
    this.hinting = false;
    this.outbox.send(action);
    soundCard();
    this.draw(message());
    this.explainWait();
  }

  /** A hint comes with the server's answer, so one asked for early is given when the queue is empty. */
  hint() {
    if (!this.scene.open) return;
    const ready = !this.outbox.pending.length;
    this.chosen = (ready && this.table.hint?.source) || "";
    this.hinting = true;
    this.draw(ready ? hintText(this.table) : "Looking for a play…");
    this.explainWait();
  }

  /**
   * @param {string} [message] none leaves the last one standing
   * @param {string} [spoken]
   */
  draw(message, spoken) {
    if (!isShowing("board")) return;
    const { table, scene, chosen } = this;
    const { hand, piles } = scene.position;
    const movable = [...hand, ...Object.keys(piles)].filter((source) => this.targets(source).length);
    const lit = this.hinting && chosen && table.hint ? [table.hint.target] : this.targets(chosen);
    if (message !== undefined) say(message, spoken);
    drawControls(table, scene, { watching: Boolean(this.playback.scene), stuck: !movable.length });
    drawLog(table.names, scene.turns, Boolean(table.result) && !this.playback.scene);
    // The seats go first: their size settles the room for the piles, and played cards fly from them.
    drawSeats(table, scene, this.arrival);
    drawTable(scene, { chosen, movable, lit }, this.arrival);
    flyDraws(scene, this.arrival);
    this.arrival = "";
  }
}
