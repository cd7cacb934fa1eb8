// The pure core, for the parity tests.
import { board, leadChange } from "../../static/js/core/board.ts";
import { rematchTable } from "../../static/js/core/dealing.ts";
import { deckDoubts } from "../../static/js/core/deck_checks.ts";
import { exportedFile, exportedGame } from "../../static/js/core/export.ts";
import { neededToWin } from "../../static/js/core/last_hand.ts";
import { project } from "../../static/js/core/projection.ts";
import { race } from "../../static/js/core/race.ts";
import { Sheet } from "../../static/js/core/sheet.ts";
import { sheetLines } from "../../static/js/core/sheet_lines.ts";
import { story } from "../../static/js/core/story.ts";

export { nameKey } from "../../static/js/core/names.ts";
export { playersNamed } from "../../static/js/core/players.ts";
export { spread } from "../../static/js/core/race.ts";

export const exported = (game) => exportedFile([exportedGame(game.uid, new Sheet(game), [])]);
export const raceOf = (game) => race(new Sheet(game));
export const storyOf = (game) => story(new Sheet(game), board(new Sheet(game)));
export const leadOf = (game) => leadChange(new Sheet(game), board(new Sheet(game)).ranked[0]);

export function boardAfter(game, commands) {
  const { sheet } = project(game, commands);
  return { ...board(sheet), lines: sheetLines(sheet) };
}

export function needs(game) {
  const sheet = new Sheet(game);
  return sheet.seats.map((seat) => neededToWin(sheet, seat));
}

export function rematchOf(game) {
  const { players, dealer } = rematchTable(new Sheet(game));
  return [players.map((seat) => seat.name), players[dealer].name];
}

export function doubtsAbout(game, hand, changed) {
  const sheet = new Sheet(game);
  const table = sheet.playing(hand).flatMap((seat) => {
    const held = { seat: seat.number, name: seat.name, points: sheet.points(hand, seat) };
    return held.points === null
      ? []
      : [{ ...held, cards: sheet.cards(hand, seat), changed: changed.includes(seat.number) }];
  });
  return deckDoubts(sheet, hand, table, sheet.playing(hand).length).map(({ text }) => text);
}
