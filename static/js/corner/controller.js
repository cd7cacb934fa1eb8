// The person's side of a hand. Taps, drags and keys all end up here.
import { gettext } from "../lib/language.ts";
import { drawControls, showMessage } from "./controls.js";
import { closeLog, drawLog } from "./log.js";
import { LAST_CARD_MS, missedScenes, Playback, scenesSince } from "./playback.js";
import { canUndo, destinations, last, predict } from "./position.js";
import { showResult } from "./result.js";
import { isShowing, showEnding, showScreen } from "./screens.js";
import { drawSeats, flyDraws } from "./seats.js";
import { playCardSound } from "./sound.js";
import { drawTable } from "./table.js";
import { choiceText, endingTurnDraws, hintText, pileContents, refusalText } from "./text.js";
import { catchUpText, stepsText } from "./turn_text.js";

/** @import {Outbox} from "./outbox.js" */
/** @import {Arrival, Scene, Table} from "./types.js" */

/** The table screen: it holds what the person has chosen, sends their actions and redraws. */
export class Controller {
  /** @param {Outbox} outbox */
  constructor(outbox) {
    this.outbox = outbox;
    this.playback = new Playback(() => this.showScene());
    this.chosen = ""; // a card or a pile
    this.hinting = false;
    /** @type {Arrival} */
    this.arrival = "";
  }

  /** The server's latest table. This screen is only ever shown when there is one. */
  get table() {
    return /** @type {Table} */ (this.outbox.table);
  }

  /** What to show now: a step being played back, or the table after the unanswered actions. */
  get scene() {
    return this.playback.scene ?? predict(this.table, this.outbox.actions);
  }

  /**
   * Return the piles that a card or a pile can move to now.
   * @param {string} source
   */
  targets(source) {
    const { canAct, position } = this.scene;
    return canAct && this.table.legal ? destinations(this.table.legal, position, source) : [];
  }

  /** Show the table after a deal, with the cards flying out and any computer turns that came first. */
  showDeal() {
    const wasPaused = this.table.day && this.table.turns.length > 1;
    if (wasPaused) this.resume();
    else this.showBoard(scenesSince(this.table), "dealt");
  }

  /** Show the table as it stands, with no animation. */
  resume() {
    this.showBoard([], "laid");
  }

  /** Play back the turn on which the person could have gone out. */
  showMissedChance() {
    const missed = this.table.result?.missed;
    if (missed) this.showBoard(missedScenes(missed), "laid");
  }

  /**
   * Switch to the table screen with nothing chosen, and play these scenes back.
   * @param {Scene[]} scenes
   * @param {Arrival} arrival
   */
  showBoard(scenes, arrival) {
    this.chosen = "";
    this.hinting = false;
    this.arrival = arrival;
    closeLog();
    if (scenes.length || !this.table.result) showEnding(false);
    showScreen("board");
    this.playback.start(scenes);
  }

  /**
   * Show what follows from the server's answer to a move: the computers' turns, the result or a hint.
   * @param {Table | null} before
   * @param {string} action
   */
  showAnswer(before, action) {
    if (!isShowing("board") || !before) return;
    if (action === "end") this.playback.start(scenesSince(this.table, last(before.turns)));
    else if (this.table.result)
      this.playback.start([
        { ...this.scene, ms: LAST_CARD_MS, caption: gettext("That was your last card!") },
      ]);
    else if (this.hinting) this.hint();
  }

  /** Jump to the end of the playback. */
  skip() {
    if (this.playback.scene) this.playback.start([]);
  }

  /** Stop the playback without redrawing. */
  stop() {
    this.playback.stop();
  }

  /** Draw the scene being played back or, once there is none, the result or the person's turn. */
  showScene() {
    const { scene } = this.playback;
    const { result } = this.table;
    if (scene) {
      playCardSound();
      this.draw(scene.caption);
    } else if (result) {
      this.draw("");
      showResult(this.table, result, this.outbox.record);
    } else if (this.scene.canAct) this.draw(...catchUpText(this.table));
    else this.draw(gettext("Waiting for the server…"));
  }

