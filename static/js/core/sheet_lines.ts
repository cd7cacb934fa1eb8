// The lines of the score sheet. Mirrors scorekeeper/views/game/board.py.

import { plays, type Sheet } from "./sheet.ts";

/** Return the score sheet, with a line for each hand and a cell for each of these seats. */
export function sheetLines(sheet: Sheet, seats = sheet.seats) {
  return sheet.hands.slice(0, sheet.last).map((hand) => {
    const dealer = hand <= sheet.hand && sheet.dealer(hand);
    const cells = seats.map((seat) => {
      const [counted, total] = [sheet.counted(hand, seat), sheet.total(seat, hand)];
      const caught_up = total - sheet.total(seat, hand - 1) - (counted ?? 0);
      const { number, name } = seat;
      return {
        seat: number,
        name,
        plays: plays(seat, hand),
        points: sheet.points(hand, seat),
        adjustments: sheet.adjustments(hand, number),
        counted,
        total,
        dealt: dealer === seat,
        caught_up,
      };
    });
    return { hand, wild: sheet.rules.hands[hand - 1].wild, multiplier: sheet.multiplier(hand), cells };
  });
}
