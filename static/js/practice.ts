// The practice hand. The second half of a double tap must not become a move in the next stage.

import { blockDoubleTap } from "./lib/double_tap.ts";

document.addEventListener("htmx:afterSwap", blockDoubleTap);
