// The scoreboard: the game as the server last described it, with whatever this phone has not sent yet.
import source from "templates/game/_live.html";
import { board, MOST_COLUMNS } from "../core/board.js";
import { rematchTable } from "../core/dealing.js";
import { pathOf } from "../lib/addresses.js";
import { on, one, remSize, toast } from "../lib/dom.js";
import { drawInto } from "../lib/morph.js";
import { listen, onLeaving } from "../lib/page.js";
import { request } from "../lib/request.js";
import { say } from "../lib/sentences.js";
import { shieldLastTap } from "../lib/shield.js";
import { load, save } from "../lib/storage.js";
import { tab } from "../lib/tab.js";
import { template } from "../lib/template.js";
import { keepEvening, keepThisPage } from "../offline/keeping.js";
import { Banner } from "../sync/banner.js";
import { keepGame } from "../sync/copies.js";
import { Courier } from "../sync/courier.js";
import { Following } from "../sync/following.js";
import { joinedInto, onlyInMemory, projected, startGame, touchesGames, waiting } from "../sync/queue.js";
import { keepAwake } from "./awake.js";
import { halfEntered, moveDrafts } from "./draft.js";
import { drawEnding, sharePicture } from "./ending.js";
import { addLateStyles } from "./late_styles.js";

const SORT_KEY = "kings.sort";
const drawLive = template(source);

