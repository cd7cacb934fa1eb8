import { startRulesPicker } from "./house_rules/picker.js";

startRulesPicker();
