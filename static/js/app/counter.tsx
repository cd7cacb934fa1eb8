// The counter: tap or type the cards left, and read their points. The address keeps the hand and the cards.

import { useRef } from "preact/hooks";
import { sum } from "../core/deck_checks.ts";
import type { Offer, Schedule } from "../core/types.ts";
import { afterTap, cardName, readCards, readingDoubt, writeCards } from "../guide/read_cards.js";
import { pathOf } from "../lib/addresses.ts";
import { replaceAddress } from "../lib/history.ts";
import { gettext, npgettext, pgettext } from "../lib/language.ts";
import { Card } from "./card.tsx";
import { GamePage } from "./game/frame.tsx";
import { Icon, Page, Tab } from "./parts.tsx";
import { app, draw, gamePath } from "./state.ts";

const ROOM = 400; // characters, as in scorekeeper/rules/score_parsing.py

/** The address's query. Safari may refuse a change of address, so this is kept beside it. */
let [query, readFrom] = [new URLSearchParams(), ""];

/** Return an address with the present hand, cards and rules, and these changes. An empty value is left out. */
function carrying(path: string, changes: Record<string, string> = {}) {
  const kept = Object.entries({ ...Object.fromEntries(query), ...changes }).filter(([, value]) => value);
  return `${path}?${new URLSearchParams(kept)}`.replace(/\?$/, "");
}

function change(changes: Record<string, string>) {
  for (const [name, value] of Object.entries(changes)) query.set(name, value);
  replaceAddress(carrying(location.pathname));
  readFrom = location.href;
  draw();
}

export function Counter() {
  if (readFrom !== location.href) [query, readFrom] = [new URLSearchParams(location.search), location.href];
  const sheet = app.projection?.sheet;
  const choices = sheet ? [] : (app.group?.rules ?? app.presets ?? []);
  const named = (name?: string | null) => choices.find((each) => each.name === name);
  const rules = sheet?.rules ?? named(query.get("rules")) ?? named(app.group?.usual) ?? choices[0];
  // With no hand in the address, a game's counter follows the game.
  const opening = sheet?.hand ?? 1;
  const asked = rules.hands.findIndex((_, at) => String(at + 1) === query.get("hand")) + 1;
  const hand = asked || opening;
  const typed = (name: string) => query.get(name)?.slice(0, 20) ?? "";
  const notices = [
    !sheet &&
      query.get("rules") &&
      !named(query.get("rules")) &&
      gettext("No rules are called “%(name)s”, so these are the usual ones.", { name: typed("rules") }),
    query.get("hand") &&
      !asked &&
      gettext("These rules have no hand “%(asked)s”, so this is hand %(hand)s.", {
        asked: typed("hand"),
        hand,
      }),
  ];
  const players = sheet?.playing(hand).length ?? rules.most_players;
  const content = (
    <>
      {notices.map((notice) => notice && <p class="notice warning">{notice}</p>)}
      <Picker rules={rules} hand={hand} opening={opening} decks={rules.decks[players]} />
      {sheet ? (
        <a class="button" href={carrying(gamePath("rules/meld/"))}>
          {gettext("Is this a legal meld?")}
        </a>
      ) : (
        <OtherRules rules={rules} choices={choices} />
      )}
    </>
  );
  const page = { title: gettext("Count a hand"), small: true, children: content };
  if (sheet) return <GamePage {...page} subtitle={gettext("This game: %(name)s", { name: rules.title })} />;
  const back = app.key
    ? { href: pathOf(app.key), label: gettext("Back to Play") }
    : { href: "/", label: gettext("Home") };
  return (
    <Page
      {...page}
      subtitle={gettext("Rules: %(name)s", { name: rules.title })}
      back={back}
      tabs={<GuideTabs />}
    />
  );
}

