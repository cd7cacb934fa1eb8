// The counter: tap or type the cards left, and read their points. The address keeps the hand and the cards.

import { useRef } from "preact/hooks";
import { sum } from "../core/deck_checks.ts";
import type { Offer, Schedule } from "../core/types.ts";
import { afterTap, cardName, readCards, readingDoubt, writeCards } from "../guide/read_cards.js";
import { pathOf } from "../lib/addresses.ts";
import { replaceAddress } from "../lib/history.ts";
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
  const quoted = (name: string) => `“${query.get(name)?.slice(0, 20)}”`;
  const notices = [
    !sheet &&
      query.get("rules") &&
      !named(query.get("rules")) &&
      `No rules are called ${quoted("rules")}, so these are the usual ones.`,
    query.get("hand") && !asked && `These rules have no hand ${quoted("hand")}, so this is hand ${hand}.`,
  ];
  const players = sheet?.playing(hand).length ?? rules.most_players;
  const content = (
    <>
      {notices.map((notice) => notice && <p class="notice warning">{notice}</p>)}
      <Picker rules={rules} hand={hand} opening={opening} decks={rules.decks[players]} />
      {sheet ? (
        <a class="button" href={carrying(gamePath("rules/meld/"))}>
          Is this a legal meld?
        </a>
      ) : (
        <OtherRules rules={rules} choices={choices} />
      )}
    </>
  );
  const page = { title: "Count a hand", small: true, children: content };
  if (sheet) return <GamePage {...page} subtitle={`This game: ${rules.title}`} />;
  const back = app.key ? { href: pathOf(app.key), label: "Back to Play" } : { href: "/", label: "Home" };
  return <Page {...page} subtitle={`Rules: ${rules.title}`} back={back} tabs={<GuideTabs />} />;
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
    writeCards(cards).length > ROOM && `That is too many cards: there is room for ${ROOM} characters.`;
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
          aria-label="Hand"
          value={hand === opening ? "" : hand}
          onChange={({ currentTarget }) => change({ hand: currentTarget.value })}
        >
          {rules.hands.map((each, at) => (
            <option value={at + 1 === opening ? "" : at + 1}>
              {`Hand ${at + 1}: ${rules.cards.find((card) => card.rank === each.wild)?.plural} wild`}
            </option>
          ))}
        </select>
        <button type="button" class="button" onClick={tap("clear", "")}>
          Clear
        </button>
      </div>
      <fieldset
        class="tray felt"
        aria-label="Your cards"
        data-empty="Tap the cards that you are left with. Tap one here to take it back."
        ref={(tray) => tray?.scrollTo(0, tray.scrollHeight)}
      >
        {cards.map((card, at) => (
          <button
            type="button"
            aria-label={`Take back ${cardName(card)}`}
            onClick={tap("remove", String(at))}
          >
            <Card {...card} wild={isWild(card.rank)} />
          </button>
        ))}
      </fieldset>
      <p class="sum" role="status" ref={total}>
        <span data-terms>
          {error ? "Not counted: see below." : terms.length > 1 && `${terms.join(" + ")} =`}
        </span>{" "}
        <strong data-total>{error ? "?" : sum(terms)}</strong> <span class="unseen">points</span>
      </p>
      <div class="keys">
        {rules.cards.map(({ rank }, at) => (
          <button type="button" class="key" name="add" value={rank} onClick={tap("add", rank)}>
            <Card rank={rank} wild={isWild(rank)} spoken={cardName({ rank, suit: "" })} />
            <small>{values[at]}</small> <span class="unseen">points</span>
          </button>
        ))}
        <button
          type="button"
          class="key take-back"
          aria-label="Take back the last card"
          onClick={tap("remove", "last")}
        >
          <Icon name="delete" />
        </button>
      </div>
      <div aria-live="polite">
        {ranks.length > dealt && (
          <p class="notice warning">Count again: nobody holds more than {dealt} cards between turns.</p>
        )}
        {isOverdrawn && (
          <p class="notice warning">
            Look again: there are only {copies("K")} of each rank
            {copies("joker") > 0 && ` and ${copies("joker")} jokers`} in play.
          </p>
        )}
      </div>
      <TypedCards text={text} error={error || ""} sample={copies("joker") ? "Q 7 joker" : "Q 7 A"} />
    </form>
  );
}

function TypedCards({ text, error, sample }: { text: string; error: string; sample: string }) {
  const doubt = !error && readingDoubt(text);
  return (
    <div class="field">
      <label for="cards">Or type the cards</label>
      <div class="row">
        <input
          class="grow"
          id="cards"
          value={text}
          onInput={({ currentTarget }) => change({ cards: currentTarget.value })}
          placeholder={sample}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-describedby="how-to-type"
          aria-invalid={!!error}
        />
        <button type="submit" class="button">
          Count
        </button>
      </div>
      <div id="how-to-type">
        <p class="invalid" aria-live="polite">
          {error}
        </p>
        <div aria-live="polite">{doubt && <p class="notice warning">{doubt}</p>}</div>
        <p class="hint">Write cards like this: {sample}.</p>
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
      <summary>Play by other rules</summary>
      <ul class="row">
        {choices
          .filter(({ name, unnamed }) => !unnamed || name === rules.name)
          .map(({ name }) => link(name, name, "", name === rules.name && !twoDecks))}
        {!app.key &&
          (twoDecks || Math.max(...rules.decks) === 1) &&
          link(`${rules.name}, two decks`, rules.name, "2", twoDecks)}
      </ul>
    </details>
  );
}

function GuideTabs() {
  const guide = `${app.key ? pathOf(app.key) : "/"}rules/`;
  return (
    <nav class="tabs" aria-label="Guide">
      <Tab name="Rules" icon="rules" href={carrying(guide)} data-kept={guide} />
      <Tab name="Counter" icon="counter" href={carrying(`${guide}counter/`)} current data-replace />
      <Tab name="Melds" icon="meld" href={carrying(`${guide}meld/`)} />
    </nav>
  );
}
