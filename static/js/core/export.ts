// A game in the JSON export's format (docs/files.md).

import { inEnglish } from "../lib/language.ts";
import type { Sheet } from "./sheet.ts";
import type { HandCommand, Seat } from "./types.ts";
import { describeCommand } from "./wording.ts";

type ExportedGame = ReturnType<typeof exportedGame>;

/** Return a file of these games. Its format is 1 unless one of them holds something that format 1 lacks. */
export function exportedFile(games: ExportedGame[]) {
  return { format: games.some(needsFormat2) ? 2 : 1, games };
}

/** Mirrors `_needs_format_2` in scorekeeper/exporting/json_file.py. */
function needsFormat2(game: ExportedGame) {
  if (!("rules" in game)) return false;
  const starts = Object.values(game.seats).flatMap((seat) => [
    seat.starting_points,
    ...seat.breaks.map((away) => away.back_on ?? 0),
  ]);
  const isAdjusted = game.hands.some((hand) => hand.adjustments);
  return (
    game.rules.version > 2 ||
    game.finished_early ||
    game.tie_break ||
    isAdjusted ||
    starts.some((points) => points < 0)
  );
}

/** Return a game with its waiting hands. Any that are not on its sheet, if it has one, go in its note. */
export function exportedGame(uid: string, sheet: Sheet | undefined, waiting: HandCommand[]) {
  const isOnSheet = ({ hand, entries }: HandCommand) =>
    entries.every(({ seat }) => sheet?.game.scores[`${hand}:${seat}`]);
  // An import refuses a hand that follows an unfinished one, so these go along as text.
  const lines = waiting
    .filter((hand) => !isOnSheet(hand))
    .map((hand) => inEnglish(() => describeCommand(hand)));
  const note = [sheet?.game.note, ...lines].filter(Boolean).join("\n");
  if (sheet?.seats.length) return { id: uid, note, ...sheetInExport(sheet) };
  const players = [...new Set(waiting.flatMap(({ entries }) => entries.map(({ name }) => name)))];
  return { id: uid, note, players, hands: [] };
}

function sheetInExport(sheet: Sheet) {
  const { day, title, stored_title = title, stopped, finished_early, rules } = sheet.game;
  const byName = <T>(value: (seat: Seat) => T) =>
    Object.fromEntries(sheet.seats.map((seat) => [seat.name, value(seat)]));
  // An import also refuses cards that these rules would count differently.
  const cards = (hand: number, seat: Seat) => {
    const held = sheet.cards(hand, seat);
    return held.length && sheet.count(hand, held) === sheet.points(hand, seat) ? held.join(" ") : undefined;
  };
  const adjustments = (hand: number, seat: Seat) => {
    const given = sheet.adjustments(hand, seat.number);
    return given.length ? given : undefined;
  };
  return {
    date: day,
    title: stored_title,
    stopped,
    finished_early: finished_early || undefined,
    tie_break: sheet.tieWinner?.name,
    players: sheet.seats.map((seat) => seat.name),
    totals: byName((seat) => sheet.total(seat)),
    rules: rules.stored,
    preset: rules.preset,
    rules_name: rules.saved_as,
    seats: byName((seat) => ({
      first_hand: seat.first_hand,
      last_hand: seat.last_hand,
      starting_points: sheet.total(seat, 0),
      starts_level: seat.starting_points === null,
      breaks: seat.breaks,
    })),
    hands: sheet.hands
      .filter((hand) => sheet.hasScores(hand))
      .map((hand) => ({
        number: hand,
        dealer: sheet.dealer(hand).name,
        scores: byName((seat) => sheet.points(hand, seat) ?? undefined),
        cards: byName((seat) => cards(hand, seat)),
        adjustments: sheet.seats.some((seat) => adjustments(hand, seat))
          ? byName((seat) => adjustments(hand, seat))
          : undefined,
      })),
    next_dealers: sheet.hasScores(sheet.hand) ? {} : { [sheet.hand]: sheet.dealer(sheet.hand).name },
  };
}