function Picker({
  rules,
  hand,
  opening,
  decks,
}: {
  rules: Schedule;
  hand: number;
  opening: number;
  decks: number;
}) {
  const { wild, dealt, values } = rules.hands[hand - 1];
  const text = query.get("cards") ?? "";
  const { cards, error: unreadable } = readCards(text);
  const tooLong =
    writeCards(cards).length > ROOM &&
    gettext("That is too many cards: there is room for %(most)s characters.", { most: ROOM });
  const error =
    unreadable ||
    tooLong ||
    cards.map(({ rank, suit }) => rules.lacks[rank] ?? rules.lacks[suit]).find(Boolean);
  const ranks = error ? [] : cards.map(({ rank }) => rank);
  const terms = ranks.map((rank) => values[rules.cards.findIndex((card) => card.rank === rank)]);
  const copies = (rank: string) => decks * (rules.cards.find((card) => card.rank === rank)?.copies ?? 0);
  const isOverdrawn = ranks.some((rank) => ranks.filter((each) => each === rank).length > copies(rank));
  const tap = (kind: string, value: string) => () => change({ cards: afterTap(text, kind, value) });
  const isWild = (rank: string) => rank === wild || rank === "joker";
  const total = useRef<HTMLParagraphElement>(null);
  const showTotal = (event: Event) => {
    event.preventDefault();
    if (!error) total.current?.scrollIntoView({ block: "nearest" }); // the keyboard may be hiding it
  };
  return (
    <form class="picker counter" onSubmit={showTotal}>
      <div class="which-hand">
        <select
          aria-label={gettext("Hand")}
          value={hand === opening ? "" : hand}
          onChange={({ currentTarget }) => change({ hand: currentTarget.value })}
        >
          {rules.hands.map((each, at) => (
            <option value={at + 1 === opening ? "" : at + 1}>
              {gettext("Hand %(hand)s: %(wilds)s wild", {
                hand: at + 1,
                wilds: rules.cards.find((card) => card.rank === each.wild)?.plural ?? "",
              })}
            </option>
          ))}
        </select>
        <button type="button" class="button" onClick={tap("clear", "")}>
          {gettext("Clear")}
        </button>
      </div>
      <fieldset
        class="tray felt"
        aria-label={gettext("Your cards")}
        data-empty={gettext("Tap the cards that you are left with. Tap one here to take it back.")}
        ref={(tray) => tray?.scrollTo(0, tray.scrollHeight)}
      >
        {cards.map((card, at) => (
          <button
            type="button"
            aria-label={gettext("Take back %(card)s", { card: cardName(card) })}
            onClick={tap("remove", String(at))}
          >
            <Card {...card} wild={isWild(card.rank)} />
          </button>
        ))}
      </fieldset>
      <p class="sum" role="status" ref={total}>
        <span data-terms>
          {error ? gettext("Not counted: see below.") : terms.length > 1 && `${terms.join(" + ")} =`}
        </span>{" "}
        <strong data-total>{error ? "?" : sum(terms)}</strong> <Unit of={sum(terms)} />
      </p>
      <div class="keys">
        {rules.cards.map(({ rank }, at) => (
          <button type="button" class="key" name="add" value={rank} onClick={tap("add", rank)}>
            <Card rank={rank} wild={isWild(rank)} spoken={cardName({ rank, suit: "" })} />
            <small>{values[at]}</small> <Unit of={values[at]} />
          </button>
        ))}
        <button
          type="button"
          class="key take-back"
          aria-label={gettext("Take back the last card")}
          onClick={tap("remove", "last")}
        >
          <Icon name="delete" />
        </button>
      </div>
      <div aria-live="polite">
        {ranks.length > dealt && (
          <p class="notice warning">
            {gettext("Count again: nobody holds more than %(most)s cards between turns.", { most: dealt })}
          </p>
        )}
        {isOverdrawn && (
          <p class="notice warning">
            {copies("joker")
              ? gettext("Look again: there are only %(copies)s of each rank and %(jokers)s jokers in play.", {
                  copies: copies("K"),
                  jokers: copies("joker"),
                })
              : gettext("Look again: there are only %(copies)s of each rank in play.", {
                  copies: copies("K"),
                })}
          </p>
        )}
      </div>
      <TypedCards text={text} error={error || ""} sample={copies("joker") ? "Q 7 joker" : "Q 7 A"} />
    </form>
  );
}

/** The word that a screen reader says after a number of points. */
function Unit({ of }: { of: number }) {
  return <span class="unseen">{npgettext("after a number", "point", "points", of)}</span>;
}

function TypedCards({ text, error, sample }: { text: string; error: string; sample: string }) {
  const doubt = !error && readingDoubt(text);
  return (
    <div class="field">
      <label for="cards">{gettext("Or type the cards")}</label>
      <div class="row">
        <input
          class="grow"
          id="cards"
          value={text}
          onInput={({ currentTarget }) => change({ cards: currentTarget.value })}
          placeholder={sample}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          aria-describedby="how-to-type"
          aria-invalid={!!error}
        />
        <button type="submit" class="button">
          {gettext("Count")}
        </button>
      </div>
      <div id="how-to-type">
        <p class="invalid" aria-live="polite">
          {error}
        </p>
        <div aria-live="polite">{doubt && <p class="notice warning">{doubt}</p>}</div>
        <p class="hint">{gettext("Write cards like this: %(sample)s.", { sample })}</p>
      </div>
    </div>
  );
}

function OtherRules({ rules, choices }: { rules: Schedule; choices: (Schedule & Partial<Offer>)[] }) {
  const twoDecks = !app.key && query.get("decks") === "2";
  const link = (text: string, name: string, decks: string, chosen: boolean) => (
    <li>
      <a
        class="button"
        href={carrying(location.pathname, { rules: name, decks })}
        aria-current={chosen || undefined}
      >
        {text}
      </a>
    </li>
  );
  return (
    <details class="panel other-rules">
      <summary>{gettext("Play by other rules")}</summary>
      <ul class="row">
        {choices
          .filter(({ name, unnamed }) => !unnamed || name === rules.name)
          .map(({ name, title }) => link(title, name, "", name === rules.name && !twoDecks))}
        {!app.key &&
          (twoDecks || Math.max(...rules.decks) === 1) &&
          link(gettext("%(name)s, two decks", { name: rules.title }), rules.name, "2", twoDecks)}
      </ul>
    </details>
  );
}

function GuideTabs() {
  const guide = `${app.key ? pathOf(app.key) : "/"}rules/`;
  return (
    <nav class="tabs" aria-label={gettext("Guide")}>
      <Tab name={gettext("Rules")} icon="rules" href={carrying(guide)} data-kept={guide} />
      <Tab
        name={pgettext("tab", "Counter")}
        icon="counter"
        href={carrying(`${guide}counter/`)}
        current
        data-replace
      />
      <Tab name={pgettext("tab", "Melds")} icon="meld" href={carrying(`${guide}meld/`)} />
    </nav>
  );
}
