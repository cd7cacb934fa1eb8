// The screens that are loaded after the scoreboard has been drawn.

import "./later_styles.ts";

export { followLanguage } from "../sync/language_change.ts";
export { Counter } from "./counter.tsx";
export { Ending, SharePicture, Summary } from "./game/ending.tsx";
export { TieBreak } from "./game/finishing.tsx";
export { Menu, OwnSeat } from "./game/menu.tsx";
export { PlayerCard } from "./game/player_card.tsx";
export { Race } from "./game/race.tsx";
export { ScoreSheet } from "./game/sheet.tsx";
export { NewGame } from "./group/new_game.tsx";
export { Play } from "./group/play.tsx";
export { OwnerNotices } from "./owner.tsx";
export { Adjusting } from "./pad/adjusting.tsx";
export { Arithmetic } from "./pad/arithmetic.tsx";
export { LeftBehind } from "./pad/left_behind.tsx";
export { Waiting } from "./waiting.tsx";
