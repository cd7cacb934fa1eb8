// The end of a hand, on the felt: who won and why, the cards left, the score, and any chance that was missed.

import { make, one } from "../lib/dom.js";
import { gettext, pgettext } from "../lib/language.ts";
import { load, save } from "../lib/storage.js";
import { isOnEntry } from "./back.js";
import { cardFace, cardName, sortCards } from "./cards.js";
import { streakText } from "./daily.js";
import { isMotionAllowed } from "./motion.js";
import { setChildren, showEnding } from "./screens.js";
import { playerChip } from "./seats.js";
import { playEndingSound } from "./sound.js";
import { PERSON } from "./types.js";

/** @import {PlayerRecord, Result, Table} from "./types.js" */

const SEEN_KEY = "kings.corner.seen";
const CONFETTI = 36;

/**
 * Return whether this is a finished game that has been seen. A reload keeps it up; a new visit does not.
 * @param {Table} table
 */
export function isOldResult({ result, token }) {
  return Boolean(result?.gameWinners.length) && load(SEEN_KEY) === token && !isOnEntry("table");
}

/**
 * Show the end of a hand. The sound and the confetti come only the first time.
 * @param {Table} table
 * @param {Result} result
 * @param {PlayerRecord} record
 */
export function showResult(table, result, { hands, daily }) {
  const { names, level, levelName, practice, token } = table;
  const winners = result.gameWinners.length && !practice ? result.gameWinners : result.handWinners;
  const won = winners.includes(PERSON);
  const todays = !practice && daily?.day === table.day && daily;
  one("#result").classList.toggle("won", won);
  setChildren(one("#winners"), ...winners.map((seat) => playerChip(names, seat)));
  one("#headline").textContent = result.headline;
  one("#why").textContent = result.why;
  one("#total-heading").hidden = !table.target;
  setChildren(
    one("#scores"),
    ...names.map((_, seat) => scoreRow(table, result, seat, winners.includes(seat))),
  );
  one("#missed").hidden = !result.missed && (won || result.handWinners.includes(PERSON));
  one("#missed").textContent = result.missed
    ? gettext("You could have gone out on turn %(turn)s.", { turn: result.missed.turn })
    : gettext("You had no turn on which you could go out.");
  one("#show-missed").hidden = !result.missed;
  one("#result [data-share]").hidden = !todays;
  const tally = hands[level]
    ? gettext("Hands won against %(level)s: %(won)s of %(played)s", { level: levelName, ...hands[level] })
    : "";
  one("#so-far").textContent = todays ? streakText(todays) : tally;
  one("#up-next").textContent = result.gameWinners.length
    ? gettext("Another game?")
    : gettext("Hand %(hand)s is next.", { hand: table.handNumber + 1 });
  showEnding(true);
  setChildren(one("#confetti"));
  if (load(SEEN_KEY) !== token) {
    playEndingSound(won);
    if (won && isMotionAllowed()) throwConfetti();
  }
  save(SEEN_KEY, token);
}

/**
 * Return a player's row of the result: name, cards left, points and any total.
 * @param {Table} table
 * @param {Result} result
 * @param {number} seat
 * @param {boolean} won
 */
function scoreRow({ names, target }, { left, penalties, totals }, seat, won) {
  const cards = sortCards(left[seat]).map((card, index) => {
    const face = cardFace(card, cardName(card));
    face.style.animationDelay = `${300 + index * 50}ms`;
    return face;
  });
  const player = make("span", { class: "player" }, playerChip(names, seat), names[seat]);
  const held = cards.length
    ? make("span", { class: "left" }, ...cards)
    : make("span", { class: "went-out" }, pgettext("has no cards left", "Went out"));
  return make(
    "tr",
    { class: won ? "winner" : "" },
    make("th", { scope: "row" }, make("div", {}, player, held)),
    make("td", {}, String(penalties[seat])),
    target ? make("td", {}, String(totals[seat])) : "",
  );
}

/** Throw cards and gold up from the bottom of the screen. */
function throwConfetti() {
  for (let piece = 0; piece < CONFETTI; piece++) {
    const scrap = piece % 3 ? make("i", {}) : cardFace(`${"KQJ"[(piece / 3) % 3]}${"SHCD"[piece % 4]}`);
    const [across, up, spin] = [Math.random() * 130 - 65, 55 + Math.random() * 45, Math.random() * 900 - 450];
    /** @type {(share: number, height: number) => string} */
    const at = (share, height) => `translate(${across * share}vw,${-height}vh) rotate(${spin * share}deg)`;
    const arc = [
      { transform: at(0, 0), easing: "ease-out" },
      { transform: at(0.5, up), easing: "ease-in" },
      { transform: at(1, 0) },
    ];
    one("#confetti").append(scrap);
    scrap.animate(arc, { duration: 2200, delay: piece * 30 }).onfinish = () => scrap.remove();
  }
}
