// Hands and points games won in this browser, by level.
import { all, on, one } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { PERSON } from "./types.js";

/** @typedef {{won: number, played: number}} Tally */
/** @typedef {{counted: string, hands: Record<string, Tally>, games: Record<string, Tally>}} Tallies */

const STORED = "kings.corner.record";
const FORMAT = 1;

/** @returns {Tallies} */
function loadRecord() {
  const stored = load(STORED);
  return stored?.format === FORMAT ? stored : { counted: "", hands: {}, games: {} };
}

/**
 * A finished hand keeps its token until the next deal, so reloads and other tabs do not count it again.
 * @param {import("./types.js").Table} table
 */
export function countResult({ result, token, level, target }) {
  const record = loadRecord();
  if (!result || record.counted === token) return;
  record.hands[level] = added(record.hands[level], result.handWinners);
  if (target && result.gameWinners.length)
    record.games[level] = added(record.games[level], result.gameWinners);
  save(STORED, { ...record, format: FORMAT, counted: token });
}

/**
 * @param {Tally | undefined} tally
 * @param {number[]} winners
 */
function added(tally, winners) {
  return { won: (tally?.won ?? 0) + Number(winners.includes(PERSON)), played: (tally?.played ?? 0) + 1 };
}

/** @param {Tally} [tally] */
const tallyText = (tally) => (tally ? `${tally.won} of ${tally.played}` : "–");

/** @param {string} level */
export function handsWon(level) {
  const tally = loadRecord().hands[level];
  return tally ? tallyText(tally) : "";
}

export function drawRecord() {
  const { hands, games } = loadRecord();
  one("#no-record").hidden = Object.keys(hands).length > 0;
  one("#record").hidden = !one("#no-record").hidden;
  for (const row of all("#record [data-level]")) {
    const [handsCell, gamesCell] = all("td", row);
    handsCell.textContent = tallyText(hands[row.dataset.level ?? ""]);
    gamesCell.textContent = tallyText(games[row.dataset.level ?? ""]);
  }
}

export function enableReset() {
  on("click", "#reset", () => {
    if (!confirm("Forget every hand and game that you have played in this browser?")) return;
    save(STORED, { ...loadRecord(), format: FORMAT, hands: {}, games: {} });
    drawRecord();
    one("#no-record").focus();
  });
}
