// The group's Play tab: its games in progress, the night's standings, and the latest results.

import { board } from "../../core/board.ts";
import type { Sheet } from "../../core/sheet.ts";
import type { Group, Night, Result } from "../../core/types.ts";
import { pathOf } from "../../lib/addresses.ts";
import { gettext, locale, ngettext, pgettext } from "../../lib/language.ts";
import { connection } from "../../lib/request.js";
import { dayInWords, joinNames } from "../../lib/words.ts";
import { linkKeyFor, projectedGame, waitingCommands } from "../../sync/queue.ts";
import { Card } from "../card.tsx";
import { KeepYourLink, Proposed } from "../owner.tsx";
import { Chip, Crown, classes, MenuLink, Page, ServerForm, Tab } from "../parts.tsx";

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function Play({ group }: { group: Group }) {
  const { key, night } = group;
  const path = pathOf(key);
  const unsent = waitingCommands().flatMap((command) => (linkKeyFor(command) === key ? command.game : []));
  const sheets = [...new Set([...unsent.reverse(), ...group.running])]
    .flatMap((uid) => projectedGame(key, uid)?.sheet ?? [])
    .filter(({ game }) => !game.deleted)
    .sort((a, b) => Number(b.running) - Number(a.running));
  // A game with a card is not listed again below it, with totals that may be older.
  const recent = group.recent.filter(({ uid }) => !sheets.some(({ game }) => game.uid === uid));
  const isEmpty = !sheets.length && !recent.length;
  const [isOwner, finished] = [group.role === "owner", recent.find(({ winners }) => winners.length)];
  const tabs = (
    <nav class="tabs" aria-label={gettext("Group")}>
      <Tab name={gettext("Play")} icon="home" href={path} current data-replace />
      <Tab name={gettext("History")} icon="history" href={`${path}history/`} />
      <Tab name={gettext("Stats")} icon="stats" href={`${path}leaderboard/`} />
      <Tab name={gettext("Group")} icon="group" href={`${path}more/`} />
    </nav>
  );
  return (
    <Page title={group.name} subtitle="Kings" back={{ href: "/", label: gettext("All groups") }} tabs={tabs}>
      <Proposed count={group.proposed} />
      {night?.over && <NextRound path={path} round={night.round} />}
      {sheets.map((sheet, at) => (
        <GameCard
          key={sheet.game.uid}
          sheet={sheet}
          isFirst={!at}
          isAlone={sheets.length === 1}
          isUnsent={unsent.includes(sheet.game.uid)}
          hasCode={!connection.offline && !!night?.tables.includes(sheet.game.uid)}
        />
      ))}
      {isEmpty && <ShuffleUp />}
      <a
        class={classes("button big", !night?.over && !sheets[0]?.running && "primary")}
        href={`${path}games/new/`}
      >
        {gettext("New game")}
      </a>
      {isOwner && finished && <KeepYourLink group={group.uid} game={finished.uid} />}
      {night && <NightStandings night={night} />}
      {!isEmpty && group.unnamed && isOwner && <NameTheGroup path={path} />}
      {recent.length > 0 && (
        <section class="stack">
          <h2>{gettext("Recent games")}</h2>
          <ul class="menu games">
            {recent.map((result) => (
              <PastGame result={result} path={pathOf(key, result.id)} />
            ))}
          </ul>
        </section>
      )}
      <ul class="menu">
        <MenuLink
          href={`${path}share/`}
          name={gettext("Invite another phone")}
          about={gettext("A link for scoring, or only for watching")}
        />
        {isOwner && (
          <MenuLink
            href={`${path}share/?for=owning`}
            name={gettext("Move to a new phone")}
            about={gettext("A code that makes a phone the owner")}
          />
        )}
        <MenuLink href={`${path}rules/`} name={gettext("How to play")} />
        <MenuLink href={`${path}rules/counter/`} name={gettext("Count a hand")} />
      </ul>
    </Page>
  );
}

type CardProps = { sheet: Sheet } & Record<"isFirst" | "isAlone" | "isUnsent" | "hasCode", boolean>;

