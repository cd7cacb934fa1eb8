// What surrounds a game's screens: the way back, and its tabs.

import type { ComponentChildren } from "preact";
import { pathOf } from "../../lib/addresses.ts";
import { gettext } from "../../lib/language.ts";
import { backFromGame } from "../opener.ts";
import { Icon, Page, Tab } from "../parts.tsx";
import { app, gamePath } from "../state.ts";

const isScorer = () => app.projection?.sheet.game.scorer ?? !!app.group;

export function BackArrow() {
  const { href, label } = backFromGame(app.key);
  return (
    isScorer() && (
      <a class="leave" href={href} aria-label={label}>
        <Icon name="back" />
      </a>
    )
  );
}

export function GameTabs() {
  const { screen } = app;
  const rules = app.projection?.sheet.rules;
  // Scores and Sheet share one history entry, so that one press of Back leaves the game.
  const replace = screen === "scores" || screen === "sheet" || undefined;
  const offered = rules?.again || rules?.preset || "";
  return (
    <nav class="tabs" aria-label={gettext("Game")}>
      <Tab
        name={gettext("Scores")}
        icon="scores"
        href={gamePath()}
        current={screen === "scores"}
        data-replace={replace}
      />
      <Tab
        name={gettext("Sheet")}
        icon="sheet"
        href={gamePath("sheet/")}
        current={screen === "sheet"}
        data-replace={replace}
      />
      <Tab
        name={gettext("Rules")}
        icon="rules"
        href={gamePath("rules/")}
        current={screen === "counter"}
        data-kept={`${pathOf(app.key)}rules/?${new URLSearchParams({ rules: offered })}`}
        data-instead={gamePath("rules/counter/")}
      />
      <Tab
        name={gettext("More")}
        icon="more"
        href={gamePath("more/")}
        current={screen === "menu" || screen === "own seat"}
      />
    </nav>
  );
}

/** A page of the game on show, which leads back to its scores. */
export function GamePage(props: {
  title: string;
  subtitle?: string;
  small?: boolean;
  children: ComponentChildren;
}) {
  const shortcut = isScorer() && (
    <a class="shortcut" href={pathOf(app.key)}>
      <Icon name="home" />
      {gettext("Play")}
    </a>
  );
  const back = { href: gamePath(), label: gettext("Back to the scores") };
  return <Page {...props} back={back} shortcut={shortcut} tabs={<GameTabs />} />;
}
