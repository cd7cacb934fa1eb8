// Undo and Redo, for saved changes and for hands that are still waiting.
import { localDay } from "../core/dealing.js";
import { on, toast } from "../lib/dom.js";
import { blockDoubleTap } from "../lib/double_tap.js";
import { getSentence } from "../lib/sentences.js";
import { shared } from "../lib/shared_state.js";
import { queueStep, savesHand, takeBack, waitingCommands } from "../sync/queue.js";
import { fromCommand, storeDraft } from "./draft.js";

/**
 * Make Undo and Redo go through the queue. Undo takes back a waiting hand first, if there is one.
 * @param {import("./scoreboard.js").Scoreboard} board
 */
export function enableUndo(board) {
  on("submit", "#undo, #redo", async (form, event) => {
    event.preventDefault();
    blockDoubleTap();
    const { sheet } = board;
    if (!sheet) return;
    const { game } = sheet;
    const kind = form.id === "undo" ? "undo" : "redo";
    const commands = waitingCommands(game.uid);
    const hand = commands.filter(savesHand).pop();
    const step = (kind === "undo" ? game.done : game.undone).slice(-1)[0];
    const isOld = game.day < localDay(new Date()) && !board.page.scoredHere.size;
    if (hand && kind === "undo") {
      if (isOld && !confirm(getSentence("sure to undo", { command: hand, date: game.date }))) return;
      takeBack(hand);
      board.handleReply();
      if (board.sheet) storeDraft(fromCommand(hand, board.sheet));
      board.draw();
      return toast(getSentence("taken back", { command: hand }));
    }
    if (!step || commands.some((each) => each.kind === kind && each.change === step.id && !step.patch))
      return;
    if (!step.patch && shared.offline) return toast(getSentence("needs the server"), "warning");
    const asked = { kind, text: step.text };
    // Where everyone enters their own score, the latest change is as likely to be a neighbour's.
    const unsure = game.me !== null || (isOld && kind === "undo");
    if (unsure && !confirm(getSentence("sure to undo", { command: asked, date: isOld && game.date }))) return;
    toast(getSentence("stepped", asked));
    await board.sendQuietly(queueStep(game, kind));
  });
}
