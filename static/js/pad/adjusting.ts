// Adding and removing the selected player's bonuses and penalties. Mirrors scorekeeper/rules/adjustments.py.

import type { Sheet } from "../core/sheet.ts";
import type { Adjustment } from "../core/types.ts";
import { describeAdjustments } from "../core/wording.ts";
import { gettext } from "../lib/language.ts";
import { adjustmentsOf } from "./draft.ts";
import type { Pad } from "./pad.ts";

export const MAX_REASON = 40;
const [MAX_ADJUSTMENT, MOST_ADJUSTMENTS] = [999, 10];
const MOST_RECENT = 4;

/** Return the selected player's bonuses and penalties. */
export function currentAdjustments(pad: Pad) {
  return adjustmentsOf(pad.cell, pad.host.sheet(), pad.draft.hand);
}

/** Give the selected player a bonus or penalty and go back to the scores, or say why not. */
export function addAdjustment(pad: Pad, adjustment: Adjustment) {
  const current = currentAdjustments(pad);
  if (current.length < MOST_ADJUSTMENTS) setAdjustments(pad, [...current, adjustment]);
  else
    refuse(
      pad,
      gettext("A player can have up to %(most)s bonuses and penalties in one hand.", {
        most: MOST_ADJUSTMENTS,
      }),
    );
}

/** Add the bonus or penalty that has been typed, or say what is wrong with it. */
export function addTyped(pad: Pad) {
  const { bonus, points = "", reason = "" } = pad.draft.adjusting ?? {};
  const size = /^\d+$/.test(points.trim()) ? Number(points) : 0;
  if (size < 1 || size > MAX_ADJUSTMENT)
    refuse(pad, gettext("Type the points as a whole number from 1 to %(most)s.", { most: MAX_ADJUSTMENT }));
  else addAdjustment(pad, { points: bonus ? -size : size, reason: reason.trim().replace(/\s+/g, " ") });
}

/** Remove one of the selected player's bonuses and penalties, and go back to the scores. */
export function removeAdjustment(pad: Pad, index: number) {
  setAdjustments(
    pad,
    currentAdjustments(pad).filter((_, at) => at !== index),
  );
}

/** Store typed points. A sign in front chooses between a bonus and a penalty. */
export function typePoints({ draft }: Pad, text: string) {
  const [, sign, points] = text.match(/^([-−–+]?)(.*)/) ?? [];
  if (draft.adjusting) Object.assign(draft.adjusting, { points }, sign && { bonus: sign !== "+" });
}

/** Return a few different bonuses and penalties: this hand's and this game's first, and then `earlier` ones. */
export function recentAdjustments({ draft }: Pad, sheet: Sheet, earlier: Adjustment[]) {
  const drafted = draft.cells.flatMap((cell) => cell.adjustments ?? []);
  const saved = sheet.hands.flatMap((hand) =>
    sheet.seats.flatMap((seat) => sheet.adjustments(hand, seat.number)),
  );
  const all = [...drafted, ...saved.reverse(), ...earlier];
  return [...new Map(all.map((each) => [describeAdjustments([each]), each])).values()].slice(0, MOST_RECENT);
}

function setAdjustments(pad: Pad, adjustments: Adjustment[]) {
  pad.cell.shown_adjustments ??= currentAdjustments(pad);
  pad.cell.adjustments = adjustments;
  delete pad.draft.adjusting;
}

function refuse(pad: Pad, text: string) {
  pad.fault = { text, seats: [] };
}
