// Undo and Redo, for saved changes and for commands that are still waiting.

import { localDay } from "../../core/dealing.ts";
import { isUndoable } from "../../core/projection.ts";
import type { Sheet } from "../../core/sheet.ts";
import type { UndoableCommand } from "../../core/types.ts";
import { describeCommand, describeHand, describeScore, describeUndo } from "../../core/wording.ts";
import { blockDoubleTap } from "../../lib/double_tap.ts";
import { gettext } from "../../lib/language.ts";
import { connection } from "../../lib/request.js";
import { dayInWords } from "../../lib/words.ts";
import { fromCommand, isCorrection, storeDraft } from "../../pad/draft.ts";
import { onlySeat } from "../../sync/own_seat.ts";
import { queueStep, takeBack, waitingCommands } from "../../sync/queue.ts";
import { scoring } from "../pad/scoring.ts";
import { Icon } from "../parts.tsx";
import { NEEDS_THE_SERVER } from "../router.ts";
import { app, refresh, say, send, sender } from "../state.ts";

export function UndoButton({ sheet }: { sheet: Sheet }) {
  const { done, undone, uid } = sheet.game;
  const waiting = waitingCommands(uid).filter(isUndoable).pop();
  const text = waiting ? describeCommand(waiting) : done[done.length - 1]?.text;
  const undo = () => (waiting ? undoWaiting(sheet, waiting) : step(sheet, "undo"));
  return (
    <button
      type="button"
      class="button"
      id="undo"
      title={text && gettext("Undo %(change)s", { change: text })}
      disabled={!text}
      onClick={undo}
    >
      {!undone.length && <Icon name="undo" />}
      {gettext("Undo")}
    </button>
  );
}

export function RedoButton({ sheet }: { sheet: Sheet }) {
  const [{ text }] = sheet.game.undone.slice(-1);
  return (
    <button
      type="button"
      class="button"
      title={gettext("Redo %(change)s", { change: text })}
      onClick={() => step(sheet, "redo")}
    >
      {gettext("Redo")}
    </button>
  );
}

/** Return the line that warns of an earlier day's game, or "" if it is being played now. */
function ageWarning({ game }: Sheet) {
  const isOld = game.day < localDay(new Date()) && !scoring.savedHere.size;
  return isOld ? `${gettext("This game was played on %(date)s.", { date: dayInWords(game.day) })}\n` : "";
}

/** Take back a command that the server has not acknowledged. A new hand's scores go back on the pad. */
function undoWaiting(sheet: Sheet, command: UndoableCommand) {
  blockDoubleTap();
  let text = describeCommand(command);
  if (ageWarning(sheet) && !confirm(ageWarning(sheet) + gettext("Undo %(change)s?", { change: text })))
    return;
  takeBack(command);
  refresh();
  const draft = command.kind === "hand" && app.projection && fromCommand(command, app.projection.sheet);
  if (draft && command.kind === "hand" && isCorrection(draft)) {
    const changed = command.entries.filter(
      ({ points, shown, adjustments }) => points !== shown || adjustments,
    );
    const changes = changed.map(
      (each) =>
        `${each.name} ${describeScore(each.points, each.adjustments)} → ${describeScore(each.shown, each.shown_adjustments)}`,
    );
    text = describeHand(command.hand, changes);
  } else if (draft) storeDraft(draft);
  sender.send();
  say(gettext("Undone. %(change)s", { change: text }), "undo");
}

/** Undo or redo the latest saved change. */
function step(sheet: Sheet, kind: "undo" | "redo") {
  blockDoubleTap();
  const { game } = sheet;
  const [change] = (kind === "undo" ? game.done : game.undone).slice(-1);
  // Only the server can take a step with no patch, so until it answers the same one is still on offer.
  const isQueued = waitingCommands(game.uid).some((each) => each.kind === kind && each.change === change.id);
  if (!change.patch && isQueued) return;
  if (!change.patch && connection.offline) return say(NEEDS_THE_SERVER, "warning");
  // Where everyone enters their own score, the latest change is as likely to be a neighbour's.
  const unsure = onlySeat(sheet) || (kind === "undo" && ageWarning(sheet));
  const question =
    kind === "undo"
      ? gettext("Undo %(change)s?", { change: change.text })
      : gettext("Redo %(change)s?", { change: change.text });
  if (unsure && !confirm(ageWarning(sheet) + question)) return;
  send(queueStep(game, kind));
  refresh();
  say(
    kind === "undo"
      ? gettext("Undone. %(change)s", { change: describeUndo(sheet, change) })
      : gettext("Redone. %(change)s", { change: change.text }),
    "undo",
  );
}
