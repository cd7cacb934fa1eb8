// New game: lays the table and starts the game, with or without the server.

import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { cleanName, nameKey } from "../../core/names.ts";
import { playersNamed, withoutAccents } from "../../core/players.ts";
import type { Group, Offer } from "../../core/types.ts";
import { pathOf } from "../../lib/addresses.ts";
import { blockDoubleTap, isBounce } from "../../lib/double_tap.ts";
import { replaceAddress } from "../../lib/history.ts";
import { gettext, ngettext, pgettext } from "../../lib/language.ts";
import { connection } from "../../lib/request.js";
import { joinNames } from "../../lib/words.ts";
import { startGame } from "../../sync/queue.ts";
import { classes, Page } from "../parts.tsx";
import { go } from "../router.ts";
import { send } from "../state.ts";
import { asQuery, isSame, knownPlayers, type Lineup, openingLineup, whyNotSeated } from "./lineup.ts";

const SPLIT_NEEDS_THE_SERVER = gettext(
  "Splitting into tables needs the server, which can’t be reached just now. You can start each table as a game of its own.",
);

type Change = (change: Partial<Lineup>, problem?: string) => void;

export function NewGame({ group }: { group: Group }) {
  // Keys can come faster than the screen is drawn, so every handler works on this one object.
  const [lineup] = useState(() => openingLineup(group));
  const [{ problem }, show] = useReducer((_, problem: string) => ({ problem }), { problem: "" });
  const field = useRef<HTMLInputElement>(null);
  const doubted = useRef("");
  const known = knownPlayers(group);
  // Anyone may have been renamed on another phone meanwhile.
  lineup.players = lineup.players.map((seated) => known.find((each) => isSame(each, seated)) ?? seated);
  const offer = group.rules.find(({ name }) => name === lineup.rules) ?? group.rules[0];
  const { players } = lineup;
  useLayoutEffect(() => void (known.length || field.current?.focus()), []);

  const change: Change = (changes, problem = "") => {
    Object.assign(lineup, changes);
    if (field.current && changes.typed === "") field.current.value = "";
    replaceAddress(`?${asQuery(lineup)}`);
    show(problem);
    if (problem) field.current?.scrollIntoView({ block: "nearest" });
  };
  /** Return, the first time only, a warning if a new name is a player's but for its accents. */
  const doubtAbout = (name: string) => {
    const alike = known.filter((each) => withoutAccents(each.name) === withoutAccents(name));
    if (!alike.length || doubted.current === name || alike.some((each) => isSame(each, { name }))) return "";
    doubted.current = name;
    return gettext("%(known)s is already in this group. If %(typed)s is someone new, press Add again.", {
      known: alike[0].name,
      typed: cleanName(name),
    });
  };
  /** Seat a player at the end of the table, and return whether that could be done. */
  const seat = (name: string, changes?: Partial<Lineup>) => {
    const problem = whyNotSeated(name, lineup, group) || doubtAbout(name);
    if (problem) change({}, problem);
    else change({ ...changes, players: [...lineup.players, ...playersNamed([cleanName(name)], known)] });
    return !problem;
  };
  const isTyped = () => lineup.players.some(({ name }) => nameKey(name) === nameKey(lineup.typed));
  const addTyped = (event: Event) => {
    event.preventDefault();
    if (isTyped()) change({ typed: "" }, whyNotSeated(lineup.typed, lineup, group));
    else if (nameKey(lineup.typed)) seat(lineup.typed, { typed: "" });
    field.current?.focus();
  };
  /** Seat any name that is still in the field, and return whether the table is as the user meant it. */
  const isLaid = () => !nameKey(lineup.typed) || isTyped() || seat(lineup.typed, { typed: "" });
  const start = (rules: Offer) => {
    if (!isLaid()) return;
    const names = lineup.players.map(({ name }) => name);
    const problem = rules.problems[Math.min(names.length, rules.problems.length - 1)];
    if (problem) return change({}, problem);
    const dealer = lineup.dealer === "" ? Math.floor(Math.random() * names.length) : dealerIndex(lineup);
    const command = startGame(group.key, group.uid, {
      rules,
      players: playersNamed(names, known),
      dealer,
    });
    send(command);
    go(pathOf(group.key, command.game), true);
  };
  const split = () => {
    if (!isLaid()) return;
    if (connection.offline) return change({}, SPLIT_NEEDS_THE_SERVER);
    const query = asQuery({ ...lineup, rules: offer.name, typed: "" });
    query.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
    location.assign(`${pathOf(group.key)}tables/new/?${query}`);
  };
  const toggle = (player: Lineup["players"][number]) => {
    const others = lineup.players.filter((each) => !isSame(each, player));
    if (others.length < lineup.players.length) change({ players: others });
    else seat(player.name);
  };

  const busy = players.map(({ name }) => name).filter((name) => group.busy.includes(name));
  const crowded = players.length > offer.room;
  const doubled = { ...offer, ...offer.two_decks };
  const needsTwoDecks = crowded && players.length <= doubled.room;
  return (
    <Page
      title={gettext("New game")}
      subtitle={group.name}
      back={{ href: pathOf(group.key), label: gettext("Back to Play") }}
    >
      <div id="lineup">
        <form class="field" onSubmit={addTyped}>
          <label for="name">{gettext("Player name")}</label>
          <div class="row">
            <input
              ref={field}
              class="grow"
              id="name"
              defaultValue={lineup.typed}
              onInput={({ currentTarget }) => change({ typed: currentTarget.value })}
              autocomplete="off"
              autocapitalize="words"
              enterkeyhint="enter"
              aria-describedby="problem"
            />
            <button type="submit" class="button">
              {gettext("Add")}
            </button>
          </div>
          <p class="invalid" id="problem" role="alert">
            {problem}
          </p>
        </form>
        <fieldset class="row" id="chips" aria-label={gettext("Players in this group")}>
          {known
            .filter(({ hidden }) => !hidden)
            .sort((a, b) => a.name.localeCompare(b.name))
            .map((player) => (
              <button
                key={player.name}
                type="button"
                class="button chip"
                aria-pressed={players.some((each) => isSame(each, player))}
                onClick={(event) => isBounce(event) || toggle(player)}
              >
                {player.name}
              </button>
            ))}
        </fieldset>
        <Rules group={group} offer={offer} lineup={lineup} change={change} />
        <Seats lineup={lineup} change={change} />
        <div id="busy" role="status">
          {busy.length > 0 && (
            <p class="notice warning">
              {ngettext(
                "%(names)s is already in a running game.",
                "%(names)s are already in a running game.",
                busy.length,
                { names: joinNames(busy) },
              )}
            </p>
          )}
        </div>
        <div class="starting-bar">
          {crowded && (
            <div id="crowded" class="stack">
              <p class="hint">
                {needsTwoDecks
                  ? gettext("One deck is too few cards for %(players)s players.", { players: players.length })
                  : gettext("That is too many players for one table.")}
              </p>
              {needsTwoDecks && (
                <button type="button" class="button primary big" onClick={() => start(doubled)}>
                  {gettext("Play with two decks")}
                </button>
              )}
              <button
                type="button"
                class={classes("button", !needsTwoDecks && "primary big")}
                onClick={split}
              >
                {gettext("Split into tables")}
              </button>
            </div>
          )}
          {/* Where a second deck would not help, Start game says what is in the way. */}
          {players.length <= group.limits.players && !needsTwoDecks && (
            <button
              type="button"
              class={classes("button big", !crowded && "primary")}
              onClick={() => start(offer)}
            >
              {gettext("Start game")}
            </button>
          )}
        </div>
      </div>
    </Page>
  );
}

