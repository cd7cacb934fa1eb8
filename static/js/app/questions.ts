// What the banner asks when the server has turned a command down, and what each answer does.

import { board } from "../core/board.ts";
import { project, recounted } from "../core/projection.ts";
import { Sheet } from "../core/sheet.ts";
import type { Command, Game, HandCommand, StartCommand } from "../core/types.ts";
import { describeCommand } from "../core/wording.ts";
import { pathOf } from "../lib/addresses.ts";
import { gettext, ngettext } from "../lib/language.ts";
import { joinNames } from "../lib/words.ts";
import type { Question } from "../pad/pad.ts";
import { storedGame } from "../sync/copies.ts";
import type { Failure } from "../sync/delivery.ts";
import { join, keepBoth } from "../sync/joining.ts";
import {
  linkKeyFor,
  newCommandFields,
  removeCommand,
  storeCommand,
  waitingCommands,
  waitingHands,
} from "../sync/queue.ts";
import { gameAsPlayed } from "../sync/waiting_file.ts";
import { canScore, review } from "./pad/scoring.ts";
import { app, sender } from "./state.ts";

type Answer = Question["answers"][number];

/** Return the question to put for a refused command. It has a `link` if it is answered in another game. */
export function questionAbout(command: Command, failure: Failure): Question & { link?: string } {
  const { reason } = failure;
  const game = storedGame(linkKeyFor(command), command.game);
  if (command.kind === "start" && failure.rival) return sameGameOrTwo(command, failure.rival, failure);
  if (command.kind !== "hand" || !game || game.deleted || failure.kind === "gone") {
    const remedy = gettext("Open the game by a working link and these will be sent, or save them as a file.");
    const text = failure.kind === "gone" ? `${reason} ${remedy}` : reason;
    return { text, answers: [discarding(gettext("Discard them"), waitingCommands(command.game))] };
  }
  if (failure.question === "recount") return whichCount(game, reason);
  if (failure.question === "cut") return longerOrNot(command, game);
  if (failure.question === "finished") return playOnOrNot(command, game);
  const discard = discarding(gettext("Discard it"), [command]);
  if (app.game !== game.uid || !canScore())
    return { text: reason, link: pathOf(game.key, game.id ?? game.uid), answers: [discard] };
  return {
    text: reason,
    answers: [
      [gettext("Review hand %(hand)s", { hand: command.hand }), () => review(command, failure)],
      discard,
    ],
  };
}

/** Return an answer that asks for confirmation, and then removes these commands. */
function discarding(label: string, commands: Command[]): Answer {
  const asked = [gettext("Discard this for good?"), ...commands.map(describeCommand)].join("\n");
  return [label, () => confirm(asked) && commands.forEach(removeCommand)];
}

/** Return an answer after which the refused commands are sent again. */
function retrying(label: string, change: () => void): Answer {
  const then = () => {
    change();
    sender.failures.clear();
  };
  return [label, then];
}

function sameGameOrTwo(start: StartCommand, rival: Game, { reason, seats }: Failure): Question {
  const asked = ngettext(
    "It has %(count)s hand scored. Was it the same game as this phone’s?",
    "It has %(count)s hands scored. Was it the same game as this phone’s?",
    new Sheet(rival).played,
  );
  return {
    text: `${reason} ${asked}`,
    answers: [
      retrying(gettext("Same game: join them"), () => join(start, rival, seats ?? [])),
      retrying(gettext("Two games: keep both"), () => keepBoth(start, rival)),
    ],
  };
}

/** Ask whether tapped cards keep the points that the table saw, or count by the game's new rules. */
function whichCount(game: Game, reason: string): Question {
  const [sheet, hands] = [new Sheet(game), waitingHands(game.uid)];
  const counts = hands.map((hand) => (hand.hand > sheet.hands.length ? hand : recounted(hand, sheet)));
  const kept = hands.map((hand) => ({
    ...hand,
    confirmed: true,
    entries: hand.entries.map((entry) => ({ ...entry, cards: [] })),
  }));
  const result = (commands: HandCommand[]) =>
    board(project(game, commands).sheet)
      .ranked.map(({ name, total }) => `${name} ${total}`)
      .join(", ");
  const asScored = gettext("As scored: %(totals)s.", { totals: result(hands) });
  const text = `${reason} ${asScored}`;
  const keep = retrying(gettext("Keep them as scored"), () => kept.forEach(storeCommand));
  if (counts.some(({ entries }) => entries.some(({ points }) => Number.isNaN(points))))
    return {
      text: `${text} ${gettext("Its deck lacks some of the cards.")}`,
      answers: [keep, discarding(gettext("Discard them"), hands)],
    };
  const byNewRules = gettext("By %(rules)s: %(totals)s.", {
    rules: game.rules.title,
    totals: result(counts),
  });
  return {
    text: `${text} ${byNewRules}`,
    answers: [
      keep,
      retrying(gettext("Count by %(rules)s", { rules: game.rules.title }), () =>
        counts.forEach(storeCommand),
      ),
    ],
  };
}

/** Ask whether a game that was cut short goes on for the hands that are waiting beyond its end. */
function longerOrNot(refused: HandCommand, game: Game): Question {
  const last = game.rules.hands.length;
  const beyond = waitingHands(game.uid).filter(({ hand }) => hand > last);
  const numbers = [...new Set(beyond.map(({ hand }) => hand))];
  const hands = Math.max(...numbers, gameAsPlayed(game.key, game.uid)?.rules.hands.length ?? 0);
  const those = { numbers: joinNames(numbers) };
  const cut = ngettext(
    "Another phone cut this game to %(count)s hand.",
    "Another phone cut this game to %(count)s hands.",
    last,
  );
  const noRoom = ngettext(
    "It has no place for hand %(numbers)s.",
    "It has no place for hands %(numbers)s.",
    numbers.length,
    those,
  );
  const discard = ngettext("Discard hand %(numbers)s", "Discard hands %(numbers)s", numbers.length, those);
  const lengthen = () =>
    storeCommand({ ...newCommandFields(game), order: refused.order - 0.5, kind: "length", hands });
  return {
    text: `${cut} ${noRoom}`,
    answers: [
      retrying(gettext("Play all %(hands)s hands", { hands }), lengthen),
      discarding(discard, beyond),
    ],
  };
}

/** Ask whether a game that was finished early goes on for the hands that are waiting beyond its end. */
function playOnOrNot(refused: HandCommand, game: Game): Question {
  const { last } = new Sheet(game);
  const beyond = waitingHands(game.uid).filter(({ hand }) => hand > last);
  const playOn = () =>
    storeCommand({ ...newCommandFields(game), order: refused.order - 0.5, kind: "play on" });
  return {
    text: gettext(
      "This game was finished after hand %(last)s, but this phone has scores for hand %(hand)s.",
      { last, hand: refused.hand },
    ),
    answers: [
      retrying(gettext("Play on and keep the scores"), playOn),
      discarding(gettext("Discard the scores"), beyond),
    ],
  };
}
