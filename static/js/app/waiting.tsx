// What the banner unfolds to: why commands are waiting, and what can be done about it.

import { useEffect, useState } from "preact/hooks";
import type { Command } from "../core/types.ts";
import { describeCommand } from "../core/wording.ts";
import { saveFile } from "../lib/dom.js";
import { gettext } from "../lib/language.ts";
import { connection } from "../lib/request.js";
import { linkKeyFor, projectedGame, queueIsOnlyInMemory } from "../sync/queue.ts";
import { waitingFile } from "../sync/waiting_file.ts";
import { questionAbout } from "./questions.ts";
import { refresh, sender } from "./state.ts";

export function Waiting({ commands, heading }: { commands: Command[]; heading: string }) {
  const asked = sender.question;
  const question = asked && questionAbout(asked.command, asked.failure);
  const delay = commands
    .map(({ id }) => sender.failures.get(id))
    .find((each) => each?.kind === "later")?.reason;
  const blocked = commands
    .map((each) => projectedGame(linkKeyFor(each), each.game))
    .find((each) => each?.parked.length);
  const inMemory = queueIsOnlyInMemory();
  const why = blocked
    ? gettext("Hand %(hand)s is not complete. The hands after it follow as soon as it is.", {
        hand: blocked.sheet.hand,
      })
    : gettext("They are sent as soon as the server answers.");
  const answer = (then: () => void) => () => {
    then();
    refresh();
    sender.send();
  };
  return (
    <details open={!!(question || delay || inMemory || (blocked && !connection.offline))}>
      <summary>
        <span role="status">{heading}</span>
      </summary>
      <div class="more">
        <p role="status">
          {question?.text ?? (delay || why)}
          {inMemory &&
            ` ${gettext("This browser’s storage is full or blocked. Keep this page open until they are saved.")}`}
        </p>
        <div class="answers">
          {question?.link && (
            <a class="button" href={question.link}>
              {gettext("Open the game")}
            </a>
          )}
          {question?.answers.map(([label, then]) => (
            <button key={label} type="button" class="button" onClick={answer(then)}>
              {label}
            </button>
          ))}
          <button type="button" class="button" onClick={saveAsFile}>
            {gettext("Save as a file")}
          </button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
        <ul tabIndex={0}>
          {commands.map((command) => (
            <li>{describeCommand(command)}</li>
          ))}
        </ul>
        {!inMemory && <WhereTheyAre />}
      </div>
    </details>
  );
}

/** Says which browser has the waiting scores, and what could clear them. It also asks to keep them. */
function WhereTheyAre() {
  const [persistent, setPersistent] = useState(false);
  useEffect(() => void navigator.storage?.persist?.().then(setPersistent), []);
  const agent = navigator.userAgent;
  const isWebKit = /iPhone|iPad|Version\/.*Safari/.test(agent) && !/Android/.test(agent);
  const isSafari = /Version\/.*Safari\/[\d.]+$/.test(agent) && !/[a-z]iOS/.test(agent);
  const forAWeek = isSafari
    ? gettext(
        "Only Safari has them: a home-screen app does not share its storage, and Safari clears it after seven days without a visit.",
      )
    : gettext(
        "Only this browser has them: a home-screen app does not share its storage, and this browser clears it after seven days without a visit.",
      );
  const where = matchMedia("(display-mode: standalone)").matches
    ? gettext("Only this home-screen app has them, not the browser.")
    : isWebKit
      ? forAWeek
      : persistent
        ? gettext("Only this browser has them, until you clear its data.")
        : gettext("Only this browser has them, and it may clear them if the phone runs short of space.");
  return (
    <p class="soft">
      {connection.offline &&
        !navigator.serviceWorker &&
        gettext("Keep this page open to go on: it cannot be opened again until the server is back.")}{" "}
      {where} {gettext("A saved file can be imported later, and nothing is counted twice.")}
    </p>
  );
}

function saveAsFile() {
  saveFile(
    new File([JSON.stringify(waitingFile())], "kings-waiting-games.json", { type: "application/json" }),
  );
}
