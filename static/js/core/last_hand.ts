// What a player needs in the last hand.

import { gettext } from "../lib/language.ts";
import { joinNames } from "../lib/words.ts";
import { highestScore } from "./deck_checks.ts";
import type { Sheet } from "./sheet.ts";
import type { Seat } from "./types.ts";

/** Return what a player must do to win outright, or "" unless the last hand is being played. */
export function neededToWin(sheet: Sheet, seat: Seat) {
  const { hand } = sheet;
  if (!sheet.running || hand < sheet.hands.length || sheet.hasScores(hand) || seat.last_hand !== null)
    return "";
  const rivals = sheet.playing(hand).filter((rival) => rival !== seat);
  const most = highestScore(sheet, hand);
  const [times, out] = [sheet.multiplier(hand), sheet.rules.going_out ?? 0];
  // `level` is the card points that leave a rival level with this player, if this player goes out.
  const needs = rivals
    .map((rival) => ({ name: rival.label, level: (sheet.total(seat) - sheet.total(rival)) / times + out }))
    .sort((a, b) => b.level - a.level);
  const [{ name, level }] = needs;
  if (level > most) return gettext("%(name)s is too far ahead to catch", { name });
  if (level === most)
    return gettext("Go out and catch %(name)s with %(points)s to share the win", { name, points: most });
  // Whoever does not go out has at least a point. With a last turn, they may go out too.
  const ahead = needs.filter((each) => each.level >= (sheet.rules.last_turn ? out : 1));
  const catches = ahead.map(({ name, level }) =>
    gettext("%(name)s with %(points)s or more", { name, points: Math.max(1, Math.floor(level) + 1) }),
  );
  if (ahead.length) return gettext("Go out and catch %(rivals)s", { rivals: joinNames(catches) });
  // The most that this player can be left with, if the nearest rival goes out.
  const spare = Math.ceil(2 * out - level) - 1;
  if (spare >= most) return gettext("Too far ahead to be caught");
  return spare > 0
    ? gettext("Go out, or be left with %(points)s or less, to be sure of the win", { points: spare })
    : gettext("Go out to win");
}
