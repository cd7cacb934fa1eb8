// Undo and Redo, for saved changes and for hands that are still waiting.
import { localDay } from "../core/dealing.js";
import { on, toast } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { shieldLastTap } from "../lib/shield.js";
import { tab } from "../lib/tab.js";
import { queueStep, takeBack, waiting } from "../sync/queue.js";
import { fromCommand, storeDraft } from "./draft.js";

/** @param {import("./scoreboard.js").Scoreboard} board */
export function enableUndo(board) {
  on("submit", "#undo, #redo", async (form, event) => {
    event.preventDefault();
    shieldLastTap();
    const { sheet } = board;
    if (!sheet) return;
    const { game } = sheet;
    const kind = form.id === "undo" ? "undo" : "redo";
    const commands = waiting(game.uid);
    const hand = commands.flatMap((each) => (each.kind || each.takesBack ? [] : [each])).pop();
    const step = (kind === "undo" ? game.done : game.undone).slice(-1)[0];
    const isOld = game.day < localDay(new Date()) && !board.table.scoredHere.size;
    if (hand && kind === "undo") {
      if (isOld && !confirm(say("sure to undo", { command: hand, date: game.date }))) return;
      takeBack(hand);
      board.news();
      if (board.sheet) storeDraft(fromCommand(hand, board.sheet));
      board.draw();
      return toast(say("taken back", { command: hand }));
    }
    if (!step || commands.some((each) => each.kind === kind && each.change === step.id && !step.patch))
      return;
    if (!step.patch && tab.offline) return toast(say("needs the server"), "warning");
    const asked = { kind, text: step.text };
    // Where everyone enters their own score, the latest change is as likely to be a neighbour's.
    const unsure = game.me !== null || (isOld && kind === "undo");
    if (unsure && !confirm(say("sure to undo", { command: asked, date: isOld && game.date }))) return;
    toast(say("stepped", asked));
    await board.sendQuietly(queueStep(game, kind));
  });
}
