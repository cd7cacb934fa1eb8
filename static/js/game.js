// The scoreboard page.
import { keepOffline } from "./game/device.js";
import { enableTabs, ignoreSecondTap, stayWhileOffline } from "./game/navigation.js";
import { Scoreboard } from "./game/scoreboard.js";
import { Scoring } from "./game/scoring.js";

const board = new Scoreboard();
if (board.canScore) {
  const scoring = new Scoring(board);
  scoring.start();
  ignoreSecondTap(() => scoring.closedAt);
}
enableTabs(board);
stayWhileOffline(board.live);
board.live.start();
board.news();

const { path } = board.live.state;
keepOffline(board.canScore ? [path, path.replace(/games\/.*/, "")] : [path]);
