// A finished game: the podium, its story, tonight's tally and the summary.

import { type Board, board, type Row } from "../../core/board.ts";
import { localDay } from "../../core/dealing.ts";
import type { Sheet } from "../../core/sheet.ts";
import { story } from "../../core/story.ts";
import { gettext, ngettext, pgettext } from "../../lib/language.ts";
import { dayInWords, joinNames, ordinal } from "../../lib/words.ts";
import { storedGames } from "../../sync/copies.ts";
import { projectedGame, waitingCommands, waitingGameUids } from "../../sync/queue.ts";
import { Chip, classes, Icon } from "../parts.tsx";
import { app, gamePath } from "../state.ts";
import { playAgain } from "./actions.tsx";
import { breakTie } from "./finishing.tsx";
import { BackArrow } from "./frame.tsx";
import { sharePicture } from "./picture.ts";
import { UndoButton } from "./undo.tsx";

interface Props {
  sheet: Sheet;
  board: Board;
}

const headline = ({ leaders }: Board) =>
  ngettext("%(names)s wins", "%(names)s share the win", leaders.length, { names: joinNames(leaders) });
const isOld = ({ game }: Sheet) => game.day < localDay(new Date());

export function Ending({ sheet, board }: Props) {
  const { game } = sheet;
  const about =
    [game.title, isOld(sheet) && dayInWords(game.day)].filter(Boolean).join(" · ") ||
    (sheet.last < board.hands
      ? gettext("%(played)s of %(hands)s hands", { played: sheet.last, hands: board.hands })
      : ngettext("%(count)s hand", "%(count)s hands", board.hands));
  return (
    <section id="hero" class="hero felt ending" aria-labelledby="headline">
      <div>
        <BackArrow />
        <div id="now" aria-live="polite" aria-atomic="true">
          <h2 id="headline" tabIndex={-1}>
            {headline(board)}
          </h2>{" "}
          <p class="progress">
            <b>{gettext("Game over")}</b> {about}
          </p>
        </div>
        <p id="story">{story(sheet, board)}</p>
        {sheet.editable && app.screen === "scores" && <UndoButton sheet={sheet} />}
        <ol id="standings" class="podium" aria-label={gettext("Standings")}>
          {board.ranked.map((row, at) => (
            <Place row={row} onStep={!!row.place && at < 3} />
          ))}
        </ol>
      </div>
    </section>
  );
}

function Place({ row, onStep }: { row: Row; onStep: boolean }) {
  const isShortened = onStep && row.label !== row.name;
  return (
    <li id={`row-${row.number}`} class={onStep ? `step place-${row.place}` : "rest"}>
      <Chip of={row} crowned={row.place === 1} />
      <b class="name" aria-hidden={isShortened || undefined}>
        {isShortened ? row.label : row.name}
      </b>
      {isShortened && <span class="unseen">{row.name}</span>}{" "}
      <span class="result">
        <small class="rank">
          {row.place ? ordinal(row.place) : row.last_hand && pgettext("a player", "Left")}
        </small>{" "}
        <b class={classes("total", String(row.total).length > 4 && "long")}>{row.total}</b>
      </span>
    </li>
  );
}

export function SharePicture({ sheet, board }: Props) {
  const share = () => sharePicture(sheet, board, [headline(board), story(sheet, board)]);
  return (
    <button type="button" class="button" id="share-picture" onClick={share}>
      <Icon name="share" />
      {gettext("Share picture")}
    </button>
  );
}

export function Summary({ sheet, board }: Props) {
  const { game } = sheet;
  const scores = ({ number }: Row) =>
    sheet.hands.slice(0, sheet.last).flatMap((hand) => game.scores[`${hand}:${number}`]?.[0] ?? []);
  return (
    <section class="summary" aria-label={gettext("Summary")}>
      {sheet.last < board.hands && (
        <p class="hint">
          {game.finished_early
            ? gettext(
                "This game was finished after hand %(hand)s. It counts as a win, but not for averages or records.",
                { hand: sheet.last },
              )
            : gettext("This game ended after hand %(hand)s, because a total reached %(total)s.", {
                hand: sheet.last,
                total: sheet.rules.ends_at ?? 0,
              })}
        </p>
      )}
      <Tonight sheet={sheet} />
      {!waitingCommands(game.uid).length &&
        game.records.map((record) => <p class="notice warning">{record}</p>)}
      <table>
        <thead>
          <tr>
            <th scope="col">{gettext("Player")}</th>
            <th scope="col">{gettext("Hands won")}</th>
            <th scope="col">{gettext("Worst hand")}</th>
          </tr>
        </thead>
        <tbody>
          {board.ranked.map((row) => (
            <tr>
              <th scope="row">{row.name}</th>
              <td>{scores(row).filter((points) => !points).length}</td>
              <td>{Math.max(0, ...scores(row)) || "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="links">
        {sheet.editable && sheet.tieWinner && (
          <button type="button" class="button quiet" onClick={() => breakTie(sheet)}>
            {gettext("Share the win instead")}
          </button>
        )}
        {game.scorer && game.in_round && !app.next && (
          <button type="button" class="button quiet" onClick={() => playAgain(sheet)}>
            {gettext("Rematch")}
          </button>
        )}
        <a class="button quiet" href={gamePath("files/")}>
          {gettext("Send it as text or a spreadsheet")}
        </a>
      </div>
    </section>
  );
}

/** Each player's wins on this game's day, once there has been more than one game. */
function Tonight({ sheet }: { sheet: Sheet }) {
  const winners = winnersThatDay(sheet);
  const wins = (name: string) => winners.flat().filter((winner) => winner === name).length;
  return (
    winners.length > 1 && (
      <section class="tonight" aria-labelledby="tonight">
        <h3 id="tonight">
          {isOld(sheet) ? gettext("That day") : gettext("Tonight")} <small>{gettext("games won")}</small>
        </h3>
        <ul>
          {[...sheet.seats]
            .sort((a, b) => wins(b.name) - wins(a.name))
            .map((seat) => (
              <li>
                <Chip of={seat} />
                <span class="unseen">{seat.name}</span> <b>{wins(seat.name)}</b>
              </li>
            ))}
        </ul>
      </section>
    )
  );
}

/** Return the winners of each game finished on this game's day. Those still waiting on this phone count too. */
function winnersThatDay({ game: { key, day, uid, id, tonight } }: Sheet) {
  const winners = new Map(tonight.map((game) => [game.uid, game.winners]));
  const unsure = id ? [] : storedGames(key).filter((game) => game.day === day);
  for (const game of unsure.reverse().flatMap((each) => each.tonight)) winners.set(game.uid, game.winners);
  for (const known of new Set([uid, ...unsure.map((game) => game.uid), ...waitingGameUids()])) {
    const other = projectedGame(key, known)?.sheet;
    if (other?.finished && !other.game.deleted && !other.game.left_out && other.game.day === day)
      winners.set(known, board(other).leaders);
    else winners.delete(known);
  }
  return [...winners.values()];
}
