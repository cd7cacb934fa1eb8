// Wins by level, and the streak. The server keeps them, and this browser keeps a copy.
import { all, one } from "../lib/dom.js";
import { gettext } from "../lib/language.ts";
import { forget, load, save } from "../lib/storage.js";

/** @import {Outbox} from "./outbox.js" */
/** @import {DailyResult, PlayerRecord, Tally} from "./types.js" */

const STORAGE_KEY = "kings.corner.record";
const FORMAT = 2; // adds "daily"
const READABLE_FORMATS = [1, 2];
const DAY_MS = 86_400_000;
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
  if (!READABLE_FORMATS.includes(copy?.format)) return undefined;
  return KINDS.some(isLonger) || addsToStreak(copy.daily, record.daily) ? copy : undefined;
}

/**
 * Return whether the copy's streak ends later than the server's, or leads into it from an earlier day.
 * @param {DailyResult | null | undefined} copy
 * @param {DailyResult | null} kept
 */
function addsToStreak(copy, kept) {
  if (!copy || !kept) return Boolean(copy);
  const daysEarlier = (Date.parse(kept.day) - Date.parse(copy.day)) / DAY_MS;
  return daysEarlier < 0 || (daysEarlier <= kept.streak && daysEarlier + copy.streak > kept.streak);
}

/**
 * Send the browser's copy to the server, if it holds more.
 * @param {Outbox} outbox
 */
export function uploadRecordCopy(outbox) {
  const copy = longerCopy(outbox.record);
  if (!copy) return;
  const [hands, games, daily] = [copy.hands, copy.games, copy.daily].map((part) =>
    JSON.stringify(part ?? null),
  );
  outbox.addRecordChange({ action: "merge", hands, games, daily });
}

/**
 * Save the server's record in the browser, unless the copy there holds more.
 * @param {PlayerRecord} record
 */
export function saveRecordCopy(record) {
  const { hands, games, daily } = record;
  if (!longerCopy(record)) save(STORAGE_KEY, { format: FORMAT, hands, games, daily });
}

export function forgetRecordCopy() {
  forget(STORAGE_KEY);
}

/** @param {Tally} [tally] */
const tallyText = (tally) => (tally ? gettext("%(won)s of %(played)s", tally) : "–");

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
