// What concerns the group's owner: corrections that wait for them, and keeping a copy of their link.

import type { Sheet } from "../core/sheet.ts";
import { pathOf } from "../lib/addresses.ts";
import { gettext, ngettext } from "../lib/language.ts";
import { load, save } from "../lib/storage.js";
import { app, refresh } from "./state.ts";

const ASKED = "kings.asked.";

/** The notices on a game's scoreboard. */
export function OwnerNotices({ sheet }: { sheet: Sheet }) {
  const { owner, proposed = [], group, uid } = sheet.game;
  if (!owner)
    return proposed.map((text) => (
      <p class="notice warning" role="status">
        {gettext("This game has closed, so the owner has been asked to accept this.")} {text}
      </p>
    ));
  return (
    <>
      <Proposed count={proposed.length} />
      {sheet.finished && <KeepYourLink group={group} game={uid} />}
    </>
  );
}

export function Proposed({ count }: { count: number }) {
  return (
    count > 0 && (
      <p class="notice warning next">
        {ngettext(
          "%(count)s correction to a closed game is waiting for you.",
          "%(count)s corrections to a closed game are waiting for you.",
          count,
        )}
        <a class="button" href={`${pathOf(app.key)}changes/`}>
          {gettext("Have a look")}
        </a>
      </p>
    )
  );
}

/** Asks the owner to keep a copy of their link, after one finished game only and until they answer. */
export function KeepYourLink({ group, game }: { group: string; game: string }) {
  const asked = load(ASKED + group) ?? { version: 1, game };
  save(ASKED + group, asked);
  const answer = () => {
    save(ASKED + group, { version: 1, game: null });
    refresh();
  };
  return (
    asked.game === game && (
      <div class="notice warning next">
        <p>{gettext("Send yourself the owner’s link, in case this phone is lost.")}</p>
        <div class="row">
          <a class="button" href={`${pathOf(app.key)}share/?for=owning`} onClick={answer}>
            {gettext("Get the link")}
          </a>
          <button type="button" class="button quiet" onClick={answer}>
            {gettext("No thanks")}
          </button>
        </div>
      </div>
    )
  );
}
