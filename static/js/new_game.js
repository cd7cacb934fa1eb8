// Lays the table with no round trips. Without this script the same buttons ask the server.
import { all, on, one } from "./lib/dom.js";

const form = one("#lineup");
const seats = one("#seats");
/** @type {HTMLInputElement} */
const nameField = one("#name");

/** Close to the server's own comparison, which has the last word. */
const fold = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase();
const valueIn = (/** @type {Element} */ seat) => one("[name=player]", seat).getAttribute("value") ?? "";
const seatOf = (/** @type {string} */ name) =>
  all("li", seats).find((seat) => fold(valueIn(seat)) === fold(name));

/**
 * @param {string} name
 * @returns {string} why not, or ""
 */
function add(name) {
  const { maxPlayers, maxName } = form.dataset;
  const seated = seatOf(name);
  const length = [...name].length;
  if (seated) return `${valueIn(seated)} is already at the table.`;
  if (seats.children.length >= Number(maxPlayers))
    return `The table is full: a game has ${maxPlayers} players at most.`;
  if (length > Number(maxName)) return `A name can have up to ${maxName} characters; this one has ${length}.`;
  const spelling =
    all("[name=pick]").find((chip) => fold(chip.textContent ?? "") === fold(name))?.textContent ?? name;
  const seat = document.importNode(/** @type {HTMLTemplateElement} */ (one("#seat")).content, true);
  for (const control of all("[value]", seat)) control.setAttribute("value", spelling);
  for (const label of all("[data-name]", seat)) label.textContent = spelling;
  seats.append(seat);
  return "";
}

function refresh(problem = "") {
  one("#problem").textContent = problem;
  for (const chip of all("[name=pick]"))
    chip.setAttribute("aria-pressed", String(!!seatOf(chip.textContent ?? "")));
  /** @type {HTMLInputElement | null} */
  const firstSeat = seats.querySelector("[name=dealer]");
  if (firstSeat && !form.querySelector("[name=dealer]:checked")) firstSeat.checked = true;
}

/** @type {Record<string, (button: HTMLElement, name: string) => string | undefined>} */
const BUTTONS = {
  add() {
    const name = nameField.value.trim().replace(/\s+/g, " ");
    const problem = name && add(name);
    if (!problem || seatOf(name)) nameField.value = "";
    nameField.focus();
    return problem;
  },
  pick(_, name) {
    return seatOf(name) ? void seatOf(name)?.remove() : add(name);
  },
  remove(_, name) {
    const seat = seatOf(name);
    const neighbour = seat?.nextElementSibling ?? seat?.previousElementSibling;
    seat?.remove();
    (neighbour ? one("[name=remove]", neighbour) : nameField).focus();
    return "";
  },
  up(button, name) {
    const seat = seatOf(name);
    if (seat) seats.insertBefore(seat, seat.previousElementSibling);
    button.focus();
    return "";
  },
};

on("click", "#lineup button", (button, event) => {
  const action = BUTTONS[button.getAttribute("name") ?? ""];
  if (!action) return;
  event.preventDefault();
  refresh(action(button, button.getAttribute("value") ?? ""));
});

one("[name=zone]").setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
