// Adds the styles of the screens that are loaded later, after those that came in the shell.

import adjusting from "../../css/game/adjusting.css";
import ending from "../../css/game/ending.css";
import finishing from "../../css/game/finishing.css";
import playerCard from "../../css/game/player_card.css";
import race from "../../css/game/race.css";
import sheet from "../../css/game/sheet.css";
import gameList from "../../css/game_list.css";
import group from "../../css/group/group.css";
import seats from "../../css/group/seats.css";
import otherRules from "../../css/guide/other_rules.css";
import picker from "../../css/guide/picker.css";
import ruleOffers from "../../css/rule_offers.css";
import night from "../../css/tables/night.css";

const SHEETS = [
  sheet,
  ending,
  finishing,
  adjusting,
  race,
  playerCard,
  group,
  seats,
  ruleOffers,
  gameList,
  night,
  picker,
  otherRules,
];

// A page that the server draws has its own styles, which these could upset.
if (document.getElementById("table-app")) {
  // The content security policy allows only styles with the page's nonce.
  const { nonce } = document.querySelector("style") ?? {};
  document.head.append(
    Object.assign(document.createElement("style"), { nonce, textContent: SHEETS.join("") }),
  );
}
