// Draws the pad for entering a hand. pad/pad.ts says what each key does.

import type { ButtonHTMLAttributes } from "preact";
import { netPoints, type Sheet } from "../../core/sheet.ts";
import { remSize } from "../../lib/dom.js";
import { blockDoubleTap, isBounce } from "../../lib/double_tap.ts";
import { gettext, pgettext } from "../../lib/language.ts";
import { capitalised, signed } from "../../lib/words.ts";
import { adjustmentsOf, type Cell, isBlank, isCorrection, isOut, pointsOf } from "../../pad/draft.ts";
import type { Pad, Question } from "../../pad/pad.ts";
import { saveHand } from "../../pad/saving.ts";
import { Card } from "../card.tsx";
import { Chip, classes, Icon } from "../parts.tsx";
import { app, gamePath } from "../state.ts";
import { focusPad } from "./keyboard.ts";
import { scoring } from "./scoring.ts";

interface Props {
  pad: Pad;
  sheet: Sheet;
}

const LARGEST_SHOWN = 1e5;

const stepOf = (pad: Pad) =>
  pad.question ? "question" : pad.draft.adjusting ? "adjusting" : pad.askingWho ? "who" : pad.mode;

export function ScorePad({ sheet }: { sheet: Sheet }) {
  const { pad } = scoring;
  if (!pad) return <section id="pad" hidden />;
  const [step, players] = [stepOf(pad), pad.draft.cells.length];
  const tight = isTight(players);
  const room = tight ? "tight" : players > 6 ? "crowded" : "ample";
  return (
    <section id="pad" class="pad" aria-labelledby="pad-title" data-step={step} data-room={room}>
      <div class="pad-top felt rim">
        <Head pad={pad} sheet={sheet} />
        {step !== "who" && (
          <div class="pad-seats">
            {pad.draft.cells.map((cell) => (
              <Tile key={cell.seat} pad={pad} sheet={sheet} cell={cell} />
            ))}
          </div>
        )}
        {step === pad.mode && <Sum pad={pad} sheet={sheet} />}
      </div>
      {pad.question ? (
        <Asking pad={pad} question={pad.question} />
      ) : step === "adjusting" ? (
        app.later && <app.later.Adjusting pad={pad} sheet={sheet} />
      ) : pad.askingWho ? (
        <WhoWentOut pad={pad} sheet={sheet} />
      ) : (
        <Keys pad={pad} sheet={sheet} />
      )}
      {!(step === "adjusting" && app.later) && <Foot pad={pad} entering={step === pad.mode} tight={tight} />}
    </section>
  );
}

/** Return whether the text is so large, or the screen so short, that the pad must show one player at a time. */
function isTight(players: number) {
  const rem = remSize();
  const [width, height] = [innerWidth / rem, innerHeight / rem];
  const rows = Math.ceil(players / 2);
  const sideways = innerWidth >= 520 && innerHeight < 500;
  return width < (sideways ? 30 : 18) || height < (sideways ? 16.5 : 25) + (sideways ? 0 : 2.6 * rows);
}

