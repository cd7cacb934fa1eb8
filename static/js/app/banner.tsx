// The notice of what is waiting on this phone, or of a lost connection.

import type { Command } from "../core/types.ts";
import { gettext, ngettext } from "../lib/language.ts";
import { connection } from "../lib/request.js";
import { joinNames } from "../lib/words.ts";
import { waitingCommands } from "../sync/queue.ts";
import { app, sender } from "./state.ts";

/** What is waiting, or else the connection's `status`. It is hidden if there is neither. */
export function Banner({ status = "" }: { status?: string }) {
  const isHeldUp = (command: Command) => connection.offline || !app.quiet.has(command.id);
  const waiting = waitingCommands();
  const asked = waiting.length ? sender.question : undefined;
  const commands = asked || waiting.some(isHeldUp) ? waiting : [];
  const text = commands.length ? heading(commands) : status;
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

/** Return a line such as "1 game and 2 hands are waiting to be saved". */
function heading(commands: Command[]) {
  const games = commands.filter((each) => each.kind === "start").length;
  const hands = new Set(commands.flatMap((each) => (each.kind === "hand" ? `${each.game}:${each.hand}` : [])))
    .size;
  if (!games && !hands) return gettext("A change is waiting to be saved");
  const things = [
    games && ngettext("%(count)s game", "%(count)s games", games),
    hands && ngettext("%(count)s hand", "%(count)s hands", hands),
  ].filter(Boolean);
  return ngettext("%(things)s is waiting to be saved", "%(things)s are waiting to be saved", games + hands, {
    things: joinNames(things),
  });
}
