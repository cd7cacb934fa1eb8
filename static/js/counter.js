import { startCounter } from "./guide/counter.js";

startCounter();
