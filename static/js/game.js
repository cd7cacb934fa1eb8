// The scoreboard page.
import { keepOffline } from "./game/device.js";
import { enableTabs, stayWhileOffline } from "./game/navigation.js";
import { Scoreboard } from "./game/scoreboard.js";
import { Scoring } from "./game/scoring.js";
import { enableUndo } from "./game/undo.js";

const board = new Scoreboard();
board.live.start();
if (board.canScore) {
  new Scoring(board).start();
  enableUndo(board);
}
enableTabs(board);
stayWhileOffline(board.live);
board.news();

const { path } = board.live.state;
keepOffline(board.canScore ? [path, path.replace(/games\/.*/, "")] : [path]);
