// A game's menu, and the choice of whose score this phone enters.

import { useEffect } from "preact/hooks";
import type { Sheet } from "../../core/sheet.ts";
import type { Seat } from "../../core/types.ts";
import { gettext } from "../../lib/language.ts";
import { dayInWords } from "../../lib/words.ts";
import { chooseOwnSeat, onlySeat } from "../../sync/own_seat.ts";
import { classes, Icon, MenuLink } from "../parts.tsx";
import { go } from "../router.ts";
import { gamePath } from "../state.ts";
import { FinishOrPause } from "./finishing.tsx";
import { GamePage } from "./frame.tsx";

export function Menu({ sheet }: { sheet: Sheet }) {
  const { game } = sheet;
  return (
    <GamePage
      title={game.title || gettext("This game")}
      subtitle={`${dayInWords(game.day)} · ${game.rules.title}`}
    >
      <a class="button big primary" href={gamePath("share/")}>
        <Icon name="share" />
        {gettext("Share")}
      </a>
      {game.left_out && <p class="notice warning">{gettext("This game is left out of the statistics.")}</p>}
      {game.closed && (
        <p class="hint">{gettext("This game has closed, so only the group’s owner can change it.")}</p>
      )}
      {game.note && <p class="panel note">{game.note}</p>}
      <ul class="menu">
        {sheet.editable ? (
          <>
            <MenuLink
              href={gamePath("people/")}
              name={gettext("Players")}
              about={gettext("Who deals, joins or leaves, and which player you are")}
            />
            <MenuLink
              href={gamePath("house-rules/")}
              name={gettext("Rules")}
              about={
                sheet.hasScores(1)
                  ? gettext("Card values, scoring, more hands or fewer")
                  : gettext("Another game, or house rules")
              }
            />
            <MenuLink
              href={gamePath("details/")}
              name={gettext("Details")}
              about={gettext("Title, note, date and the log of changes")}
            />
          </>
        ) : (
          <MenuLink href={gamePath("log/")} name={gettext("Log of changes")} />
        )}
        {sheet.editable && <FinishOrPause sheet={sheet} />}
        <MenuLink
          href={gamePath("files/")}
          name={gettext("Export")}
          about={gettext("Print, a spreadsheet, or text for a chat")}
        />
      </ul>
    </GamePage>
  );
}

/** Asks which seat is this phone's. With `?seat=`, as from the Players page, that one is taken at once. */
export function OwnSeat({ sheet }: { sheet: Sheet }) {
  const own = onlySeat(sheet);
  const choose = (seat?: Seat) => {
    chooseOwnSeat(sheet.game, seat);
    go(gamePath(), true);
  };
  useEffect(() => {
    const named = sheet.seat(Number(new URLSearchParams(location.search).get("seat")));
    if (named) choose(named);
  }, []);
  const choice = (name: string, seat?: Seat) => (
    <button
      type="button"
      class={classes("button big", seat === own && "primary")}
      aria-pressed={seat === own}
      onClick={() => choose(seat)}
    >
      {name}
    </button>
  );
  return (
    <GamePage title={gettext("Which seat is yours?")}>
      <p>
        {gettext(
          "Choose your name to enter only your own score. The hand is complete when the last player has entered theirs.",
        )}
      </p>
      <div class="stack">
        {sheet.seats.map(
          (seat) => seat.last_hand === null && choice(gettext("I am %(name)s", { name: seat.name }), seat),
        )}
        {choice(gettext("I keep score for everyone"))}
      </div>
    </GamePage>
  );
}
