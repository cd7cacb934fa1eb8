// The pad's step for a bonus or a penalty. pad/adjusting.ts says what its keys do.

import type { Sheet } from "../../core/sheet.ts";
import { describeAdjustments } from "../../core/wording.ts";
import { blockDoubleTap } from "../../lib/double_tap.ts";
import { gettext } from "../../lib/language.ts";
import {
  addAdjustment,
  addTyped,
  currentAdjustments,
  MAX_REASON,
  recentAdjustments,
  removeAdjustment,
  typePoints,
} from "../../pad/adjusting.ts";
import type { Pad } from "../../pad/pad.ts";
import { storedGames } from "../../sync/copies.ts";
import { projectedGame, waitingGameUids } from "../../sync/queue.ts";
import { Icon } from "../parts.tsx";
import { app } from "../state.ts";
import { focusPad } from "./keyboard.ts";
import { Key } from "./pad.tsx";

export function Adjusting({ pad, sheet }: { pad: Pad; sheet: Sheet }) {
  const typed = pad.draft.adjusting;
  if (!typed) return null;
  const recent = recentAdjustments(pad, sheet, groupAdjustments());
  const submit = (event: Event) => {
    event.preventDefault();
    pad.act(() => addTyped(pad));
    if (pad.fault) return document.getElementById("adjust-points")?.focus();
    blockDoubleTap();
    focusPad(pad);
  };
  return (
    <form class="adjusting" aria-labelledby="pad-asked" onSubmit={submit}>
      <div class="adjusting-body">
        <div class="adjusting-head">
          <h3 id="pad-asked" tabIndex={-1}>
            {gettext("Bonus or penalty for %(name)s", {
              name: sheet.seat(pad.cell.seat)?.label ?? pad.cell.name,
            })}
          </h3>
          {pad.draft.cells.length > 1 && (
            <Key aria-label={gettext("Next player")} does={() => pad.move(1)}>
              <Icon name="back" />
            </Key>
          )}
        </div>
        {currentAdjustments(pad).map((each, at) => (
          <p class="given">
            <b>{describeAdjustments([each])}</b>
            <Key
              class="button quiet"
              aria-label={gettext("Remove %(points)s", { points: describeAdjustments([each]) })}
              does={() => removeAdjustment(pad, at)}
            >
              {gettext("Remove")}
            </Key>
          </p>
        ))}
        {recent.length > 0 && (
          <div class="row recent">
            {recent.map((each) => (
              <Key does={() => addAdjustment(pad, each)}>{describeAdjustments([each])}</Key>
            ))}
          </div>
        )}
        <div class="switch">
          <Key aria-pressed={typed.bonus} does={() => Object.assign(typed, { bonus: true })}>
            {gettext("Bonus")} <small>{gettext("takes points off")}</small>
          </Key>
          <Key aria-pressed={!typed.bonus} does={() => Object.assign(typed, { bonus: false })}>
            {gettext("Penalty")} <small>{gettext("adds points")}</small>
          </Key>
        </div>
        <div class="adjusting-fields">
          <div class="field">
            <label for="adjust-points">{gettext("Points")}</label>
            <div data-sign={typed.bonus ? "−" : "+"}>
              <input
                id="adjust-points"
                inputMode="numeric"
                autocomplete="off"
                value={typed.points}
                aria-invalid={!!pad.fault}
                onInput={({ currentTarget }) => pad.act(() => typePoints(pad, currentTarget.value))}
              />
            </div>
          </div>
          <div class="field">
            <label for="adjust-reason">{gettext("Reason (optional)")}</label>
            <input
              id="adjust-reason"
              autocomplete="off"
              maxLength={MAX_REASON}
              value={typed.reason}
              onInput={({ currentTarget }) =>
                pad.act(() => Object.assign(typed, { reason: currentTarget.value }))
              }
            />
          </div>
        </div>
        {pad.fault && (
          <p class="invalid" role="alert">
            {pad.fault.text}
          </p>
        )}
        {!!sheet.rules.going_out && (
          <p class="hint">
            {gettext("Going out already scores %(points)s, so it needs no bonus.", {
              points: sheet.rules.going_out,
            })}
          </p>
        )}
      </div>
      <div class="pad-foot">
        <Key does={() => delete pad.draft.adjusting}>{gettext("Cancel")}</Key>
        <button type="submit" class="button primary">
          {typed.bonus ? gettext("Add bonus") : gettext("Add penalty")}
        </button>
      </div>
    </form>
  );
}

/** Return the group's recent bonuses and penalties, with those that this phone has yet to send. */
function groupAdjustments() {
  const unsent = waitingGameUids().flatMap((uid) => projectedGame(app.key, uid)?.sheet.game ?? []);
  const within = (games: typeof unsent) =>
    games.flatMap((game) => Object.values(game.scores).flatMap((score) => score[2] ?? []));
  return [...within(unsent.reverse()), ...(app.group?.adjustments ?? within(storedGames(app.key)))];
}
