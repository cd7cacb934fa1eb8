// Keeping the game or the group on show up to date, and moving on to a new game or a new release.

import { parsePath, pathOf } from "../lib/addresses.ts";
import { keepAwake } from "../lib/awake.ts";
import { connection, type Reply } from "../lib/request.js";
import { load, save } from "../lib/storage.js";
import { storedGame, storeGame } from "../sync/copies.ts";
import { fetchGame, fetchGroup } from "../sync/fetching.ts";
import { forgetPages, installWorker, keepPages } from "../sync/kept_pages.ts";
import { LiveUpdates } from "../sync/live.ts";
import { queueIsOnlyInMemory, waitingCommands, waitingStarts } from "../sync/queue.ts";
import { scoring } from "./pad/scoring.ts";
import { go } from "./router.ts";
import { app, reactions, refresh, sender } from "./state.ts";

const RELOADED = "kings.reloaded";
const RELOAD_AGAIN_MS = 10_000;

/** What is known of the game or the group on show. */
let subject = { game: "", next: app.next, stamp: "", isWhole: false };
/** The shell came from the service worker, and the server has yet to say that this address is the app's. */
let isUnconfirmed = false;
let [needsPage, reloadTimer] = [false, 0];
/** The game, its rules and whether it was over, when the group was last fetched for it. */
let groupFetchedAt = "";

/** Start following. `fromServer` says whether the page came with its data. */
export function startFollowing(pollMs: number, fromServer: boolean) {
  if (!app.key) return;
  const live = new LiveUpdates({ stream, isNews, receive, fetch: fetchSubject, pollMs });
  const wantAwake = keepAwake();
  const react = () => {
    if (subject.game !== app.game) {
      subject = { game: app.game, next: app.next, stamp: "", isWhole: false };
      live.restart();
      live.poll();
    }
    wantAwake(!!app.projection?.sheet.running);
    fetchGroupForGame();
    // Moving on draws again, so it waits until this drawing is done.
    queueMicrotask(moveOn);
  };
  subject = { game: app.game, next: app.next, stamp: "", isWhole: fromServer };
  isUnconfirmed = !fromServer;
  reactions.push(react);
  live.start();
  if (!fromServer || (app.game && !app.projection)) live.poll();
  react();
  installWorker();
}

/** Have the server send the page again, as soon as it can be reached and the pad is closed. */
export function askForPage() {
  needsPage = true;
}

function stream() {
  return app.gone || (app.game && !storedGame(app.key, app.game))
    ? ""
    : `${pathOf(app.key, app.game)}events/`;
}

/** Return whether an event's stamp, which for a game is its revision, is a new one. */
function isNews(stamp: string) {
  const seen = app.game ? String(app.projection?.sheet.game.revision) : subject.stamp;
  subject.stamp = stamp;
  return stamp !== seen;
}

/** Store and draw a game from the stream, which does not know this browser's own player. */
function receive(game: string) {
  const sent = JSON.parse(game);
  storeGame({ me: app.projection?.sheet.game.me, ...sent });
  connection.release = sent.release; // while the stream brings the news, no request would tell
  refresh();
  if (waitingCommands().length) sender.send();
}

/** Fetch what is on show, draw it and send the queue. Return whether the server answered as expected. */
async function fetchSubject(afterGap: boolean) {
  const [{ key, game }, asked] = [app, subject];
  if (waitingStarts().some((start) => start.game === game)) return !connection.offline;
  // A copy that has been out of touch is fetched whole: a restore may have given its revision to other scores.
  const since = asked.isWhole && !afterGap ? storedGame(key, game)?.revision : undefined;
  const reply = await (game ? fetchGame(key, game, since) : fetchAndKeepGroup());
  const answered = reply.status === 204 || (reply.status === 200 && !!reply.data);
  if (asked === subject) noteReply(reply, answered);
  refresh();
  if (!connection.offline && waitingCommands().length) sender.send();
  return answered;
}

function noteReply({ status, data, gone, errorText }: Reply, answered: boolean) {
  if (answered || gone) app.gone = gone ? errorText : "";
  if (answered && data && app.game) app.game = subject.game = data.uid; // it may have been a number
  // After a restore the number may be another game's, and some addresses lead elsewhere. The server knows.
  if (isUnconfirmed && !answered && status && status < 429) askForPage();
  if (answered) [isUnconfirmed, subject.isWhole] = [false, true];
}

async function fetchAndKeepGroup() {
  const reply = await fetchGroup(app.key);
  if (reply.gone) forgetPages(app.key);
  else if (reply.data?.pages) keepPages(reply.data.pages);
  return reply;
}

/** Fetch the group when a game opens, changes its rules or ends, so that the next can start with no connection. */
function fetchGroupForGame() {
  const sheet = app.projection?.sheet;
  const stage = `${app.game} ${sheet?.rules.name} ${sheet?.finished}`;
  if (!sheet?.game.scorer || stage === groupFetchedAt || connection.offline || app.gone) return;
  if (waitingCommands(app.game).length) return;
  groupFetchedAt = stage;
  fetchAndKeepGroup().then(({ status }) => {
    if (!status) groupFetchedAt = "";
    refresh();
  });
}

/** Unless a hand is being entered, load a new release, or go on to a game that has started meanwhile. */
function moveOn() {
  if (scoring.pad) return;
  needsPage ||= !!app.projection?.sheet.game.totals_only;
  const isOutdated = connection.release && connection.release !== document.documentElement.dataset.release;
  const mayReload = !(connection.offline || queueIsOnlyInMemory() || sender.run);
  if ((isOutdated || needsPage) && mayReload) reload();
  if (!app.next || app.next === subject.next || waitingCommands(app.game).length) return;
  subject.next = app.next;
  const rest = app.screen === "counter" ? parsePath(location.pathname).rest + location.search : "";
  go(pathOf(app.key, app.next) + rest, true);
}

/** Load the page again or, if that has only just been tried, look again in a while. */
function reload() {
  clearTimeout(reloadTimer);
  if (Math.abs(Date.now() - load(RELOADED)) < RELOAD_AGAIN_MS) {
    reloadTimer = setTimeout(moveOn, RELOAD_AGAIN_MS);
    return;
  }
  save(RELOADED, Date.now());
  // Unlike a reload, this has a referrer, which tells the service worker to ask the server.
  location.replace(location.pathname + location.search);
}
