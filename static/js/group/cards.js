// The games on a group's page: those in progress, and any that the server has not had whole.
import games from "templates/group/_games.html";
import { board } from "../core/board.js";
import { pathOf } from "../lib/addresses.js";
import { all, one } from "../lib/dom.js";
import { drawInto } from "../lib/morph.js";
import { shared } from "../lib/shared_state.js";
import { template } from "../lib/template.js";
import { cachePages, fetchGroup } from "../offline/caching.js";
import { cachedPage } from "../offline/pages.js";
import { storedGroup } from "../sync/copies.js";
import { linkKeyFor, projectedGame, waitingCommands } from "../sync/queue.js";
import { followGroup } from "./live.js";

const POLL_MS = 5000;
const draw = template(games);

/** The cards for games on a group's page, drawn from the phone's copies and its queue. */
export class GameCards {
  /**
   * @param {string} key
   * @param {import("../sync/sender.js").QueueSender} sender
   */
  constructor(key, sender) {
    this.key = key;
    this.sender = sender;
    /** The server has just drawn the page, which is then newer than the phone's copy. */
    this.trustPage = !document.documentElement.dataset.cached;
  }

  /** Start updating the page whenever the group changes. */
  follow() {
    followGroup(this.key, () => this.fetch(), POLL_MS);
  }

  /** Fetch the group, redraw, send the queue and cache the pages. Return whether the server answered. */
  async fetch() {
    const group = await fetchGroup(this.key);
    if (!group || this.sender.stopped) return false;
    this.trustPage = false;
    this.sender.onChange();
    this.sender.send();
    cachePages(group.pages).then(() => this.drawRest());
    return true;
  }

  /** Update the part of the page below the cards from its newly cached copy. */
  async drawRest() {
    const html = (await cachedPage(new URL(location.href)))?.html.match(/<!--rest-->(.*)<!--\/rest-->/s)?.[1];
    if (!html || this.sender.stopped) return;
    drawInto(one("#rest"), html);
    this.draw();
  }

  /** Render the cards and a night's standings, unless what the server rendered is still right. */
  draw() {
    const mine = waitingCommands().filter((command) => linkKeyFor(command) === this.key);
    const { running, night } = storedGroup(this.key) ?? {};
    if (!mine.length && (this.trustPage || !running)) return;
    if (night && !this.trustPage) {
      drawInto(one("#round"), night.round);
      drawInto(one("#night"), night.standings);
    }
    const drawn = all("[data-game]").map((card) => card.dataset.game ?? "");
    const listed = (!this.trustPage && running) || drawn;
    const uids = [...mine.map((command) => command.game).reverse(), ...listed];
    const sheets = [...new Set(uids)].flatMap((uid) => projectedGame(this.key, uid)?.sheet ?? []);
    const cards = sheets
      .filter((sheet) => !sheet.game.deleted)
      .sort((a, b) => Number(b.running) - Number(a.running))
      .map((sheet) => ({
        state: sheet.game,
        path: pathOf(this.key, sheet.game.id ?? sheet.game.uid),
        board: board(sheet),
        names: sheet.seats.map((seat) => seat.name),
        qr_code: !shared.offline && night?.tables.includes(sheet.game.uid),
        waiting: mine.some((command) => command.game === sheet.game.uid),
      }));
    // A game with a card is not listed again below it, with totals that may be older.
    for (const link of all("#rest a[href*='/games/']"))
      link.closest("li")?.toggleAttribute(
        "hidden",
        cards.some((card) => card.path === link.getAttribute("href")),
      );
    const context = { cards, recent: all("#rest .games li"), new_game_path: `${pathOf(this.key)}games/new/` };
    drawInto(one("#games"), draw({ ...context, round_is_over: all("#next-round").length }));
  }
}
