// Loading the scripts of a cached page into the present document.
import { all } from "../lib/dom.js";
import { shared } from "../lib/shared_state.js";

/**
 * Load a script unless this document has it, and return the function that starts its page.
 * @param {string} source
 * @returns {Promise<(() => void) | undefined>}
 */
export async function loadScript(source) {
  if (!source.includes("/game.")) return (await import(source)).start;
  // game.js is a classic script, which `import` would fetch and run a second time.
  const hasRun = shared.startGame && all("script").some((script) => script.getAttribute("src") === source);
  if (!hasRun) await import(source);
  return shared.startGame;
}
