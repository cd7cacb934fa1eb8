// The scoreboard: the game as the server last described it, with whatever this phone has not sent yet.
import liveSource from "templates/game/_live.html";
import recordSource from "templates/game/_record.html";
import { board, MOST_COLUMNS } from "../core/board.js";
import { rematchTable } from "../core/dealing.js";
import { pathOf } from "../lib/addresses.js";
import { addStyles, on, one, remSize, toast, whenIdle } from "../lib/dom.js";
import { blockDoubleTap } from "../lib/double_tap.js";
import { drawInto } from "../lib/morph.js";
import { listen, onLeaving } from "../lib/page.js";
import { request } from "../lib/request.js";
import { getSentence } from "../lib/sentences.js";
import { shared } from "../lib/shared_state.js";
import { load, save } from "../lib/storage.js";
import { template } from "../lib/template.js";
import { cacheGroup, cacheThisPage } from "../offline/caching.js";
import { Banner } from "../sync/banner.js";
import { storeGame } from "../sync/copies.js";
import { GameFollower } from "../sync/follower.js";
import {
  isGameStorageEvent,
  projectedGame,
  queueIsOnlyInMemory,
  savesHand,
  startGame,
  uidAfterJoin,
  waitingCommands,
} from "../sync/queue.js";
import { QueueSender } from "../sync/sender.js";
import { keepAwake } from "./awake.js";
import { halfEnteredScores } from "./draft.js";
import { drawRace, drawStory, drawTonight, sharePicture } from "./ending.js";
import { LATE_STYLES } from "./late_styles.js";

const SORT_KEY = "kings.sort";
const [renderLive, renderRecord] = [liveSource, recordSource].map(template);

/** The live scoreboard. It follows the server, sends the queue, and redraws after every change. */
export class Scoreboard {
  /** @param {import("./game_page.js").GamePage} page */
  constructor(page) {
    this.page = page;
    this.root = page.root;
    this.follower = new GameFollower(page.findGame(), this.root, () => this.handleReply());
    this.sender = new QueueSender(
      () => this.refresh(),
      (message) => toast(message, "error"),
    );
    this.banner = new Banner(this.sender);
    this.wantAwake = keepAwake();
    /** A command on its way for the first time, which nobody need hear about unless it is held up. */
    this.sending = "";
    this.knownRematch = this.rematch;
    /** The game, and whether it was finished, when the group was last cached. */
    this.cachedStage = "";
    this.hasLateStyles = false;
    this.recordIsStale = false;
  }

  /** Attach the scoreboard's controls, draw it, and start following the server. */
  start() {
    this.page.board = this;
    one("#behind").remove();
    on("click", "#sort", () => {
      save(SORT_KEY, { version: 1, byPlace: !load(SORT_KEY)?.byPlace });
      this.draw();
    });
    on("submit", "#rematch", (_, event) => {
      event.preventDefault();
      blockDoubleTap();
      this.playAgain();
    });
    on("click", "#share-picture", () => this.sheet && sharePicture(this.sheet));
    listen(window, "storage", (event) => isGameStorageEvent(event) && this.refresh());
    listen(window, "beforeprint", () => this.drawRecord());
    listen(window, "resize", () => this.drawToFit());
    listen(window, "beforeunload", (event) => queueIsOnlyInMemory() && event.preventDefault());
    onLeaving(() => this.sender.stop());
    this.handleReply();
    this.follower.start();
  }

  get sheet() {
    return this.page.sheet;
  }

  /** The uid of this game's unfinished rematch, if it has one. */
  get rematch() {
    const uid = this.sheet?.game.uid;
    const own = waitingCommands().find((command) => command.kind === "start" && command.rematchOf === uid);
    if (own && !projectedGame(this.follower.key, own.game)?.sheet.finished) return own.game;
    return this.sheet?.game.rematches.filter((each) => each.open).pop()?.uid;
  }

  /** Redraw after a fetch, and send the queue if the server is there. */
  handleReply() {
    this.refresh();
    if (shared.offline || !waitingCommands().length) return;
    if (this.follower.live.failures) this.sender.retries = 0;
    this.sender.send();
  }

  /**
   * Read the game from storage again and redraw. Unless the pad is open, also move to a new rematch or
   * release.
   */
  refresh() {
    const { follower } = this;
    if (this.sender.stopped) return;
    const joined = uidAfterJoin(follower.game);
    if (joined !== follower.game && !this.page.padOpen) follower.switchTo(joined);
    this.page.projection = follower.read() ?? this.page.projection;
    if (this.page.saving) return;
    this.draw();
    this.cacheForOffline();
    if (this.page.padOpen || queueIsOnlyInMemory()) return;
    follower.reloadIfOutdated();
    const { rematch } = this;
    if (rematch && rematch !== this.knownRematch && !waitingCommands(follower.game).length)
      this.open(rematch);
  }

  /** Render the banner and the scoreboard from the game as last read. */
  draw() {
    const { sheet, follower } = this;
    const offline = shared.offline && (this.page.canScore ? "keep scoring" : "trying again");
    this.banner.draw({
      game: follower.game,
      hiding: this.sending,
      covered: this.page.padOpen,
      status: follower.gone || (offline ? getSentence(offline) : ""),
    });
    const context = this.context();
    const story = sheet && context.board?.finished ? { story: drawStory(sheet) } : {};
    drawInto(one("#live"), fill(renderLive(context), story));
    one("#record").classList.toggle("final", !!context.board?.finished);
    this.wantAwake(!!sheet?.running);
    this.drawToFit();
  }

