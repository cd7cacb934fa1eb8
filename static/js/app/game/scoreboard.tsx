// A game's Scores and Sheet tabs, which are one screen: a wide one shows both.

import { useMemo } from "preact/hooks";
import { type Board, board } from "../../core/board.ts";
import type { Sheet } from "../../core/sheet.ts";
import { pathOf } from "../../lib/addresses.ts";
import { gettext, ngettext } from "../../lib/language.ts";
import { connection } from "../../lib/request.js";
import { capitalised, joinNames } from "../../lib/words.ts";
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
  const offline = game.scorer
    ? gettext("No connection. You can keep scoring.")
    : gettext("No connection. Trying again…");
  // A key on the pad changes nothing under it.
  const scores = useMemo(() => <Scores sheet={sheet} />, [sheet, app.later, scoring.pad ?? {}]);
  setTitle(game.title || gettext("Scores"));
  return (
    <>
      <main id="game" data-tab={app.screen}>
        <h1 class="unseen">{gettext("Scoreboard")}</h1>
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
        {later && <later.LeftBehind sheet={sheet} />}
        {later && <later.OwnerNotices sheet={sheet} />}
        {shown.finished && sheet.game.note && <p class="notice note">{sheet.game.note}</p>}
        {app.next && (
          <p class="notice warning next">
            {gettext("A newer game is in play.")}
            <a class="button" href={pathOf(app.key, app.next)}>
              {gettext("Go to it")}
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
  const totals = ranked
    .map(({ name, total }) => gettext("%(name)s has %(total)s", { name, total }))
    .join(", ");
  const names = joinNames(leaders);
  const after = ngettext(
    "Totals after %(count)s hand: %(totals)s.",
    "Totals after %(count)s hands: %(totals)s.",
    played,
    { totals },
  );
  const lead = finished
    ? ngettext("%(names)s is first.", "%(names)s are first.", leaders.length, { names })
    : ngettext("%(names)s is in the lead.", "%(names)s are in the lead.", leaders.length, { names });
  return `${after} ${lead}`;
}

/** The wild, the hand and the dealer. */
function Header({ sheet, board: shown }: { sheet: Sheet; board: Board }) {
  const { running, game } = sheet;
  const dealer = { name: shown.dealer, count: shown.dealt };
  const deal = shown.takes
    ? gettext("%(name)s deals %(count)s each and takes an extra card", dealer)
    : gettext("%(name)s deals %(count)s cards each", dealer);
  const over = shown.finished ? gettext("Game over") : gettext("Game paused");
  const isCompact = shown.rows.length > 4 || app.screen === "sheet";
  return (
    <section id="hero" class={classes("hero felt rim", isCompact && "compact")} aria-labelledby="headline">
      <div>
        <BackArrow />
        <div id="now" aria-live="polite" aria-atomic="true">
          <h2 id="headline" tabIndex={-1}>
            {running ? gettext("%(wilds)s are wild", { wilds: capitalised(shown.wilds) }) : over}
          </h2>{" "}
          <p class="progress">
            <b>{gettext("Hand %(hand)s of %(hands)s", { hand: shown.hand, hands: shown.hands })}</b>
            {running && game.rules.ends_at && (
              <span> · {gettext("Ends at %(total)s", { total: game.rules.ends_at })}</span>
            )}
            {game.title && <span> · {game.title}</span>}
          </p>{" "}
          <p class="deal">{running ? deal : game.stopped && gettext("It can be resumed at any time")}</p>{" "}
          {running && shown.multiplier > 1 && (
            <p class="multiplied">
              {shown.multiplier === 2
                ? gettext("This hand counts double")
                : gettext("This hand counts %(times)s times", { times: shown.multiplier })}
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
  const lacking =
    app.gone || connection.offline ? gettext("This game is not on this phone") : gettext("Opening the game…");
  setTitle(gettext("Scores"));
  return (
    <main id="game" data-tab="scores">
      <h1 class="unseen">{gettext("Scoreboard")}</h1>
      <section class="hero felt rim" aria-labelledby="headline">
        <div>
          <BackArrow />
          <div id="now" aria-live="polite">
            <h2 id="headline" tabIndex={-1}>
              {sheet ? gettext("This game was deleted") : lacking}
            </h2>
            {sheet && <p>{gettext("The owner can restore it")}</p>}
          </div>
        </div>
      </section>
      {!scoring.pad && <Banner status={app.gone} />}
      {sheet?.game.owner && (
        <ServerForm class="actions" action={gamePath("restore/")}>
          <button type="submit" class="button primary">
            {gettext("Restore game")}
          </button>
        </ServerForm>
      )}
      {sheet && <ScorePad sheet={sheet} />}
    </main>
  );
}