  /** Say why nothing is happening, when the person can do no more until the server answers. */
  explainWait() {
    if (!isShowing("board") || this.playback.scene || this.outbox.dealing) return;
    const waiting = this.scene.canAct ? this.hinting && !this.chosen : !this.table.result;
    if (!waiting || !this.outbox.stalled) return;
    if (this.scene.canAct)
      showMessage(gettext("No connection. The hint will come by itself when it’s back."));
    else showMessage(gettext("No connection. The game will go on by itself when it’s back."));
  }

  /**
   * Make a card or a pile the chosen one, and say where it can go.
   * @param {string} source "" to choose nothing
   * @param {string} [message]
   */
  choose(source, message) {
    if (!this.scene.canAct) return;
    this.chosen = source;
    this.hinting = false;
    const { position } = this.scene;
    const text = message ?? (source && choiceText(source, this.targets(source)));
    const pile = position.piles[source];
    // A pile of three or more may have cards tucked out of sight, and its destinations are lit anyway.
    if (!message && pile?.length > 2)
      this.draw(pileContents(source, pile), `${text} ${pileContents(source, pile)}`);
    else this.draw(text);
  }

  /**
   * Handle a tap on a card or a pile, or a pile's key. While something is chosen, a pile is its destination.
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
   * Move a card or a pile to `target`, or say why it cannot go there.
   * @param {string} source
   * @param {string} target
   */
  move(source, target) {
    const targets = this.targets(source);
    if (targets.includes(target)) {
      this.sendAction(`${source}>${target}`, () => stepsText(last(this.scene.turns).steps.slice(-1)));
    } else this.choose(source, refusalText(source, targets));
  }

  undo() {
    if (canUndo(this.scene)) this.sendAction("undo", () => gettext("Move taken back."));
  }

  endTurn() {
    if (this.scene.canAct) this.sendAction("end", () => gettext("Ending your turn…"));
  }

  /** End the turn if that draws a card, and otherwise say why there is none to draw. */
  tapStock() {
    const { position } = this.scene;
    if (endingTurnDraws(this.table, position)) this.endTurn();
    else if (position.stock)
      this.choose("", gettext("You have already drawn. Tap “End turn” when you’re done."));
    else this.choose("", gettext("The deck is empty. Tap “End turn” when you’re done."));
  }

  /**
   * Send an action, and show it at once without waiting for the server.
   * @param {string} action
   * @param {() => string} message
   */
  sendAction(action, message) {
    this.chosen = "";
    this.hinting = false;
    this.outbox.add(action);
    playCardSound();
    this.draw(message());
    this.explainWait();
  }

  /** Show the hint. It comes with the server's answer, so one asked for early waits for the queue to empty. */
  hint() {
    if (!this.scene.canAct) return;
    const ready = !this.outbox.pending.length;
    this.chosen = (ready && this.table.hint?.source) || "";
    this.hinting = true;
    this.draw(ready ? hintText(this.table) : gettext("Looking for a move…"));
    this.explainWait();
  }

  /**
   * Redraw the whole screen, if it is showing.
   * @param {string} [message] none leaves the last one standing
   * @param {string} [spoken]
   */
  draw(message, spoken) {
    if (!isShowing("board")) return;
    const { table, scene, chosen } = this;
    const { hand, piles } = scene.position;
    const movable = [...hand, ...Object.keys(piles)].filter((source) => this.targets(source).length);
    const lit = this.hinting && chosen && table.hint ? [table.hint.target] : this.targets(chosen);
    if (message !== undefined) showMessage(message, spoken);
    drawControls(table, scene, { watching: Boolean(this.playback.scene), stuck: !movable.length });
    drawLog(table.names, scene.turns, Boolean(table.result) && !this.playback.scene);
    // The seats go first: their size settles the room for the piles, and played cards fly from them.
    drawSeats(table, scene, this.arrival);
    drawTable(scene, { chosen, movable, lit }, this.arrival);
    flyDraws(scene, this.arrival);
    this.arrival = "";
  }
}