function GameCard({ sheet, isFirst, isAlone, isUnsent, hasCode }: CardProps) {
  const [{ game }, shown] = [sheet, board(sheet)];
  const path = pathOf(game.key, game.id ?? game.uid);
  const name =
    game.title || (isAlone ? gettext("Game in progress") : joinNames(sheet.seats.map((seat) => seat.name)));
  return (
    <a class={classes("playing felt", hasCode && "table")} href={path}>
      {shown.finished ? <Crown class="crown" /> : <Card rank={shown.wild} suit="H" />}
      <span>
        <b>{shown.finished ? outcome(shown.leaders) : name}</b>{" "}
        {shown.finished
          ? dayInWords(game.day)
          : [
              gettext("Hand %(hand)s of %(hands)s", { hand: shown.hand, hands: shown.hands }),
              gettext("%(wilds)s wild", { wilds: shown.wilds }),
            ].join(" · ")}
        {isUnsent && ` · ${gettext("not sent yet")}`}
      </span>{" "}
      <span class="totals">
        {shown.ranked.map((row) => (
          <span>
            <Chip of={row} />
            <bdi>{row.name}</bdi> <b>{row.total}</b>{" "}
          </span>
        ))}
      </span>
      {hasCode ? (
        <img
          src={`${path}qr.svg`}
          width="123"
          height="123"
          alt={gettext("QR code of the player’s link to this table")}
        />
      ) : (
        !shown.finished && (
          <span class={classes("button big", isFirst && "primary")}>{gettext("Continue")}</span>
        )
      )}
    </a>
  );
}

function outcome(winners: string[]) {
  return winners.length
    ? ngettext("%(names)s won", "%(names)s shared the win", winners.length, { names: joinNames(winners) })
    : gettext("Paused");
}

function PastGame({ result, path }: { result: Result; path: string }) {
  return (
    <li>
      <a class="past" href={path + (result.totals_only ? "result/" : "")}>
        <span class="when">
          {result.rules === "Kings" ? result.date : `${result.date} · ${result.rules}`}
        </span>{" "}
        <span class="outcome">
          <strong>{outcome(result.winners)}</strong> <span>{result.title}</span>
        </span>{" "}
        <span class="results">
          {result.results.map((player) => (
            <span class={classes(player.won && "won")}>
              <Chip of={player} />
              <span>
                <bdi>{player.name}</bdi> <b>{player.total}</b>{" "}
              </span>
            </span>
          ))}
        </span>
      </a>
    </li>
  );
}

function ShuffleUp() {
  return (
    <div class="empty">
      <div class="fan">
        <Card rank="Q" suit="H" large />
        <Card rank="A" suit="S" large />
        <Card rank="joker" large />
      </div>
      <h2>{gettext("Shuffle up")}</h2>
      <p>
        {gettext(
          "Add the players and deal. Kings adds up the points, and tells you who deals and which card is wild: the one that can stand in for any other.",
        )}
      </p>
    </div>
  );
}

function NameTheGroup({ path }: { path: string }) {
  return (
    <details class="panel">
      <summary>{gettext("Name this group")}</summary>
      <ServerForm class="stack" action={`${path}more/`}>
        <label class="field">
          <span>{gettext("Group name")}</span>
          <input name="name" placeholder={gettext("The Lake House")} autocomplete="off" />
        </label>
        <button type="submit" class="button">
          {gettext("Save name")}
        </button>
      </ServerForm>
    </details>
  );
}

function NextRound({ path, round }: { path: string; round: number }) {
  return (
    <ServerForm class="panel stack" id="next-round" action={`${path}tables/next/`}>
      <input type="hidden" name="after" value={round} />
      <h2>{gettext("Round %(round)s is over", { round })}</h2>
      <button type="submit" class="button primary big" name="by" value="mixing">
        {gettext("Next round: mix players")}
      </button>
      <button type="submit" class="button big" name="by" value="result">
        {gettext("Next round: winners with winners")}
      </button>
      <p class="hint">
        {gettext(
          "Mixing puts together those who have not met tonight. If someone has come or gone, use New game.",
        )}
      </p>
    </ServerForm>
  );
}

function NightStandings({ night }: { night: Night }) {
  return (
    <section class="stack" aria-labelledby="night-standings">
      <h2 id="night-standings">{gettext("Tonight’s standings")}</h2>
      <div class="panel">
        <table class="night">
          <thead>
            <tr>
              <th scope="col" colSpan={2}>
                {gettext("Player")}
              </th>
              <th scope="col">{pgettext("games", "Won")}</th>
              <th scope="col">{gettext("Per hand")}</th>
            </tr>
          </thead>
          <tbody>
            {night.standings.map((row) => (
              <tr class={classes(row.place === 1 && "first")}>
                <td>{row.place ?? "–"}</td>
                <th scope="row">
                  <span>
                    <Chip of={row} />
                    <bdi>{row.name}</bdi>
                  </span>
                </th>
                <td>{row.wins}</td>
                <td>{row.per_hand?.toLocaleString(locale, ONE_DECIMAL) ?? "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">{gettext("Most games won first, then fewest points per hand.")}</p>
      <ul class="menu">
        <MenuLink
          href={night.display}
          name={gettext("Display all tables")}
          about={gettext("Big type for a tablet or TV")}
        />
      </ul>
    </section>
  );
}
