// Chooses the screen to draw. Those that a scoreboard's first load can do without come afterwards.

import { gettext } from "../lib/language.ts";
import { connection } from "../lib/request.js";
import { MissingGame, Scoreboard } from "./game/scoreboard.tsx";
import { Empty, Page, Toast } from "./parts.tsx";
import { app } from "./state.ts";

export function Screen() {
  const sheet = app.projection?.sheet;
  const isBoard = app.screen === "scores" || app.screen === "sheet";
  return (
    <>
      {app.game && (!sheet || sheet.game.deleted) ? (
        <MissingGame />
      ) : sheet && isBoard ? (
        <Scoreboard sheet={sheet} />
      ) : (
        <LaterScreen />
      )}
      {app.toast?.tone !== "undo" && <Toast />}
    </>
  );
}

function LaterScreen() {
  const { screen, group, presets, later } = app;
  const sheet = app.projection?.sheet;
  if (later && sheet) {
    if (screen === "counter") return <later.Counter />;
    if (screen === "card") return <later.PlayerCard sheet={sheet} />;
    return screen === "own seat" && sheet.game.scorer ? (
      <later.OwnSeat sheet={sheet} />
    ) : (
      <later.Menu sheet={sheet} />
    );
  }
  if (later && screen === "counter" && (group || presets)) return <later.Counter />;
  if (later && group)
    return screen === "play" ? <later.Play group={group} /> : <later.NewGame group={group} />;
  if (!app.gone && !connection.offline) return null;
  return (
    <Page
      title={app.gone ? gettext("This link no longer works") : gettext("No connection")}
      back={{ href: "/", label: gettext("Home") }}
    >
      {!app.gone && <Empty text={gettext("This phone does not have that page yet. Trying again…")} />}
    </Page>
  );
}
