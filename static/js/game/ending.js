// What the scoreboard adds once it has loaded: the race, and for a finished game its story and tonight's tally.
import raceSource from "templates/game/_race.html";
import storySource from "templates/game/_story.html";
import tallySource from "templates/game/_tonight.html";
import { board } from "../core/board.js";
import { localDay } from "../core/dealing.js";
import { race } from "../core/race.js";
import { story } from "../core/story.js";
import { one, saveFile } from "../lib/dom.js";
import { template } from "../lib/template.js";
import { storedGames } from "../sync/copies.js";
import { projectedGame, waitingGameUids } from "../sync/queue.js";
import { paintPicture } from "./picture.js";

const [renderRace, renderStory, renderTally] = [raceSource, storySource, tallySource].map(template);

/** @typedef {import("../core/sheet.js").Sheet} Sheet */

/**
 * Return the HTML of the race chart.
 * @param {Sheet} sheet
 */
export function drawRace(sheet) {
  return renderRace({ race: race(sheet) });
}

/**
 * Return the HTML of a finished game's one-line story.
 * @param {Sheet} sheet
 */
export function drawStory(sheet) {
  return renderStory(story(sheet, board(sheet)));
}

/**
 * Return the HTML of tonight's tally, or "" until the game is finished.
 * @param {Sheet} sheet
 */
export function drawTonight(sheet) {
  return sheet.finished ? renderTally(tonight(sheet)) : "";
}

/**
 * Return the number of games finished on this game's day, and each player's wins. Games that are still
 * waiting on this phone count too.
 * @param {Sheet} sheet
 */
function tonight(sheet) {
  const { key, day, uid } = sheet.game;
  const winners = new Map(sheet.game.tonight.map((game) => [game.uid, game.winners]));
  const unsure = sheet.game.id ? [] : storedGames(key).filter((game) => game.day === day);
  for (const game of unsure.reverse().flatMap((each) => each.tonight)) winners.set(game.uid, game.winners);
  for (const known of new Set([uid, ...unsure.map((game) => game.uid), ...waitingGameUids()])) {
    const other = projectedGame(key, known)?.sheet;
    if (other?.finished && !other.game.deleted && other.game.day === day)
      winners.set(known, board(other).leaders);
    else winners.delete(known);
  }
  const wins = [...winners.values()].flat();
  const players = sheet.seats.map((seat) => ({
    ...seat,
    wins: wins.filter((name) => name === seat.name).length,
  }));
  return {
    today: day === localDay(new Date()),
    games: winners.size,
    players: players.sort((a, b) => b.wins - a.wins),
  };
}

/**
 * Hand a picture of the result to the phone's share sheet, or save it.
 * @param {Sheet} sheet
 */
export async function sharePicture(sheet) {
  const lines = ["#headline", "#story"].map((selector) => one(selector).textContent?.trim() ?? "");
  // Made with no waiting, because a share sheet opens only during the tap.
  const encoded = paintPicture(sheet, board(sheet), lines).toDataURL("image/png").split(",")[1];
  const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  const file = new File([bytes], `kings-${sheet.game.day}.png`, { type: "image/png" });
  if (!navigator.canShare?.({ files: [file] })) return saveFile(file);
  await navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || saveFile(file));
}
