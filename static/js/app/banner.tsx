// The notice of what is waiting on this phone, or of a lost connection.

import type { Command } from "../core/types.ts";
import { connection } from "../lib/request.js";
import { counted, joinNames, plural } from "../lib/words.ts";
import { waitingCommands } from "../sync/queue.ts";
import { app, sender } from "./state.ts";

/** What is waiting, or else the connection's `status`. It is hidden if there is neither. */
export function Banner({ status = "" }: { status?: string }) {
  const isHeldUp = (command: Command) => connection.offline || !app.quiet.has(command.id);
  const waiting = waitingCommands();
  const asked = waiting.length ? sender.question : undefined;
  const commands = asked || waiting.some(isHeldUp) ? waiting : [];
  const text = commands.length ? `${countInWords(commands)} waiting to be saved` : status;
  return (
    <div id="waiting" class={`notice ${asked ? "error" : "warning"}`} hidden={!text}>
      {commands.length && app.later ? (
        <app.later.Waiting commands={commands} heading={text} />
      ) : (
        text && <p role="status">{text}</p>
      )}
    </div>
  );
}

/** Return the subject and the verb of the banner's heading, such as "1 game and 2 hands are". */
function countInWords(commands: Command[]) {
  const games = commands.filter((each) => each.kind === "start").length;
  const hands = new Set(commands.flatMap((each) => (each.kind === "hand" ? `${each.game}:${each.hand}` : [])))
    .size;
  const things = [games && counted(games, "game"), hands && counted(hands, "hand")].filter(Boolean);
  return `${joinNames(things) || "A change"} ${plural(games + hands || 1, "is", "are")}`;
}
