// One player in this game: their gap, what they need in the last hand, and their record against the others.

import { useEffect, useState } from "preact/hooks";
import { type Board, board, type Row } from "../../core/board.ts";
import { neededToWin } from "../../core/last_hand.ts";
import type { Sheet } from "../../core/sheet.ts";
import type { Seat } from "../../core/types.ts";
import { parsePath, pathOf } from "../../lib/addresses.ts";
import { connection, request } from "../../lib/request.js";
import { joinNames, ordinal } from "../../lib/words.ts";
import { Chip, Empty } from "../parts.tsx";
import { app } from "../state.ts";
import { GamePage } from "./frame.tsx";

/** How often a player finished ahead of, level with and behind each other, by that other's id. */
type Meetings = Record<number, [ahead: number, level: number, behind: number]>;

export function PlayerCard({ sheet }: { sheet: Sheet }) {
  const seat = sheet.seat(Number(parsePath(location.pathname).rest.split("/")[1]));
  const shown = board(sheet);
  const row = shown.rows.find(({ number }) => number === seat?.number);
  if (!seat || !row)
    return (
      <GamePage title="Player">
        <Empty text="That player is no longer in this game." />
      </GamePage>
    );
  const needed = neededToWin(sheet, seat);
  return (
    <GamePage
      title={seat.name}
      subtitle={sheet.finished ? "Game over" : `Hand ${shown.hand} of ${shown.hands}`}
    >
      <section class="panel player-card">
        <Chip of={seat} crowned={row.place === 1} />
        <p>
          {row.place && <b>{ordinal(row.place)}</b>} {gapInWords(shown, row)}
        </p>
        <b class="total">{row.total}</b>
      </section>
      {needed && (
        <section class="felt needed">
          <h2>To win</h2>
          <p>{needed}</p>
        </section>
      )}
      {sheet.running && sheet.rules.ends_at && !row.last_hand && row.total < sheet.rules.ends_at && (
        <p class="hint">{`The game ends when a total reaches ${sheet.rules.ends_at}. ${seat.name} is ${sheet.rules.ends_at - row.total} short of that.`}</p>
      )}
      {sheet.game.scorer && <Record key={seat.number} sheet={sheet} seat={seat} />}
    </GamePage>
  );
}

function gapInWords({ ranked, leaders, finished, tie_broken }: Board, row: Row) {
  if (row.last_hand) return `Their last hand is hand ${row.last_hand}`;
  if (!row.place) return finished ? "The game ended before their first hand" : "No hand has been scored yet";
  if (tie_broken && !row.gap) return row.place === 1 ? "Won the tie-break" : "Lost the tie-break";
  if (row.gap) return `${row.gap} behind ${joinNames(leaders)}`;
  if (leaders.length > 1) return `Level with ${joinNames(leaders.filter((name) => name !== row.name))}`;
  return `${ranked[1].gap} ahead of ${ranked[1].name}`;
}

function Record({ sheet, seat }: { sheet: Sheet; seat: Seat }) {
  const [meetings, setMeetings] = useState<Meetings | null | undefined>(seat.player ? undefined : {});
  const path = `${pathOf(app.key)}players/${seat.player}/`;
  useEffect(() => {
    if (seat.player)
      request(`${path}rivals/`).then(({ status, data }) => setMeetings(status === 200 ? data : null));
  }, [seat.player, connection.offline]);
  if (meetings === undefined) return null;
  if (!meetings) return <p class="hint">Their record against the others needs the server.</p>;
  return (
    <section class="stack against">
      <h2>Against the others here</h2>
      <div class="panel">
        <table class="night">
          <thead>
            <tr>
              {["Finished games", "Ahead", "Level", "Behind"].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.seats
              .filter((other) => other !== seat)
              .map((other) => (
                <tr>
                  <th scope="row">
                    <span>
                      <Chip of={other} />
                      <bdi>{other.label}</bdi>
                    </span>
                  </th>
                  {(meetings[other.player ?? 0] ?? [0, 0, 0]).map((games) => (
                    <td>{games}</td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