export class Scoreboard {
  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.root = table.root;
    this.following = new Following(table.opened, this.root, () => this.news());
    this.courier = new Courier(
      () => this.refresh(),
      (message) => toast(message, "error"),
    );
    this.banner = new Banner(this.courier);
    this.wantAwake = keepAwake();
    /** A command on its way for the first time, which nobody need hear about unless it is held up. */
    this.sending = "";
    this.knownRematch = this.rematch;
    /** What the phone's copy of the group was last brought up to. */
    this.keptAt = "";
  }

  start() {
    this.table.board = this;
    one("#behind").remove();
    addLateStyles();
    on("click", "#sort", () => {
      save(SORT_KEY, { version: 1, byPlace: !load(SORT_KEY)?.byPlace });
      this.draw();
    });
    on("submit", "#rematch", (_, event) => {
      event.preventDefault();
      shieldLastTap();
      this.playAgain();
    });
    on("click", "#share-picture", () => this.sheet && sharePicture(this.sheet));
    listen(window, "storage", (event) => touchesGames(event) && this.refresh());
    listen(window, "resize", () => this.draw());
    listen(window, "beforeunload", (event) => onlyInMemory() && event.preventDefault());
    onLeaving(() => this.courier.stop());
    this.news();
    this.following.start();
  }

  get sheet() {
    return this.table.sheet;
  }

  /** The game that follows this one, if one is under way. */
  get rematch() {
    const uid = this.sheet?.game.uid;
    const own = waiting().find((command) => command.kind === "start" && command.rematchOf === uid);
    if (own && !projected(this.following.key, own.game)?.sheet.finished) return own.game;
    return this.sheet?.game.rematches.filter((each) => each.open).pop()?.uid;
  }

  /** The server has answered, or has failed to. */
  news() {
    this.refresh();
    if (tab.offline || !waiting().length) return;
    if (this.following.live.failures) this.courier.failures = 0;
    this.courier.send();
  }

  /** Take on whatever has changed in the phone's storage. */
  refresh() {
    const { following } = this;
    if (this.courier.stopped) return;
    const joined = joinedInto(following.game);
    if (joined !== following.game && !this.table.busy) {
      moveDrafts(following.game, joined);
      following.switchTo(joined);
    }
    this.table.projection = following.projection ?? this.table.projection;
    this.draw();
    this.keepCopy();
    if (this.table.busy || onlyInMemory()) return;
    following.reloadIfOutdated();
    const { rematch } = this;
    if (rematch && rematch !== this.knownRematch && !waiting(following.game).length) this.open(rematch);
  }

  draw() {
    const { sheet, following } = this;
    const { key, gone } = following;
    const offline = tab.offline && (this.table.canScore ? "keep scoring" : "trying again");
    this.banner.draw({
      game: following.game,
      hiding: this.sending,
      covered: this.table.busy,
      status: gone || (offline ? say(offline) : ""),
    });
    const game = sheet?.game;
    const shown = sheet && !game?.deleted ? board(sheet, columnsThatFit(sheet)) : null;
    const byPlace = load(SORT_KEY)?.byPlace;
    const commands = waiting(following.game);
    const html = drawLive({
      ...{
        state: game,
        running: sheet?.running,
        can_score: this.table.canScore,
        missing: !sheet && (gone || tab.offline),
      },
      ...{ path: pathOf(key, game?.id ?? following.game), group_path: pathOf(key) },
      board: shown,
      rows: byPlace ? shown?.ranked : shown?.rows,
      records: commands.length ? [] : game?.records,
      me: sheet?.seat(sheet.game.me),
      undo: commands.some((each) => !each.kind && !each.takesBack) || game?.done.slice(-1)[0],
      redo: game?.undone.slice(-1)[0],
      rematched: this.rematch,
      running_totals: this.root.dataset.totals === "running",
      by_place: byPlace,
      draft: sheet?.running && halfEntered(sheet),
    });
    const extras = (sheet && shown && drawEnding(sheet)) || {};
    drawInto(
      one("#live"),
      html.replace(/<!--(\w+)-->/g, (_, place) => extras[place] ?? ""),
    );
    this.wantAwake(!!sheet?.running);
    for (const work of this.table.afterDraw) work();
  }

  playAgain() {
    const { sheet, rematch } = this;
    if (!sheet?.finished) return;
    if (rematch) return this.open(rematch);
    const command = startGame(sheet.game, rematchTable(sheet), sheet.game);
    this.sendQuietly(command);
    this.open(command.game);
  }

  /**
   * Send the queue, keeping a new command out of the notice for as long as its answer can be expected.
   * @param {import("../core/types.js").Command} command
   */
  async sendQuietly(command, patienceMs = 1500) {
    const expectAnswer = !tab.offline && this.courier.next()?.id === command.id;
    const sent = this.courier.send();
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
    const { following } = this;
    this.knownRematch = uid;
    if (!projected(following.key, uid)) {
      const { data } = await request(pathOf(following.key, uid));
      if (data?.uid !== uid) return toast(say("needs the server"), "warning");
      keepGame(data);
      if (this.table.busy) return;
    }
    following.switchTo(uid);
    this.table.projection = following.projection;
    this.knownRematch = this.rematch;
    this.root.dataset.tab = "scores";
    scrollTo(0, 0);
    this.draw();
    one("#headline").focus({ preventScroll: true });
  }

  /** Bring the copy of the group up to date on opening a game, and when it ends. */
  keepCopy() {
    const { key, game, gone } = this.following;
    const stage = `${game} ${this.sheet?.finished}`;
    if (stage === this.keptAt || tab.offline || gone || waiting(game).length) return;
    this.keptAt = stage;
    if (this.table.canScore) keepEvening(key);
    else if (navigator.serviceWorker) keepThisPage();
  }
}

/**
 * How many of the sheet's columns fit side by side, by the widths in sheet.css. Seven or more have smaller type.
 * @param {import("../core/sheet.js").Sheet} sheet
 */
function columnsThatFit(sheet) {
  const digits = Math.max(3, ...sheet.seats.map((seat) => String(sheet.total(seat)).length));
  const rems = (Math.min(innerWidth, 560) - 2.6 * Math.min(remSize(), 22)) / remSize();
  const crowded = Math.floor(rems / Math.max(2.15, 0.53 * digits));
  return crowded > 6
    ? Math.min(crowded, MOST_COLUMNS)
    : Math.max(2, Math.min(6, Math.floor(rems / (0.68 * digits + 0.1))));
}
