import { enableCopying } from "./lib/copy.js";

enableCopying();
