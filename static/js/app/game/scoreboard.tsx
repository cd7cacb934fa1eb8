// A game's Scores and Sheet tabs, which are one screen: a wide one shows both.

import { useMemo } from "preact/hooks";
import { type Board, board } from "../../core/board.ts";
import type { Sheet } from "../../core/sheet.ts";
import { pathOf } from "../../lib/addresses.ts";
import { connection } from "../../lib/request.js";
import { capitalised, joinNames, plural } from "../../lib/words.ts";
import { Banner } from "../banner.tsx";
import { Card } from "../card.tsx";
import { ScorePad } from "../pad/pad.tsx";
import { scoring } from "../pad/scoring.ts";
import { classes, Messages, ServerForm, setTitle } from "../parts.tsx";
import { app, gamePath } from "../state.ts";
import { Actions } from "./actions.tsx";
import { BackArrow, GameTabs } from "./frame.tsx";
import { Standings } from "./standings.tsx";

/** Paper and wide screens show the sheet beside the standings. */
export const roomForBoth = matchMedia("print, (min-width: 860px) and (min-height: 500px)");

export function Scoreboard({ sheet }: { sheet: Sheet }) {
  const { game } = sheet;
  const offline = game.scorer ? "No connection. You can keep scoring." : "No connection. Trying again…";
  // A key on the pad changes nothing under it.
  const scores = useMemo(() => <Scores sheet={sheet} />, [sheet, app.later, scoring.pad ?? {}]);
  setTitle(game.title || "Scores");
  return (
    <>
      <main id="game" data-tab={app.screen}>
        <h1 class="unseen">Scoreboard</h1>
        {scores}
        {!scoring.pad && <Banner status={app.gone || (connection.offline ? offline : "")} />}
        <ScorePad sheet={sheet} />
      </main>
      <GameTabs />
    </>
  );
}

function Scores({ sheet }: { sheet: Sheet }) {
  const [shown, { later }] = [board(sheet), app];
  const ending = shown.finished ? later : undefined;
  return (
    <>
      {ending ? <ending.Ending sheet={sheet} board={shown} /> : <Header sheet={sheet} board={shown} />}
      <p id="spoken" class="unseen" aria-live="polite">
        {totalsAloud(shown)}
      </p>
      <div class="notices">
        <Messages />
        {ending && <ending.TieBreak sheet={sheet} />}
        {later && <later.OwnerNotices sheet={sheet} />}
        {shown.finished && sheet.game.note && <p class="notice note">{sheet.game.note}</p>}
        {app.next && (
          <p class="notice warning next">
            A newer game is in play.
            <a class="button" href={pathOf(app.key, app.next)}>
              Go to it
            </a>
          </p>
        )}
      </div>
      {!ending && <Standings sheet={sheet} board={shown} />}
      <Actions sheet={sheet} board={shown} />
      {later && (ending || app.screen === "sheet" || roomForBoth.matches) && (
        <div class={classes("record", ending && "final")}>
          <later.ScoreSheet sheet={sheet} rows={shown.rows} />
          <div id="chart">
            <later.Race sheet={sheet} />
          </div>
          {ending && <ending.Summary sheet={sheet} board={shown} />}
        </div>
      )}
    </>
  );
}

/** Return what a screen reader hears after each hand. */
function totalsAloud({ played, counting, finished, ranked, leaders }: Board) {
  if (!played || counting) return "";
  const totals = ranked.map(({ name, total }) => `${name} has ${total}`).join(", ");
  const verb = finished ? ["is first", "are first"] : ["is in the lead", "are in the lead"];
  return `Totals after ${played} ${plural(played, "hand", "hands")}: ${totals}. ${joinNames(leaders)} ${plural(leaders.length, verb[0], verb[1])}.`;
}

/** The wild, the hand and the dealer. */
function Header({ sheet, board: shown }: { sheet: Sheet; board: Board }) {
  const { running, game } = sheet;
  const deal = `${shown.dealer} deals ${shown.dealt} cards each${shown.takes ? `, takes ${shown.takes}` : ""}`;
  const over = shown.finished ? "Game over" : "Game paused";
  const isCompact = shown.rows.length > 4 || app.screen === "sheet";
  return (
    <section id="hero" class={classes("hero felt rim", isCompact && "compact")} aria-labelledby="headline">
      <div>
        <BackArrow />
        <div id="now" aria-live="polite" aria-atomic="true">
          <h2 id="headline" tabIndex={-1}>
            {running ? `${capitalised(shown.wilds)} are wild` : over}
          </h2>{" "}
          <p class="progress">
            <b>{`Hand ${shown.hand} of ${shown.hands}`}</b>
            {running && game.rules.ends_at && <span> · Ends at {game.rules.ends_at}</span>}
            {game.title && <span> · {game.title}</span>}
          </p>{" "}
          <p>{running ? deal : game.stopped && "It can be resumed at any time"}</p>{" "}
          {running && shown.multiplier > 1 && (
            <p class="multiplied">
              {shown.multiplier === 2
                ? "This hand counts double"
                : `This hand counts ${shown.multiplier} times`}
            </p>
          )}
        </div>
        <div id="wild">
          <Card rank={shown.wild} suit="S" large />
          <Card rank={shown.wild} suit="H" large />
        </div>
        <div class={classes("track", shown.hands > 16 && "long")} aria-hidden="true">
          {sheet.rules.hands.map(({ wild }, at) => (
            <b data-wild={wild} class={at + 1 === shown.hand ? "now" : at < shown.hand ? "done" : ""} />
          ))}
        </div>
      </div>
    </section>
  );
}

/** A game that has been deleted, or that the phone does not have. A pad that was open stays so. */
export function MissingGame() {
  const sheet = app.projection?.sheet;
  const lacking = app.gone || connection.offline ? "This game is not on this phone" : "Opening the game…";
  setTitle("Scores");
  return (
    <main id="game" data-tab="scores">
      <h1 class="unseen">Scoreboard</h1>
      <section class="hero felt rim" aria-labelledby="headline">
        <div>
          <BackArrow />
          <div id="now" aria-live="polite">
            <h2 id="headline" tabIndex={-1}>
              {sheet ? "This game was deleted" : lacking}
            </h2>
            {sheet && <p>The owner can restore it</p>}
          </div>
        </div>
      </section>
      {!scoring.pad && <Banner status={app.gone} />}
      {sheet?.game.owner && (
        <ServerForm class="actions" action={gamePath("restore/")}>
          <button type="submit" class="button primary">
            Restore game
          </button>
        </ServerForm>
      )}
      {sheet && <ScorePad sheet={sheet} />}
    </main>
  );
}