function dealerIndex({ players, dealer }: Lineup) {
  return Math.max(
    0,
    players.findIndex(({ name }) => name === dealer),
  );
}

function Seats({ lineup, change }: { lineup: Lineup; change: Change }) {
  const { players, dealer } = lineup;
  if (!players.length)
    return <p class="hint">{gettext("Add the players in the order that the deal goes round.")}</p>;
  const without = (at: number) => players.filter((_, other) => other !== at);
  const moveUp = (at: number) => {
    const moved = without(at);
    moved.splice(at ? at - 1 : moved.length, 0, players[at]);
    change({ players: moved });
  };
  const remove = (at: number) => {
    blockDoubleTap(); // the next player moves up under the finger
    change({ players: without(at) });
  };
  return (
    <fieldset>
      <legend>{gettext("Seat order and first dealer")}</legend>
      <ol class="seats" id="seats">
        {players.map(({ name }, at) => (
          <li key={name}>
            <label class="choice">
              <input
                type="radio"
                name="dealer"
                checked={dealer !== "" && at === dealerIndex(lineup)}
                onChange={() => change({ dealer: name })}
              />
              <span>
                <span>
                  <b>{name}</b> <small>{gettext("deals first")}</small>
                </span>
              </span>
            </label>
            <button
              type="button"
              class="button"
              aria-label={gettext("Move %(name)s up", { name })}
              onClick={(event) => isBounce(event) || moveUp(at)}
            >
              ↑
            </button>
            <button
              type="button"
              class="button"
              aria-label={gettext("Remove %(name)s", { name })}
              onClick={(event) => isBounce(event) || remove(at)}
            >
              ×
            </button>
          </li>
        ))}
      </ol>
      <div class="row draw">
        <label class="choice grow">
          <input type="radio" name="dealer" checked={dealer === ""} onChange={() => change({ dealer: "" })} />
          <span>{gettext("Draw the dealer at random")}</span>
        </label>
        <button
          type="button"
          class="button"
          aria-label={gettext("Clear the table")}
          onClick={() => change({ players: [], dealer: null })}
        >
          {gettext("Clear")}
        </button>
      </div>
    </fieldset>
  );
}

