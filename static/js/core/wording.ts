// Commands and changes in words.

import { gettext, ngettext, pgettext } from "../lib/language.ts";
import { signed } from "../lib/words.ts";
import type { Sheet } from "./sheet.ts";
import type { Adjustment, Command, Step } from "./types.ts";

/** Return "+25 Misdeal, -10", or "" for none. */
export function describeAdjustments(adjustments: Adjustment[]) {
  return adjustments.map(({ points, reason }) => `${signed(points)} ${reason}`.trim()).join(", ");
}

/** Return "37", "out" or "37 (+25 Misdeal)". */
export function describeScore(points: number | null, adjustments: Adjustment[] = []) {
  return `${points || pgettext("score", "out")}${adjustments.length ? ` (${describeAdjustments(adjustments)})` : ""}`;
}

/** Return a hand's number with something about each of its players. */
export function describeHand(hand: number, scores: string[]) {
  return gettext("Hand %(hand)s: %(scores)s", { hand, scores: scores.join(", ") });
}

/** Return one line for a command, such as "Hand 2: Alex out, Sam 37". */
export function describeCommand(command: Command): string {
  switch (command.kind) {
    case "start":
      return gettext("New game: %(names)s", {
        names: command.dealt.seats.map((seat) => seat.name).join(", "),
      });
    case "hand":
      return describeHand(
        command.hand,
        command.entries.map(
          ({ name, points, adjustments }) => `${name} ${describeScore(points, adjustments)}`,
        ),
      );
    case "take back":
      return gettext("Undo %(change)s", { change: describeCommand(command.taken) });
    case "stop":
      return command.stopped ? gettext("Game paused") : gettext("Game resumed");
    case "play on":
      return gettext("Game resumed");
    case "finish":
      return gettext("Game finished after hand %(hand)s", { hand: command.after });
    case "tie break":
      return command.winner
        ? gettext("%(name)s won the tie-break", { name: command.name })
        : gettext("The win is shared");
    case "length":
      return ngettext("The game has %(count)s hand", "The game has %(count)s hands", command.hands);
    case "undo":
      return gettext("Undo %(change)s", { change: command.text });
    case "redo":
      return gettext("Redo %(change)s", { change: command.text });
  }
}

/** Return what undoing a step does. A correction is told as it then runs, such as "Hand 2: Sam 74 → 44". */
export function describeUndo(sheet: Sheet, { text, patch }: Step) {
  const scores = Object.entries(patch?.scores ?? {});
  if (!scores.length || scores.some(([, score]) => !score)) return text;
  const changes = scores.map(([cell, score]) => {
    const seat = sheet.seat(Number(cell.split(":")[1]));
    const [from, to] = [sheet.game.scores[cell], score].map((each) =>
      describeScore(each?.[0] ?? 0, each?.[2]),
    );
    return `${seat?.name} ${from} → ${to}`;
  });
  return describeHand(Number(scores[0][0].split(":")[0]), changes);
}
