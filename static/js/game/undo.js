// Undo and Redo, for saved changes and for hands that are still waiting.
import { on, toast } from "../lib/dom.js";
import { newRequestKey } from "../lib/request.js";
import { shieldLastTap } from "../lib/shield.js";
import { fromWaitingHand, storeDraft } from "./draft.js";
import { drop, explain, keep, post } from "./outbox.js";
import { describe } from "./waiting_view.js";

/** @typedef {import("./scoreboard.js").Scoreboard} Scoreboard */

/** @param {Scoreboard} board */
export function enableUndo(board) {
  let asking = false;
  on("submit", "[data-step]", async (form, event) => {
    event.preventDefault();
    shieldLastTap();
    const latest = board.waiting.filter((hand) => !hand.takesBack).pop();
    if (latest) return takeBack(board, latest);
    // Where everyone enters their own score, the latest change is as likely to be a neighbour's.
    if (asking || (board.live.state.me !== null && !confirm(`${form.querySelector("button")?.title}?`)))
      return;
    asking = true;
    await askServer(board, /** @type {HTMLFormElement} */ (form));
    asking = false;
  });
}

/**
 * @param {Scoreboard} board
 * @param {HTMLFormElement} form
 */
async function askServer(board, form) {
  const done = form.dataset.step ?? "";
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  fields.delete("csrfmiddlewaretoken");
  const reply = await post(form.action, fields, board.live.state.path);
  if (reply.status === 200 && board.live.accept(reply.text)) return toast(done);
  const { refusal, excuse } = explain(reply);
  toast(refusal?.message || excuse || "That needs the server, which can’t be reached just now.", "error");
}

/**
 * @param {Scoreboard} board
 * @param {import("./outbox.js").WaitingHand} hand
 */
function takeBack(board, hand) {
  // The first in the queue may have reached the server, or still be on its way, so the server must be told.
  if (board.waiting[0].id === hand.id) keep({ ...hand, id: newRequestKey(), takesBack: hand.id });
  drop(hand);
  storeDraft(fromWaitingHand(hand, board.sheet));
  board.news();
  toast(`Taken back. ${describe(hand)}`);
}
