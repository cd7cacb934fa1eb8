// The Tables page, which is reached from New game.

import { one } from "./lib/dom.js";
import { DOUBLE_TAP_MS } from "./lib/double_tap.ts";
import { replaceAddress } from "./lib/history.ts";

// Once the games have started, Back must not offer to start them again at other tables.
replaceAddress(one<HTMLAnchorElement>("#new-game").href);

// Start games appears just where Split into tables was, so a double tap must pass before it can be pressed.
const { style } = one("[name=start]");
style.pointerEvents = "none";
setTimeout(() => style.removeProperty("pointer-events"), DOUBLE_TAP_MS - performance.now());
