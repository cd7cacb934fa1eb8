// The screen after a hand: who won and why, the cards left, penalties and totals.
import { make, one } from "../lib/dom.js";
import { cardChip, sorted } from "./cards.js";
import { drawLog } from "./log.js";
import { handsWon } from "./record.js";
import { fill, showScreen } from "./screens.js";
import { PERSON } from "./types.js";
import { capital } from "./words.js";

/** @import {Result, Table} from "./types.js" */

/**
 * @param {Table} table
 * @param {Result} result
 */
export function showResult(table, result) {
  const winners = result.gameWinners.length ? result.gameWinners : result.handWinners;
  const record = handsWon(table.level);
  one("#result").classList.toggle("won", winners.includes(PERSON));
  one("#headline").textContent = result.headline;
  one("#why").textContent = result.why;
  one("#total-heading").hidden = !table.target;
  fill(
    one("#scores"),
    ...table.names.map((_, seat) => scoreRow(table, result, seat, winners.includes(seat))),
  );
  one("#so-far").textContent = record && `Hands won against ${capital(table.level)}: ${record}`;
  one("#up-next").textContent = result.gameWinners.length
    ? "Another game?"
    : `Hand ${table.handNumber + 1} is next.`;
  drawLog(table.names, table);
  showScreen("result");
}

/**
 * @param {Table} table
 * @param {Result} result
 * @param {number} seat
 * @param {boolean} won
 */
function scoreRow({ names, target }, { left, penalties, totals }, seat, won) {
  const cards = left[seat].length ? sorted(left[seat]).map(cardChip) : ["Went out"];
  return make(
    "tr",
    { class: won ? "winner" : "" },
    make("th", { scope: "row" }, names[seat], make("span", { class: "left" }, ...cards)),
    make("td", {}, String(penalties[seat])),
    target ? make("td", {}, String(totals[seat])) : "",
  );
}
