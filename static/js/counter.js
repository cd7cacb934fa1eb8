// The card-point counter.
import { startCounter } from "./guide/counter.js";

export { startCounter as start };

if (document.querySelector(".counter")) startCounter();
