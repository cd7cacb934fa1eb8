// What concerns the group's owner: corrections that wait for them, and keeping a copy of their link.

import type { Sheet } from "../core/sheet.ts";
import { pathOf } from "../lib/addresses.ts";
import { load, save } from "../lib/storage.js";
import { counted, plural } from "../lib/words.ts";
import { app, refresh } from "./state.ts";

const ASKED = "kings.asked.";

/** The notices on a game's scoreboard. */
export function OwnerNotices({ sheet }: { sheet: Sheet }) {
  const { owner, proposed = [], group, uid } = sheet.game;
  if (!owner)
    return proposed.map((text) => (
      <p class="notice warning" role="status">
        This game has closed, so the owner has been asked to accept this. {text}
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
        {counted(count, "correction")} to a closed game {plural(count, "is", "are")} waiting for you.
        <a class="button" href={`${pathOf(app.key)}changes/`}>
          Have a look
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
        <p>Send yourself the owner’s link, in case this phone is lost.</p>
        <div class="row">
          <a class="button" href={`${pathOf(app.key)}share/?for=owning`} onClick={answer}>
            Get the link
          </a>
          <button type="button" class="button quiet" onClick={answer}>
            No thanks
          </button>
        </div>
      </div>
    )
  );
}
