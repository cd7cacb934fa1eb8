import { startRulesPicker } from "./rules/picker.js";

startRulesPicker();