/** One row for the game and its rules, which unfolds to the others. */
function Rules({
  group,
  offer,
  lineup,
  change,
}: {
  group: Group;
  offer: Offer;
  lineup: Lineup;
  change: Change;
}) {
  const [open, setOpen] = useState(false);
  const [opening] = useState(offer.name);
  const game = offer.option_of || offer.name;
  const games = group.rules.filter(
    ({ name, unnamed, option_of }) => !option_of && (!unnamed || name === opening || name === offer.name),
  );
  const options = group.rules.filter(({ option_of }) => option_of === game);
  const choice = (row: string, name: string, checked: boolean, label: string) => (
    <label class="choice" key={name}>
      <input type="radio" name={row} checked={checked} onChange={() => change({ rules: name })} />
      <span>
        <bdi>{label}</bdi>
      </span>
    </label>
  );
  return (
    <div class="panel rules-row">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <b>{offer.title}</b> · <u>{gettext("Change")}</u>
      </button>
      {open && (
        <>
          <fieldset class="offers" aria-label={pgettext("which one to play", "Game")}>
            {games.map(({ name, title }) => choice("rules", name, name === game, title))}
          </fieldset>
          {options.length > 0 && (
            <fieldset class="offers options">
              <legend>{gettext("How to play Kings")}</legend>
              {choice("option", game, offer.name === game, pgettext("rules", "Usual"))}
              {options.map(({ name, title }) => choice("option", name, name === offer.name, title))}
            </fieldset>
          )}
          <p class="hint outline" aria-live="polite">
            <b>{offer.title}:</b> {offer.line}
          </p>
          <a class="button" href={`${pathOf(group.key)}games/new/rules/?${asQuery(lineup)}`}>
            {gettext("House rules")}
          </a>
        </>
      )}
    </div>
  );
}
