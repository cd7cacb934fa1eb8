// What a player needs in the last hand.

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
  const needs = rivals
    .map((rival) => ({ name: rival.label, points: sheet.total(seat) - sheet.total(rival) + 1 }))
    .sort((a, b) => b.points - a.points);
  const [{ name, points }] = needs;
  if (points > most + 1) return `${name} is too far ahead to catch`;
  if (points > most) return `Go out and catch ${name} with ${most} to share the win`;
  // Whoever does not go out has at least a point, unless they get a last turn.
  const ahead = needs.filter((each) => each.points > Number(!sheet.rules.last_turn));
  if (ahead.length)
    return `Go out and catch ${joinNames(ahead.map((each) => `${each.name} with ${each.points} or more`))}`;
  if (-points >= most) return "Too far ahead to be caught";
  return points < 0 ? `Go out, or be left with ${-points} or less, to be sure of the win` : "Go out to win";
}