  /** Render the parts that depend on the size of the screen: the sheet, and the pad if it is open. */
  drawToFit() {
    this.recordIsStale = true;
    // Out of sight the sheet is only wanted for printing, so the standings do not wait for it.
    if (getComputedStyle(one("#record")).display !== "none") this.drawRecord();
    else whenIdle(() => this.recordIsStale && !this.page.hasLeft && this.drawRecord());
    for (const work of this.page.afterDraw) work();
  }

  /** Render the sheet, the race chart and, for a finished game, its summary. */
  drawRecord() {
    const { sheet } = this;
    const context = this.context(sheet && columnsThatFit(sheet));
    if (!this.hasLateStyles) addStyles(...LATE_STYLES);
    this.hasLateStyles = true;
    this.recordIsStale = false;
    const parts = sheet && context.board ? { chart: drawRace(sheet), tonight: drawTonight(sheet) } : {};
    drawInto(one("#record"), fill(renderRecord(context), parts));
  }

  /**
   * Return what the templates need, as scorekeeper/views/game/scoreboard.py does on the server.
   * @param {number} [columns] the most that the sheet shows side by side
   */
  context(columns) {
    const { sheet, follower } = this;
    const { key, gone } = follower;
    const game = sheet?.game;
    const shown = sheet && !game?.deleted ? board(sheet, columns) : null;
    const byPlace = load(SORT_KEY)?.byPlace;
    const commands = waitingCommands(follower.game);
    return {
      ...{
        state: game,
        running: sheet?.running,
        can_score: this.page.canScore,
        missing: !sheet && (gone || shared.offline),
      },
      ...{ path: pathOf(key, game?.id ?? follower.game), group_path: pathOf(key) },
      board: shown,
      rows: byPlace ? shown?.ranked : shown?.rows,
      records: commands.length ? [] : game?.records,
      me: sheet?.seat(sheet.game.me),
      undo: commands.some(savesHand) || game?.done.slice(-1)[0],
      redo: game?.undone.slice(-1)[0],
      rematched: this.rematch,
      with_sheet: true,
      running_totals: this.root.dataset.totals === "running",
      by_place: byPlace,
      draft: sheet?.running && halfEnteredScores(sheet),
    };
  }

  /** Open this finished game's rematch, starting one if there is none. */
  playAgain() {
    const { sheet, rematch } = this;
    if (!sheet?.finished) return;
    if (rematch) return this.open(rematch);
    const command = startGame(sheet.game, rematchTable(sheet), sheet.game);
    this.sendQuietly(command);
    this.open(command.game);
  }

  /**
   * Send the queue, and keep a new command out of the banner while its answer can be expected.
   * @param {import("../core/types.js").Command} command
   */
  async sendQuietly(command, patienceMs = 1500) {
    const expectAnswer = !shared.offline && this.sender.next()?.id === command.id;
    const sent = this.sender.send();
    if (expectAnswer) {
      this.sending = command.id;
      await Promise.race([sent, new Promise((resolve) => setTimeout(resolve, patienceMs))]);
    }
    if (this.sending === command.id) this.sending = "";
    this.refresh();
  }

  /**
   * Show another of the group's games, with no need to load a page.
   * @param {string} uid
   */
  async open(uid) {
    const { follower } = this;
    this.knownRematch = uid;
    if (!projectedGame(follower.key, uid)) {
      const { data } = await request(pathOf(follower.key, uid));
      if (data?.uid !== uid) return toast(getSentence("needs the server"), "warning");
      storeGame(data);
      if (this.page.padOpen) return;
    }
    follower.switchTo(uid);
    this.page.projection = follower.read();
    this.knownRematch = this.rematch;
    this.root.dataset.tab = "scores";
    scrollTo(0, 0);
    this.draw();
    one("#headline").focus({ preventScroll: true });
  }

  /** Cache the group's data and pages, once when a game is opened and once when it ends. */
  cacheForOffline() {
    const { key, game, gone } = this.follower;
    const stage = `${game} ${this.sheet?.finished}`;
    if (stage === this.cachedStage || shared.offline || gone || waitingCommands(game).length) return;
    this.cachedStage = stage;
    if (this.page.canScore) whenIdle(() => cacheGroup(key));
    else if (navigator.serviceWorker) cacheThisPage();
  }
}

/**
 * Return HTML with each one-word comment replaced by the part of that name.
 * @param {string} html
 * @param {Partial<Record<string, string>>} parts
 */
function fill(html, parts) {
  return html.replace(/<!--(\w+)-->/g, (_, name) => parts[name] ?? "");
}

/**
 * Return how many of the sheet's columns fit side by side, by the widths in sheet.css. Seven or more have
 * smaller type.
 * @param {import("../core/sheet.js").Sheet} sheet
 */
function columnsThatFit(sheet) {
  const digits = Math.max(3, ...sheet.seats.map((seat) => String(sheet.total(seat)).length));
  const rems = (Math.min(innerWidth, 560) - 2.6 * Math.min(remSize(), 22)) / remSize();
  const crowded = Math.min(Math.floor(rems / Math.max(2.15, 0.53 * digits)), MOST_COLUMNS);
  const seats = sheet.seats.length;
  // The smaller type is only used if each of the equal tables really gets seven columns.
  if (crowded > 6 && Math.floor(seats / Math.ceil(seats / crowded)) > 6) return crowded;
  return Math.max(2, Math.min(6, Math.floor(rems / (0.68 * digits + 0.1))));
}
