// The group's Play tab: its games in progress, the night's standings, and the latest results.

import { board } from "../../core/board.ts";
import type { Sheet } from "../../core/sheet.ts";
import type { Group, Night, Result } from "../../core/types.ts";
import { pathOf } from "../../lib/addresses.ts";
import { connection } from "../../lib/request.js";
import { joinNames, plural } from "../../lib/words.ts";
import { linkKeyFor, projectedGame, waitingCommands } from "../../sync/queue.ts";
import { Card } from "../card.tsx";
import { KeepYourLink, Proposed } from "../owner.tsx";
import { Chip, Crown, classes, MenuLink, Page, ServerForm, Tab } from "../parts.tsx";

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
    <nav class="tabs" aria-label="Group">
      <Tab name="Play" icon="home" href={path} current data-replace />
      <Tab name="History" icon="history" href={`${path}history/`} />
      <Tab name="Stats" icon="stats" href={`${path}leaderboard/`} />
      <Tab name="Group" icon="group" href={`${path}more/`} />
    </nav>
  );
  return (
    <Page title={group.name} subtitle="Kings" back={{ href: "/", label: "All groups" }} tabs={tabs}>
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
        New game
      </a>
      {isOwner && finished && <KeepYourLink group={group.uid} game={finished.uid} />}
      {night && <NightStandings night={night} />}
      {!isEmpty && group.unnamed && isOwner && <NameTheGroup path={path} />}
      {recent.length > 0 && (
        <section class="stack">
          <h2>Recent games</h2>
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
          name="Invite another phone"
          about="A link for scoring, or only for watching"
        />
        {isOwner && (
          <MenuLink
            href={`${path}share/?for=owning`}
            name="Move to a new phone"
            about="A code that makes a phone the owner"
          />
        )}
        <MenuLink href={`${path}rules/`} name="How to play" />
        <MenuLink href={`${path}rules/counter/`} name="Count a hand" />
      </ul>
    </Page>
  );
}

type CardProps = { sheet: Sheet } & Record<"isFirst" | "isAlone" | "isUnsent" | "hasCode", boolean>;

function GameCard({ sheet, isFirst, isAlone, isUnsent, hasCode }: CardProps) {
  const [{ game }, shown] = [sheet, board(sheet)];
  const path = pathOf(game.key, game.id ?? game.uid);
  const name = game.title || (isAlone ? "Game in progress" : joinNames(sheet.seats.map((seat) => seat.name)));
  return (
    <a class={classes("playing felt", hasCode && "table")} href={path}>
      {shown.finished ? <Crown class="crown" /> : <Card rank={shown.wild} suit="H" />}
      <span>
        <b>{shown.finished ? outcome(shown.leaders) : name}</b>{" "}
        {shown.finished ? game.date : `Hand ${shown.hand} of ${shown.hands} · ${shown.wilds} wild`}
        {isUnsent && " · not sent yet"}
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
          alt="QR code of the player’s link to this table"
        />
      ) : (
        !shown.finished && <span class={classes("button big", isFirst && "primary")}>Continue</span>
      )}
    </a>
  );
}

function outcome(winners: string[]) {
  return winners.length
    ? `${joinNames(winners)} ${plural(winners.length, "won", "shared the win")}`
    : "Paused";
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
      <h2>Shuffle up</h2>
      <p>Add the players and deal. Kings keeps the wild, the dealer and the totals.</p>
    </div>
  );
}

function NameTheGroup({ path }: { path: string }) {
  return (
    <details class="panel">
      <summary>Name this group</summary>
      <ServerForm class="stack" action={`${path}more/`}>
        <label class="field">
          <span>Group name</span>
          <input name="name" placeholder="The Lake House" autocomplete="off" />
        </label>
        <button type="submit" class="button">
          Save name
        </button>
      </ServerForm>
    </details>
  );
}

function NextRound({ path, round }: { path: string; round: number }) {
  return (
    <ServerForm class="panel stack" id="next-round" action={`${path}tables/next/`}>
      <input type="hidden" name="after" value={round} />
      <h2>Round {round} is over</h2>
      <button type="submit" class="button primary big" name="by" value="mixing">
        Next round: mix players
      </button>
      <button type="submit" class="button big" name="by" value="result">
        Next round: winners with winners
      </button>
      <p class="hint">
        Mixing puts together those who have not met tonight. If someone has come or gone, use New game.
      </p>
    </ServerForm>
  );
}

function NightStandings({ night }: { night: Night }) {
  return (
    <section class="stack" aria-labelledby="night-standings">
      <h2 id="night-standings">Tonight’s standings</h2>
      <div class="panel">
        <table class="night">
          <thead>
            <tr>
              <th scope="col" colSpan={2}>
                Player
              </th>
              <th scope="col">Won</th>
              <th scope="col">Per hand</th>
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
                <td>{row.per_hand?.toFixed(1) ?? "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">Most games won first, then fewest points per hand.</p>
      <ul class="menu">
        <MenuLink href={night.display} name="Display all tables" about="Big type for a tablet or TV" />
      </ul>
    </section>
  );
}
