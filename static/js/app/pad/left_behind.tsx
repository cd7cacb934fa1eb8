// A bonus or penalty that waited on this phone for its hand to end, while another phone scored that hand.

import type { Sheet } from "../../core/sheet.ts";
import { describeAdjustments } from "../../core/wording.ts";
import { blockDoubleTap } from "../../lib/double_tap.ts";
import { gettext, pgettext } from "../../lib/language.ts";
import {
  type Draft,
  forgetDraft,
  newDraft,
  storedDrafts,
  toCommand,
  unsavedAdjustments,
  updateFromSheet,
} from "../../pad/draft.ts";
import { storeCommand } from "../../sync/queue.ts";
import { refresh, send } from "../state.ts";

/** Offers to add the bonuses and penalties that a saved hand lacks. */
export function LeftBehind({ sheet }: { sheet: Sheet }) {
  const draft = storedDrafts(sheet.game.uid).find(
    (each) => !each.open && each.hand <= sheet.played && unsavedAdjustments(each, sheet).length,
  );
  if (!draft || !sheet.editable) return null;
  const changes = unsavedAdjustments(draft, sheet)
    .map(({ name, given }) => `${name} ${describeAdjustments([given])}`)
    .join(", ");
  const dismiss = () => {
    blockDoubleTap();
    forgetDraft(draft);
    refresh();
  };
  const add = () => {
    send(storeCommand(correctionFrom(draft, sheet)));
    dismiss();
  };
  return (
    <div class="notice warning next" role="status">
      <p>
        {gettext("Another phone saved hand %(hand)s without this: %(changes)s", {
          hand: draft.hand,
          changes,
        })}
      </p>
      <div class="row">
        <button type="button" class="button" onClick={add}>
          {pgettext("a bonus or penalty", "Add it")}
        </button>
        <button type="button" class="button quiet" onClick={dismiss}>
          {gettext("Discard it")}
        </button>
      </div>
    </div>
  );
}

/** Return the command that adds a draft's bonuses and penalties to its hand, and leaves the scores alone. */
function correctionFrom(draft: Draft, sheet: Sheet) {
  const correction = newDraft(sheet, draft.hand, null);
  updateFromSheet(correction, sheet);
  for (const cell of correction.cells) {
    const own = unsavedAdjustments(draft, sheet).filter(({ seat }) => seat === cell.seat);
    if (!own.length) continue;
    cell.shown_adjustments = sheet.adjustments(draft.hand, cell.seat);
    cell.adjustments = [...cell.shown_adjustments, ...own.map(({ given }) => given)];
  }
  return toCommand(correction, sheet, false);
}
