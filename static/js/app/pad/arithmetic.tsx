// The pad's sum for a score that counts more or less than its cards.

import { netPoints, type Sheet } from "../../core/sheet.ts";
import { gettext } from "../../lib/language.ts";
import { adjustmentsOf, pointsOf } from "../../pad/draft.ts";
import type { Pad } from "../../pad/pad.ts";
import { shownValue } from "./pad.tsx";

const term = (points: number) => `${points < 0 ? "−" : "+"} ${Math.abs(points)}`;

/** The selected player's hand, such as "37 × 2 + 25 = 99", under their total `before` and after it. */
export function Arithmetic({ pad, sheet, before }: { pad: Pad; sheet: Sheet; before: number }) {
  const [{ cell }, { hand }] = [pad, pad.draft];
  const [points, times] = [pointsOf(cell, sheet, hand), sheet.multiplier(hand)];
  const adjustments = adjustmentsOf(cell, sheet, hand);
  const worth = sheet.worth(hand, points, adjustments);
  const isKnown = points <= sheet.rules.max_points;
  const value = points === 0 ? (sheet.rules.going_out ?? 0) : shownValue(cell, { pad, sheet });
  const steps = [times > 1 && `× ${times}`, adjustments.length && term(netPoints(adjustments))].filter(
    Boolean,
  );
  return (
    <>
      <small id="pad-parts" key={worth}>
        {isKnown &&
          gettext("New total: %(before)s %(change)s = %(total)s", {
            before,
            change: term(worth),
            total: before + worth,
          })}
      </small>
      <span id="pad-sum" class="worked" key={`${cell.seat} ${value}`}>
        <span class="unseen">{cell.name}: </span>
        <u>{value}</u>{" "}
        <span>
          {steps.join(" ") || gettext("for going out")}
          {isKnown && steps.length > 0 && [" = ", <b>{worth}</b>]}
        </span>
      </span>
    </>
  );
}
