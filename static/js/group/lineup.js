// The New game page: lays the table with no round trips, and starts the game with or without the server.
// Without this script the same buttons ask the server.
import busySource from "templates/group/_busy.html";
import chipSource from "templates/group/_chips.html";
import seatSource from "templates/group/_seats.html";
import { cleanName, nameKey, playersNamed } from "../core/players.js";
import { hasChanges, startRulesPicker } from "../house_rules/picker.js";
import { pathOf } from "../lib/addresses.js";
import { all, on, one } from "../lib/dom.js";
import { blockDoubleTap, isBounce } from "../lib/double_tap.js";
import { drawInto } from "../lib/morph.js";
import { amendHistory, listen } from "../lib/page.js";
import { newRequestKey, request } from "../lib/request.js";
import { getSentence } from "../lib/sentences.js";
import { shared } from "../lib/shared_state.js";
import { template } from "../lib/template.js";
import { storedGames, storedGroup } from "../sync/copies.js";
import { removeCommand, startGame, waitingCommands } from "../sync/queue.js";

// How long the page waits for the server before the game opens on the phone.
const PATIENCE_MS = 1500;
const [drawSeats, drawChips, drawBusy] = [seatSource, chipSource, busySource].map(template);

/** @typedef {import("../sync/sender.js").QueueSender} QueueSender */

/**
 * Start the New game form. Return `sending`, which gives the id of a start command on its way, or "".
 * @param {string} key
 * @param {QueueSender} sender
 */
export function startLineup(key, sender) {
  const lineup = new Lineup(key, sender);
  on("click", "#lineup button[name]", (button, event) => {
    if (isBounce(event)) event.preventDefault();
    else lineup.press(button, event);
  });
  on("input", "#lineup", () => lineup.remember());
  on("change", "#lineup [name=rules-preset]", () => lineup.offerSplit());
  // Back may show this very form again, with its request key used. WebKit also resets it, a moment later.
  listen(window, "pageshow", () => lineup.renewRequestKey());
  listen(window, "pagehide", () => makeValuesDefaults(lineup.form));
  startRulesPicker();
  lineup.restore();
  lineup.renewRequestKey();
  return { sending: () => lineup.sending };
}

/** The New game form: who is playing, in what order, and who deals. */
class Lineup {
  /**
   * @param {string} key
   * @param {QueueSender} sender
   */
  constructor(key, sender) {
    this.key = key;
    this.sender = sender;
    /** @type {HTMLFormElement} */
    this.form = one("#lineup");
    /** @type {HTMLInputElement} */
    this.field = one("#name");
    /** @type {{people: number, players: number, name: number, rooms: Record<string, number>}} */
    this.limits = JSON.parse(one("#limits").textContent ?? "");
    /** @type {string[]} those in a running game, which a cached page is too old to know */
    this.playing = document.documentElement.dataset.cached
      ? []
      : JSON.parse(one("#playing").textContent ?? "");
    this.names = valuesOf("#seats [name=player]");
    /** @type {string | null} a name; "" to draw one; null for whoever sits first */
    this.dealer = null;
    this.sending = "";
    this.starts = waitingCommands().flatMap((command) =>
      command.kind === "start" && command.dealt.key === key ? [command] : [],
    );
    const typedOffline = this.starts.flatMap(({ dealt }) => dealt.seats.map((seat) => seat.name));
    this.chips = [...new Set([...valuesOf("[name=pick]"), ...typedOffline])];
  }

  /** Give the form a new request key and the phone's time zone, so that it can start another game. */
  renewRequestKey() {
    this.sending = "";
    this.form.request.value = newRequestKey();
    this.form.zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  }

  /** Save the form in its history entry, which a reload or Back finds again and a new visit does not. */
  remember() {
    const fields = [...new FormData(this.form)].filter(([name]) => name.startsWith("rules-"));
    this.dealer = this.form.querySelector("[name=dealer]:checked")?.getAttribute("value") ?? null;
    amendHistory({ lineup: { names: this.names, dealer: this.dealer, typed: this.field.value, fields } });
  }

