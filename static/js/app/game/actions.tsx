// The buttons under the standings, and the commands that they queue.

import type { Board } from "../../core/board.ts";
import { rematchTable } from "../../core/dealing.ts";
import type { Sheet } from "../../core/sheet.ts";
import { pathOf } from "../../lib/addresses.ts";
import { blockDoubleTap } from "../../lib/double_tap.ts";
import { gettext } from "../../lib/language.ts";
import { onlySeat } from "../../sync/own_seat.ts";
import { newCommandFields, startGame, storeCommand } from "../../sync/queue.ts";
import { enter } from "../pad/scoring.ts";
import { Toast } from "../parts.tsx";
import { go } from "../router.ts";
import { app, gamePath, refresh, send } from "../state.ts";
import { SortButton } from "./standings.tsx";
import { RedoButton, UndoButton } from "./undo.tsx";

export function Actions({ sheet, board }: { sheet: Sheet; board: Board }) {
  const [{ game }, { later }] = [sheet, app];
  const only = sheet.running && onlySeat(sheet);
  const hasPodium = sheet.finished && later && app.screen === "scores";
  return (
    <div id="actions" class="actions">
      {app.toast?.tone === "undo" && <Toast />}
      {only && (
        <a class="button quiet own" href={gamePath("me/")}>
          {gettext("Scoring only for %(name)s", { name: only.name })} · {gettext("Change")}
        </a>
      )}
      {sheet.editable && !hasPodium && <UndoButton sheet={sheet} />}
      {sheet.editable && game.undone.length > 0 && <RedoButton sheet={sheet} />}
      {sheet.finished
        ? later && <later.SharePicture sheet={sheet} board={board} />
        : !game.undone.length && <SortButton />}
      {sheet.editable || (game.scorer && sheet.finished) ? (
        <MainButton sheet={sheet} />
      ) : (
        <>
          <p class="soft">{game.closed ? gettext("This game has closed") : gettext("Watching only")}</p>
          <a class="button" href={gamePath("display/")}>
            {gettext("Table display")}
          </a>
        </>
      )}
    </div>
  );
}

function MainButton({ sheet }: { sheet: Sheet }) {
  const main = { type: "button", class: "button primary main" } as const;
  if (sheet.running)
    return (
      <button key="score" {...main} id="score-hand" onClick={() => enter()}>
        {gettext("Score Hand")}
      </button>
    );
  if (!sheet.finished)
    return (
      <button key="resume" {...main} onClick={() => resume(sheet)}>
        {gettext("Resume game")}
      </button>
    );
  // A rematch would hold up the next round, which is drawn on the group's page.
  if (sheet.game.in_round && !app.next)
    return (
      <a class={main.class} href={pathOf(app.key)}>
        {gettext("All tables")}
      </a>
    );
  return (
    <button key="rematch" {...main} onClick={() => playAgain(sheet)}>
      {gettext("Rematch")}
    </button>
  );
}

/** Go to the game that this table is playing now, starting a rematch if there is none. */
export function playAgain(sheet: Sheet) {
  const { key, group } = sheet.game;
  const start = app.next
    ? undefined
    : startGame(key, group, rematchTable(sheet, app.group?.rules), sheet.game);
  if (start) send(start);
  go(pathOf(key, start?.game ?? app.next), true);
}

function resume({ game }: Sheet) {
  blockDoubleTap();
  send(storeCommand({ ...newCommandFields(game), kind: "stop", stopped: false }));
  refresh();
}
