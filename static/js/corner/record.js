// Hands and points games won, by level. The server keeps them, and this browser keeps a copy.
import { all, one } from "../lib/dom.js";
import { forget, load, save } from "../lib/storage.js";

/** @import {Outbox} from "./outbox.js" */
/** @import {PlayerRecord, Saved, Tally} from "./types.js" */

const STORAGE_KEY = "kings.corner.record";
const FORMAT = 1;
const KINDS = /** @type {const} */ (["hands", "games"]);

/**
 * Return the browser's copy of the record, if it holds something that the server lacks.
 * @param {PlayerRecord} record
 * @returns {PlayerRecord | undefined}
 */
function longerCopy(record) {
  const copy = load(STORAGE_KEY);
  /** @param {"hands" | "games"} kind */
  const isLonger = (kind) =>
    Object.entries(copy[kind] ?? {}).some(
      ([level, tally]) => tally?.played > (record[kind][level]?.played ?? 0),
    );
  return copy?.format === FORMAT && KINDS.some(isLonger) ? copy : undefined;
}

/**
 * Send the browser's copy to the server, if it holds more.
 * @param {Outbox} outbox
 */
export function uploadRecordCopy(outbox) {
  const copy = longerCopy(outbox.record);
  const tallies = KINDS.map((kind) => [kind, JSON.stringify(copy?.[kind] ?? {})]);
  if (copy) outbox.sendRecordChange({ action: "merge", ...Object.fromEntries(tallies) });
}

/**
 * Save the server's record in the browser, unless the copy there holds more.
 * `counted` stops a page left open from the first release from counting the same hand again.
 * @param {Saved} saved
 */
export function saveRecordCopy({ table, record }) {
  const { hands, games } = record;
  if (!longerCopy(record)) save(STORAGE_KEY, { format: FORMAT, counted: table?.token ?? "", hands, games });
}

export function forgetRecordCopy() {
  forget(STORAGE_KEY);
}

/** @param {Tally} [tally] */
export const tallyText = (tally) => (tally ? `${tally.won} of ${tally.played}` : "–");

/**
 * Fill in the menu's table of wins by level.
 * @param {PlayerRecord} record
 */
export function drawRecord({ hands, games }) {
  one("#no-record").hidden = Object.keys(hands).length > 0;
  one("#record").hidden = !one("#no-record").hidden;
  for (const row of all("#record [data-level]")) {
    const [handsCell, gamesCell] = all("td", row);
    handsCell.textContent = tallyText(hands[row.dataset.level ?? ""]);
    gamesCell.textContent = tallyText(games[row.dataset.level ?? ""]);
  }
}
