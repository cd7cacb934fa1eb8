// Finishing a game early, pausing it, and breaking a tie.

import type { Sheet } from "../../core/sheet.ts";
import type { Seat, UndoableCommand } from "../../core/types.ts";
import { blockDoubleTap } from "../../lib/double_tap.ts";
import { gettext } from "../../lib/language.ts";
import { halfEnteredScores } from "../../pad/draft.ts";
import { newCommandFields, storeCommand } from "../../sync/queue.ts";
import { Chip } from "../parts.tsx";
import { go } from "../router.ts";
import { gamePath, refresh, send } from "../state.ts";

/** The game menu's entry for ending a game, pausing it or going on with it. */
export function FinishOrPause({ sheet }: { sheet: Sheet }) {
  const { game, played } = sheet;
  const choose = (command: UndoableCommand) => {
    send(storeCommand(command));
    go(gamePath());
  };
  if (sheet.finished)
    return (
      game.finished_early && (
        <li>
          <button type="button" onClick={() => choose({ ...newCommandFields(game), kind: "play on" })}>
            <span>
              {gettext("Resume game")}{" "}
              <small>{gettext("It was finished after hand %(hand)s", { hand: played })}</small>
            </span>
          </button>
        </li>
      )
    );
  const isHalfway = sheet.hasScores(sheet.hand) || halfEnteredScores(sheet).length > 0;
  return (
    <li class="finishing">
      <b>{gettext("Finish or pause")}</b>
      <small>
        {played
          ? gettext("Finishing names a winner after hand %(hand)s.", { hand: played })
          : gettext("You can finish once a hand has been scored.")}{" "}
        {played > 0 &&
          isHalfway &&
          gettext("Hand %(hand)s is not complete, so it will not count.", { hand: sheet.hand })}{" "}
        {!game.stopped && gettext("A paused game can be resumed at any time.")}
      </small>
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={!played}
          onClick={() => choose({ ...newCommandFields(game), kind: "finish", after: played })}
        >
          {gettext("Finish now")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => choose({ ...newCommandFields(game), kind: "stop", stopped: !game.stopped })}
        >
          {game.stopped ? gettext("Resume game") : gettext("Pause")}
        </button>
      </div>
    </li>
  );
}

/** Asks who won the tie-break, while a finished game's win is shared. */
export function TieBreak({ sheet }: { sheet: Sheet }) {
  if (!sheet.editable || !sheet.tied.length || sheet.tieWinner) return null;
  return (
    <section class="notice tie-break" aria-label={gettext("Tie-break")}>
      <p>
        <b>{gettext("Tie-break?")}</b> {gettext("Tap whoever wins it.")}
      </p>
      <div class="row">
        {sheet.tied.map((seat) => (
          <button
            type="button"
            class="button"
            aria-label={gettext("%(name)s won the tie-break", { name: seat.name })}
            onClick={() => breakTie(sheet, seat)}
          >
            <Chip of={seat} />
            {seat.label}
          </button>
        ))}
      </div>
    </section>
  );
}

/** Record who won the tie-break or, with nobody, share the win again. */
export function breakTie(sheet: Sheet, seat?: Seat) {
  blockDoubleTap();
  const [winner, shown] = [seat, sheet.tieWinner].map((each) => each?.number ?? null);
  const tied = sheet.tied.map(({ number }) => number);
  send(
    storeCommand({
      ...newCommandFields(sheet.game),
      kind: "tie break",
      winner,
      name: seat?.name ?? "",
      tied,
      shown,
    }),
  );
  refresh();
  scrollTo(0, 0);
  document.getElementById("headline")?.focus({ preventScroll: true });
}