/** A button that changes the pad. The focus stays on the selected player, so that Enter moves on. */
export function Key({
  does,
  ...button
}: ButtonHTMLAttributes<HTMLButtonElement> & { does: (pad: Pad) => void }) {
  const press = (event: MouseEvent) => {
    const { pad } = scoring;
    if (!pad || isBounce(event)) return;
    const [key, step, seat] = [event.currentTarget as Element, stepOf(pad), pad.cell.seat];
    pad.act(() => does(pad));
    if (scoring.pad !== pad) return;
    if (stepOf(pad) !== step || key.matches(".also-out")) blockDoubleTap(); // another key has taken its place
    if (!key.isConnected || pad.question || pad.cell.seat !== seat) focusPad(pad);
  };
  return (
    <button
      type="button"
      class="button"
      {...button}
      onClick={press}
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}

function Head({ pad: { draft }, sheet }: Props) {
  // The game may have been cut short since this hand was begun.
  const wild = sheet.rules.hands[draft.hand - 1]?.wild ?? "";
  const wilds = capitalised(sheet.rules.cards.find((card) => card.rank === wild)?.plural ?? "");
  const [worth, joker] = [sheet.value(draft.hand, wild), sheet.value(draft.hand, "joker")];
  const overtaken =
    !draft.replaces && !isCorrection(draft) && sheet.seats.length > 0 && sheet.isComplete(draft.hand);
  const values = !joker
    ? gettext("%(wilds)s are wild, and count %(points)s", { wilds, points: worth })
    : joker === worth
      ? gettext("%(wilds)s and jokers count %(points)s", { wilds, points: joker })
      : gettext("%(wilds)s count %(points)s, jokers %(joker)s", { wilds, points: worth, joker });
  const title = [
    gettext("Hand %(hand)s", { hand: draft.hand }),
    isCorrection(draft)
      ? gettext("correction")
      : draft.stuck && !draft.cells.some(isOut) && gettext("nobody out"),
    sheet.multiplier(draft.hand) > 1 && gettext("counts ×%(times)s", { times: sheet.multiplier(draft.hand) }),
  ];
  return (
    <div class="pad-head">
      <Key class="close" aria-label={pgettext("the pad", "Close")} does={(pad) => pad.back()}>
        <Icon name="close" />
      </Key>
      <div>
        <h2 id="pad-title">{title.filter(Boolean).join(" · ")}</h2>
        <p id="pad-worth" aria-live="polite" class={classes(overtaken && "overtaken")}>
          {overtaken ? gettext("Already saved on another phone") : wild && values}
        </p>
      </div>
      {wild && <Card rank={wild} suit="H" />}
    </div>
  );
}

/** Return a cell's player as the sheet has them, or as far as the draft knows them. */
function playerOf({ seat, name }: Cell, sheet: Sheet) {
  return sheet.seat(seat) ?? { label: name, colour: 8, mark: "" };
}

/** Return a cell's points, or the start of its text if that is not a score. */
export function shownValue(cell: Cell, { pad, sheet }: Props) {
  const points = pointsOf(cell, sheet, pad.draft.hand);
  return points < LARGEST_SHOWN ? points : cell.text.slice(0, 5);
}

/** Return what a cell's bonuses and penalties come to, such as "+25", or "" if it has none. */
function extraPoints(cell: Cell, { pad, sheet }: Props) {
  const adjustments = adjustmentsOf(cell, sheet, pad.draft.hand);
  return adjustments.length ? signed(netPoints(adjustments)) : "";
}

function Tile({ pad, sheet, cell }: Props & { cell: Cell }) {
  const [player, chosen] = [playerOf(cell, sheet), cell === pad.cell];
  const value = isOut(cell) ? pgettext("went out", "Out") : shownValue(cell, { pad, sheet });
  const select = () => pad.select(cell.seat);
  const extra = extraPoints(cell, { pad, sheet });
  return (
    <div class={classes(chosen && "chosen")}>
      <Key
        id={`tile-${cell.seat}`}
        class={classes("tile", isOut(cell) && "out", pad.fault?.seats.includes(cell.seat) && "wrong")}
        aria-pressed={chosen}
        aria-label={`${cell.name}: ${isBlank(cell) ? gettext("no score yet") : value}${extra && `, ${extra}`}`}
        does={select}
        onFocus={() => !pad.question && pad.cell.seat !== cell.seat && pad.act(select)}
      >
        <Chip of={player} />
        <span class={classes("label", [...player.label].length > 7 && "long")}>{player.label}</span>
        {extra && <small class="extra">{extra}</small>}
        <b key={value}>{isBlank(cell) ? "–" : value}</b>
      </Key>
      {sheet.rules.last_turn && isBlank(cell) && !pad.draft.only && (
        <Key
          class="also-out"
          aria-label={gettext("%(name)s went out", { name: cell.name })}
          does={() => pad.tapOut(cell.seat)}
        >
          <span>{pgettext("went out", "Out")}</span>
        </Key>
      )}
    </div>
  );
}

/** The selected player's total before and after this hand, or what is wrong. */
function Sum({ pad, sheet }: Props) {
  const [{ cell }, { hand }] = [pad, pad.draft];
  const seat = sheet.seat(cell.seat);
  // A score beyond the hand that the game ended with is no part of the total.
  const before = seat ? sheet.total(seat) - ((hand <= sheet.last && sheet.counted(hand, seat)) || 0) : 0;
  const [points, value] = [pointsOf(cell, sheet, hand), shownValue(cell, { pad, sheet })];
  const parts = cell.cards.length ? cell.cards.map((rank) => sheet.value(hand, rank)) : cell.text.split("+");
  const isPlain =
    sheet.multiplier(hand) === 1 &&
    !extraPoints(cell, { pad, sheet }) &&
    !(points === 0 && sheet.rules.going_out);
  const unstored = isBlank(cell) && !pad.durable;
  const fault =
    pad.fault?.text ??
    (unstored && gettext("This browser’s storage is full or blocked. Don’t close the page before saving."));
  // Keys make new elements, or the browser would take new digits for the old ones having moved.
  return (
    <p id="pad-message" class="pad-message" aria-live="polite">
      {fault ? (
        <span class="wrong">{fault}</span>
      ) : isBlank(cell) ? (
        <>
          <small id="pad-parts" key={before}>
            {gettext("Total so far: %(total)s", { total: before })}
          </small>
          <span id="pad-sum" key={cell.seat}>
            <span class="unseen">{cell.name}: </span>
            <span>{pgettext("before a blank", "Points")}</span> <u /> <span />
          </span>
        </>
      ) : !isPlain && app.later ? (
        <app.later.Arithmetic pad={pad} sheet={sheet} before={before} />
      ) : (
        <>
          <small id="pad-parts" key={parts.join()}>
            {points > 0 && parts.length > 1 && `${parts.join(" + ")} = ${value}`}
          </small>
          <span
            id="pad-sum"
            key={`${cell.seat} ${value}`}
            class={classes(before + (points || 0) > 999 && "long")}
          >
            <span class="unseen">{cell.name}: </span>
            <span>{before} +</span> <u>{value}</u>{" "}
            <span>{points < LARGEST_SHOWN && ["= ", <b>{before + points}</b>]}</span>
          </span>
        </>
      )}
    </p>
  );
}

function WhoWentOut({ pad, sheet }: Props) {
  return (
    <div class="pad-who">
      <h3>{gettext("Who went out?")}</h3>
      <div id="pad-outs">
        {pad.draft.cells.map((cell) => (
          <Key
            aria-label={gettext("%(name)s went out", { name: cell.name })}
            aria-pressed={sheet.rules.last_turn ? isOut(cell) : undefined}
            does={() => pad.tapOut(cell.seat)}
          >
            <Chip of={playerOf(cell, sheet)} />
            <span>{playerOf(cell, sheet).label}</span>
            <small class="extra">{extraPoints(cell, { pad, sheet })}</small>
          </Key>
        ))}
      </div>
      <Key does={() => pad.tapOut(null)}>{gettext("Nobody went out")}</Key>
      <div class="pad-others">
        <a class="button quiet" href={gamePath("me/")}>
          {gettext("Enter only my own score")}
        </a>
        <AdjustKey />
      </div>
    </div>
  );
}

function AdjustKey() {
  return (
    <Key class="button quiet" does={(pad) => pad.adjust(false)}>
      {gettext("Bonus or penalty")}
    </Key>
  );
}

function Asking({ pad, question }: { pad: Pad; question: Question }) {
  return (
    <div class="pad-question" role="alertdialog" aria-labelledby="pad-asked">
      <p id="pad-asked" tabIndex={-1}>
        {question.text}
      </p>
      {question.answers.map(([label, then]) => (
        <Key key={label} does={() => pad.answer(then)}>
          {label}
        </Key>
      ))}
    </div>
  );
}

function Keys({ pad, sheet }: Props) {
  return (
    <div class="pad-entry">
      <div class="pad-modes">
        <div class="switch">
          {(["numbers", "cards"] as const).map((mode) => (
            <Key aria-pressed={pad.mode === mode} does={() => pad.setMode(mode)}>
              {mode === "numbers" ? pgettext("on the pad", "Numbers") : pgettext("on the pad", "Cards")}
            </Key>
          ))}
        </div>
        <Key class="button quiet" does={() => pad.askWho()}>
          {pad.draft.only ? gettext("I went out") : gettext("Who’s out?")}
        </Key>
        <AdjustKey />
      </div>
      {pad.mode === "cards" ? (
        <CardKeys pad={pad} sheet={sheet} />
      ) : (
        <div class="pad-keys numbers">
          {[..."123456789+0"].map((digit) => (
            <Key class={classes("button", digit === "+" && "grey")} does={() => pad.type(digit)}>
              {digit}
            </Key>
          ))}
          <Erase label={pgettext("a key", "Delete")} />
        </div>
      )}
    </div>
  );
}

function Erase({ label }: { label: string }) {
  return (
    <Key class="button grey" aria-label={label} does={(pad) => pad.erase()}>
      <Icon name="delete" />
    </Key>
  );
}

function CardKeys({ pad, sheet }: Props) {
  const [{ cards }, { hand }] = [pad.cell, pad.draft];
  const gilded = (rank: string) =>
    (rank === sheet.rules.hands[hand - 1]?.wild || rank === "joker") && "gilded";
  const showLast = (tray: HTMLElement | null) => void (cards.length > 6 && tray?.scrollTo(1e4, 0));
  return (
    <>
      <div
        id="pad-tray"
        data-empty={gettext("Tap the cards %(name)s has left", { name: playerOf(pad.cell, sheet).label })}
        ref={showLast}
      >
        {cards.map((rank, at) => (
          <Key
            class={classes(gilded(rank))}
            aria-label={gettext("Take back %(card)s", { card: rank })}
            does={() => pad.erase(at)}
          >
            <Card rank={rank} />
          </Key>
        ))}
      </div>
      <div class="pad-keys cards">
        {sheet.rules.cards.map(({ rank }) => (
          <Key
            class={classes("button", gilded(rank))}
            aria-label={capitalised(rank)}
            does={() => pad.addCard(rank)}
          >
            <Card rank={rank} />
            {rank !== String(sheet.value(hand, rank)) && (
              <small aria-hidden="true">{sheet.value(hand, rank)}</small>
            )}
          </Key>
        ))}
        <Erase label={gettext("Take back the last card")} />
      </div>
    </>
  );
}

function Foot({ pad, entering, tight }: { pad: Pad; entering: boolean; tight: boolean }) {
  const [{ hasMore }, { only }] = [pad, pad.draft];
  return (
    <div class="pad-foot">
      {(!entering || !tight) && <Key does={() => pad.back()}>{gettext("Back")}</Key>}
      {entering && tight && !only && (
        <Key id="pad-previous" aria-label={gettext("Previous player")} does={() => pad.move(-1)}>
          <Icon name="back" />
        </Key>
      )}
      {entering && !!only && (
        <Key id="pad-everyone" does={() => pad.widen()}>
          {gettext("Everyone")}
        </Key>
      )}
      {entering && !only && (hasMore || !tight) && (
        <Key class={classes("button", hasMore && "primary")} does={() => pad.next()}>
          {gettext("Next")}
        </Key>
      )}
      {entering && (!hasMore || !tight) && (
        <Key class={classes("button", !hasMore && "primary")} does={() => saveHand(pad)}>
          {gettext("Save hand")}
        </Key>
      )}
    </div>
  );
}
