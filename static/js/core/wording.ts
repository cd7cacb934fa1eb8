// Commands and changes in words.

import { capitalised, counted } from "../lib/words.ts";
import type { Sheet } from "./sheet.ts";
import type { Command, Step } from "./types.ts";

/** Return one line for a command, such as "Hand 2: Alex out, Sam 37". */
export function describeCommand(command: Command): string {
  switch (command.kind) {
    case "start":
      return `New game: ${command.dealt.seats.map((seat) => seat.name).join(", ")}`;
    case "hand":
      return `Hand ${command.hand}: ${command.entries.map(({ name, points }) => `${name} ${points || "out"}`).join(", ")}`;
    case "take back":
      return `Undo ${describeCommand(command.taken)}`;
    case "stop":
      return command.stopped ? "Game stopped" : "Game resumed";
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
    return `${seat?.name} ${sheet.game.scores[cell]?.[0] || "out"} → ${score?.[0] || "out"}`;
  });
  return `Hand ${scores[0][0].split(":")[0]}: ${changes.join(", ")}`;
}
