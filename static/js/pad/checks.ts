// Checks a hand before it is sent, so that slips are caught with no connection too. The server checks
// everything again.
import { type Doubt, deckDoubts, doubtAbout, type HeldScore, namesOf } from "../core/deck_checks.ts";
import type { Sheet } from "../core/sheet.ts";
import { gettext, ngettext } from "../lib/language.ts";
import { type Cell, type Draft, isBlank, pointsOf } from "./draft.ts";

const STUCK = { text: gettext("Nobody went out, so this would be a stuck hand."), seats: [] };

/** Return the problem with one player's entry if it is not a valid score, or else null. */
export function checkCell(cell: Cell, draft: Draft, sheet: Sheet): Doubt | null {
  const limit = sheet.rules.max_points;
  if (isBlank(cell) || pointsOf(cell, sheet, draft.hand) <= limit) return null;
  const absent = cell.cards.find((rank) => !sheet.value(draft.hand, rank));
  const { name, text } = cell;
  if (absent)
    return doubtAbout([cell], gettext("%(name)s: this game’s deck has no %(rank)s.", { name, rank: absent }));
  return doubtAbout(
    [cell],
    gettext("%(name)s: %(text)s is not a score. Use a whole number up to %(most)s.", {
      name,
      text: text || pointsOf(cell, sheet, draft.hand),
      most: limit,
    }),
  );
}

/** Return the first reason why the hand cannot be saved, or null. */
export function findError(draft: Draft, sheet: Sheet): Doubt | null {
  const bad = draft.cells.map((cell) => checkCell(cell, draft, sheet)).find(Boolean);
  if (bad) return bad;
  const missing = draft.cells.filter(isBlank);
  if (missing.length)
    return doubtAbout(
      missing,
      ngettext("%(names)s still needs a score.", "%(names)s still need a score.", missing.length, {
        names: namesOf(missing),
      }),
    );
  const out = handScores(draft, sheet).filter((held) => held.points === 0);
  if (out.length < 2 || sheet.rules.last_turn) return null;
  const names = namesOf(out);
  return doubtAbout(
    out,
    out.length > 2
      ? gettext("%(names)s cannot all go out.", { names })
      : gettext("%(names)s cannot both go out.", { names }),
  );
}

/** Return what looks unlikely about the hand, for the players to confirm before it is saved. */
export function findDoubts(draft: Draft, sheet: Sheet): Doubt[] {
  const held = handScores(draft, sheet);
  if (!held.some((each) => each.changed)) return [];
  const players = sheet.playing(draft.hand).filter(({ number }) => !draft.without.includes(number)).length;
  const stuck = held.length >= players && held.every((each) => each.points) && !draft.stuck;
  return [...deckDoubts(sheet, draft.hand, held, players), ...(stuck ? [STUCK] : [])];
}

/** Return whether a new hand has exactly the scores of the hand before. */
export function repeatsLastHand(draft: Draft, sheet: Sheet) {
  const same = (cell: Cell) =>
    cell.shown === null &&
    sheet.game.scores[`${draft.hand - 1}:${cell.seat}`]?.[0] === pointsOf(cell, sheet, draft.hand);
  return draft.only === null && draft.cells.every(same);
}

/** Return every score that the hand would have once the draft is saved, other phones' included. */
function handScores({ hand, cells }: Draft, sheet: Sheet): HeldScore[] {
  return sheet.seats.flatMap((seat) => {
    const cell = cells.find((each) => each.seat === seat.number);
    const points = cell ? pointsOf(cell, sheet, hand) : sheet.points(hand, seat);
    const changed = !!cell?.touched && (points !== cell.shown || cell.cards.length > 0);
    const cards = cell?.cards ?? sheet.cards(hand, seat);
    return points === null ? [] : [{ seat: seat.number, name: seat.name, points, cards, changed }];
  });
}
