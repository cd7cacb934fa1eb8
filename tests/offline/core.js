// The pure core, for the parity tests.
import { board } from "../../static/js/core/board.js";
import { rematchTable } from "../../static/js/core/dealing.js";
import { deckDoubts } from "../../static/js/core/deck_checks.js";
import { exportOf } from "../../static/js/core/export.js";
import { project } from "../../static/js/core/projection.js";
import { race } from "../../static/js/core/race.js";
import { Sheet } from "../../static/js/core/sheet.js";
import { story } from "../../static/js/core/story.js";
import { template } from "../../static/js/lib/template.js";

export { nameKey, playersNamed } from "../../static/js/core/players.js";
export { spread } from "../../static/js/core/race.js";

export const boardAfter = (game, commands) => board(project(game, commands).sheet);
export const exported = (game) => exportOf([project(game, [])]);
export const raceOf = (game) => race(new Sheet(game));
export const storyOf = (game) => story(new Sheet(game), board(new Sheet(game)));
export const draw = (source, context) => template(source)(context);

export function rematchOf(game) {
  const { players, dealer } = rematchTable(new Sheet(game));
  return [players.map((seat) => seat.name), players[dealer].name];
}

export function doubtsAbout(source, game, hand, changed) {
  const sheet = new Sheet(game);
  const table = sheet.playing(hand).flatMap((seat) => {
    const held = { seat: seat.number, name: seat.name, points: sheet.points(hand, seat) };
    return held.points === null
      ? []
      : [{ ...held, cards: sheet.cards(hand, seat), changed: changed.includes(seat.number) }];
  });
  return deckDoubts(sheet, hand, table, sheet.playing(hand).length).map((doubt) =>
    template(source)({ doubt }),
  );
}