  /** Fill the form from its history entry, if that has one, and draw it. */
  restore() {
    const kept = history.state?.lineup;
    const latest = this.starts[this.starts.length - 1]?.dealt.rules.name;
    const chosen =
      kept?.fields.find((/** @type {string[]} */ [name]) => name === "rules-preset")?.[1] ?? latest;
    all("[name=rules-preset]:not(:checked)")
      .find((radio) => radio.getAttribute("value") === chosen)
      ?.click();
    for (const [name, value] of kept?.fields ?? []) {
      const box = this.form.elements.namedItem(name);
      if (!(box instanceof HTMLInputElement || box instanceof HTMLSelectElement) || box.value === value)
        continue;
      box.value = value;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    this.dealer = this.form.querySelector("[name=dealer]:checked")?.getAttribute("value") ?? null;
    if (kept) Object.assign(this, { names: kept.names, dealer: kept.dealer });
    if (kept && !this.field.value) this.field.value = kept.typed;
    this.draw(one("#problem").textContent ?? "");
  }

  /**
   * Return the seat index of the player with that name, however it is spelt, or -1.
   * @param {string} name
   */
  indexOf(name) {
    return this.names.findIndex((seated) => nameKey(seated) === nameKey(name));
  }

  /**
   * Carry out one of the form's buttons: start, split, add, pick, up or remove.
   * @param {HTMLElement} button
   * @param {Event} event
   */
  press(button, event) {
    const [action, name] = [button.getAttribute("name"), button.getAttribute("value") ?? ""];
    const at = this.indexOf(name);
    let problem = "";
    this.remember();
    if (action === "start") return this.start(event);
    event.preventDefault();
    if (action === "split") return this.split(button);
    if (action === "add") problem = this.addTyped();
    else if (action === "up")
      this.names.splice(at ? at - 1 : this.names.length, 0, ...this.names.splice(at, 1));
    else if (at >= 0) this.names.splice(at, 1);
    else problem = this.add(name);
    if (action === "remove") blockDoubleTap(); // the next player moves up under the finger
    this.draw(problem);
    const place = action === "up" ? this.indexOf(name) : Math.min(at, this.names.length - 1);
    if (action !== "pick") (all(`#seats [name=${action}]`)[place] ?? this.field).focus();
  }

  /** Seat the player named in the text field. Return why not, or "". */
  addTyped() {
    const name = cleanName(this.field.value);
    const problem = nameKey(name) && this.add(name);
    if (!problem || this.indexOf(name) >= 0) this.field.value = "";
    return problem;
  }

  /**
   * Seat a player at the end of the table.
   * @param {string} name
   * @returns {string} why not, or ""
   */
  add(name) {
    const { people: most, name: longest } = this.limits;
    if (this.indexOf(name) >= 0)
      return getSentence("already seated", { name: this.names[this.indexOf(name)] });
    if (this.names.length >= most) return getSentence("too many", { most });
    if ([...name].length > longest) return getSentence("long name", { name, longest });
    this.names.push(this.chips.find((known) => nameKey(known) === nameKey(name)) ?? name);
    return "";
  }

  /**
   * Render the seats, the roster's chips and an error message, and remember the form.
   * @param {string} problem
   */
  draw(problem) {
    const dealer = this.dealer === "" ? null : Math.max(0, this.indexOf(this.dealer ?? ""));
    const roster = this.chips.map((name) => ({ name, seated: this.indexOf(name) >= 0 }));
    drawInto(one("#seats"), drawSeats({ lineup: { names: this.names, dealer_index: dealer } }));
    drawInto(one("#chips"), drawChips({ roster }));
    const busy = this.names.filter((name) => this.playing.some((other) => nameKey(other) === nameKey(name)));
    drawInto(one("#busy"), drawBusy({ busy }).trim());
    this.offerSplit();
    /** @type {HTMLInputElement[]} */ (all("[name=dealer]"))[dealer ?? this.names.length].checked =
      this.names.length > 0;
    this.form.classList.toggle("unseated", !this.names.length);
    this.form.classList.toggle("unlisted", !roster.length);
    one("#problem").textContent = problem;
    if (problem) one("#problem").scrollIntoView({ block: "nearest" });
    this.remember();
  }

  /** Offer to split into several tables if there are more players than the chosen rules suit. */
  offerSplit() {
    const { rooms, players } = this.limits;
    const crowded =
      this.names.length > (rooms[String(new FormData(this.form).get("rules-preset"))] ?? players);
    one("#crowded").hidden = !crowded;
    one("[name=start]").classList.toggle("primary", !crowded);
    // A table a little too full can still start as one, with another deck.
    one("[name=start]").hidden = this.names.length > players;
  }

  /**
   * Submit the form to the Tables page, or say that this needs the server.
   * @param {HTMLElement} button
   */
  async split(button) {
    await request("/healthz", undefined, shared.offline ? PATIENCE_MS : undefined);
    if (shared.offline) return this.draw(getSentence("split needs the server"));
    // Before iOS 16 a script cannot send a form by one of its buttons.
    const { action } = this.form;
    this.form.action = button.getAttribute("formaction") ?? action;
    this.form.submit();
    this.form.action = action;
  }

  /**
   * Queue the new game and open it. If the rules were edited, let the form post instead: only the server can
   * work those out.
   * @param {Event} event
   */
  async start(event) {
    const group = storedGroup(this.key);
    const chosen = new FormData(this.form).get("rules-preset");
    const offered = group?.rules.find((rules) => rules.name === chosen);
    if (!group || !offered || hasChanges()) return;
    event.preventDefault();
    if (this.sending) return;
    const { table_problems: problems, ...rules } = offered;
    const typed = this.indexOf(this.field.value) < 0 ? this.addTyped() : "";
    const problem = typed || problems[Math.min(this.names.length, problems.length - 1)];
    this.draw(problem);
    if (problem) return;

    const met = [...storedGames(this.key), ...this.starts.map(({ dealt }) => dealt)].flatMap(
      (game) => game.seats,
    );
    const unlisted = this.starts.length
      ? met.filter((seat) => !group.roster.some((each) => each.name === seat.name))
      : [];
    const players = playersNamed(this.names, [
      ...group.roster,
      ...new Map(unlisted.map((seat) => [seat.name, seat])).values(),
    ]);
    const dealer = this.dealer ? this.indexOf(this.dealer) : Math.floor(Math.random() * players.length);
    const command = startGame({ ...group, group: group.uid }, { rules, players, dealer });
    this.sending = command.id;
    const patience = new Promise((resolve) => setTimeout(resolve, shared.offline ? 0 : PATIENCE_MS));
    await Promise.race([this.sender.send(), patience]);
    await this.open(command);
  }

  /**
   * Go to the new game's scoreboard, or show why the server refused to start it.
   * @param {import("../core/types.js").StartCommand} command
   */
  async open(command) {
    const failure = this.sender.refusalOf(command);
    if (failure) {
      removeCommand(command);
      this.sending = "";
      return this.draw(failure.message);
    }
    amendHistory({ lineup: null });
    const saved = storedGames(this.key).find((game) => game.uid === command.game);
    const url = new URL(pathOf(this.key, saved?.id ?? command.game), location.href);
    if (saved || !(await shared.showCached?.(url, true))) location.replace(url);
  }
}

/**
 * Make what a form's controls hold their defaults, so that resetting the form changes nothing.
 * @param {HTMLFormElement} form
 */
function makeValuesDefaults(form) {
  for (const input of form.querySelectorAll("input")) {
    input.defaultValue = input.value;
    input.defaultChecked = input.checked;
  }
  for (const option of form.querySelectorAll("option")) option.defaultSelected = option.selected;
}

/**
 * Return the `value` of every control that matches.
 * @param {string} selector
 */
function valuesOf(selector) {
  return all(selector).map((control) => control.getAttribute("value") ?? "");
}
