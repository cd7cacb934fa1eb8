// Commands and changes in words.

import { capitalised, counted, signed } from "../lib/words.ts";
import type { Sheet } from "./sheet.ts";
import type { Adjustment, Command, Step } from "./types.ts";

/** Return "+25 Misdeal, -10", or "" for none. */
export function describeAdjustments(adjustments: Adjustment[]) {
  return adjustments.map(({ points, reason }) => `${signed(points)} ${reason}`.trim()).join(", ");
}

/** Return "37", "out" or "37 (+25 Misdeal)". */
export function describeScore(points: number | null, adjustments: Adjustment[] = []) {
  return `${points || "out"}${adjustments.length ? ` (${describeAdjustments(adjustments)})` : ""}`;
}

/** Return one line for a command, such as "Hand 2: Alex out, Sam 37". */
export function describeCommand(command: Command): string {
  switch (command.kind) {
    case "start":
      return `New game: ${command.dealt.seats.map((seat) => seat.name).join(", ")}`;
    case "hand":
      return `Hand ${command.hand}: ${command.entries.map(({ name, points, adjustments }) => `${name} ${describeScore(points, adjustments)}`).join(", ")}`;
    case "take back":
      return `Undo ${describeCommand(command.taken)}`;
    case "stop":
      return command.stopped ? "Game paused" : "Game resumed";
    case "play on":
      return "Game resumed";
    case "finish":
      return `Game finished after hand ${command.after}`;
    case "tie break":
      return command.winner ? `${command.name} won the tie-break` : "The win is shared";
    case "length":
      return `The game has ${counted(command.hands, "hand")}`;
    default:
      return `${capitalised(command.kind)} ${command.text}`;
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
  return `Hand ${scores[0][0].split(":")[0]}: ${changes.join(", ")}`;
}
