// Moving between the app's screens, which never leaves the document, and out to the server's pages.

import { parsePath, screenAt } from "../lib/addresses.ts";
import { blockDoubleTap } from "../lib/double_tap.ts";
import { replaceAddress } from "../lib/history.ts";
import { gettext } from "../lib/language.ts";
import { connection } from "../lib/request.js";
import { storedGames } from "../sync/copies.ts";
import { fetchGame } from "../sync/fetching.ts";
import { isKept } from "../sync/kept_pages.ts";
import { waitingCommands } from "../sync/queue.ts";
import { noteOpener } from "./opener.ts";
import { app, gamePath, type Message, reactions, refresh, say, sender } from "./state.ts";

export const NEEDS_THE_SERVER = gettext(
  "That needs the server, which can’t be reached just now. You can go on scoring.",
);

/** The address on show, and whether the present history entry is the pad's. */
let [address, onPadEntry] = ["", false];
let closePad = () => false;

export function startRouter(messages: Message[]) {
  noteOpener(document.referrer);
  reactions.push(showGameNumber);
  show(messages);
  document.addEventListener("click", followLink);
  addEventListener("popstate", wentBack);
}

/** Show another of the app's screens, in a new history entry or in place of this one. */
export function go(to: string, replace = false) {
  blockDoubleTap();
  if (replace) replaceAddress(to);
  else history.pushState(null, "", to);
  show();
  scrollTo(0, 0);
  document.querySelector<HTMLElement>("[autofocus], #headline, h1[tabindex]")?.focus({ preventScroll: true });
}

/** Show the screen that the address names. */
function show(messages: Message[] = []) {
  const { key, game } = parsePath(location.pathname);
  const uid = (game && storedGames(key).find(({ id }) => String(id) === game)?.uid) || game;
  if (app.screen && uid !== app.game) noteOpener("");
  const gone = uid === app.game ? app.gone : "";
  // The counter is the only screen that opens without a link.
  Object.assign(app, { screen: screenAt(location.pathname) ?? "counter", key, game: uid, gone, messages });
  onPadEntry = !!history.state?.pad;
  refresh();
}

/** Put the game's number in the address once it has one. */
function showGameNumber() {
  const { game, rest } = parsePath(location.pathname);
  if (game && location.pathname !== gamePath(rest)) replaceAddress(gamePath(rest) + location.search);
  address = location.href;
}

/** Give the open pad a history entry, so that the phone's Back calls `close`, which says if it was open. */
export function addPadEntry(close: () => boolean) {
  closePad = close;
  if (onPadEntry) return;
  history.replaceState({ underPad: true }, "");
  history.pushState({ pad: true }, "");
  onPadEntry = true;
}

/** Back closes the pad. Once it is closed, one press goes on past its entry. */
function wentBack() {
  if (!(onPadEntry && history.state?.underPad)) return show();
  onPadEntry = false;
  replaceAddress(address);
  if (!closePad()) history.back();
}

/** Handle a tap on any link to Kings. */
function followLink(event: MouseEvent) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.origin !== location.origin) return;
  const isInApp = screenAt(link.pathname) && parsePath(link.pathname).key === app.key;
  if (!isInApp && !connection.offline && !waitingCommands().length && !wouldStrand()) return;
  event.preventDefault();
  if (isInApp) go(link.href, "replace" in link.dataset);
  else leave(link);
}

/** Return whether a link that failed would leave a scorer with no way back into the game. */
function wouldStrand() {
  return (
    !navigator.serviceWorker?.controller && !!app.projection?.sheet.editable && app.projection.sheet.running
  );
}

/**
 * Open one of the server's pages once it has the scores. If it is away, open the phone's kept page or what
 * the link offers `data-instead`, or else stay: on plain HTTP a page that is left cannot be opened again.
 */
async function leave(link: HTMLAnchorElement) {
  if (!connection.offline) await sender.send();
  // Wi-Fi can die without a word, and the stream's silence takes most of a minute to notice.
  if (!connection.offline && wouldStrand())
    await fetchGame(app.key, app.game, app.projection?.sheet.game.revision);
  refresh();
  const { kept = link.href, instead } = link.dataset;
  if (!connection.offline) return location.assign(link.href);
  if (await isKept(kept)) return location.assign(kept);
  if (instead) go(instead);
  say(NEEDS_THE_SERVER, "warning");
}
