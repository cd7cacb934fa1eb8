// Moves the server's markup on to include hands that it has not seen yet. The wording follows
// scorekeeper/views/board.py and sheet_table.py, and a browser test holds the two equal.
import { all, make, one } from "../lib/dom.js";
import { joinNames } from "./state.js";

/**
 * @typedef {import("./state.js").Sheet} Sheet
 * @typedef {import("./state.js").Seat} Seat
 */

/**
 * @param {DocumentFragment} page
 * @param {Sheet} sheet
 */
export function overlayBoard(page, sheet) {
  const rivals = sheet.state.seats.filter((seat) => seat.lastHand === null);
  const lead = Math.min(...rivals.map((seat) => sheet.total(seat)));
  const order = [...sheet.state.seats].sort(
    (a, b) => Number(a.lastHand !== null) - Number(b.lastHand !== null) || sheet.total(a) - sheet.total(b),
  );
  for (const seat of order) {
    const row = one(`#row-${seat.number}`, page);
    const total = sheet.total(seat);
    one("#standings", page).append(row);
    one(".total", row).textContent = String(total);
    if (seat.lastHand !== null) continue;
    one(".place", row).textContent = String(1 + rivals.filter((rival) => sheet.total(rival) < total).length);
    const position =
      total > lead ? `${total - lead} behind` : sheet.finished ? "Winner" : sheet.handsPlayed && "Leading";
    one("small", row).textContent = [!(sheet.counting && sheet.state.running) && position, duty(sheet, seat)]
      .filter(Boolean)
      .join(" · ");
    const mayGoOut =
      !sheet.finished &&
      seat.firstHand <= sheet.currentHand &&
      seat.number === (sheet.state.me ?? seat.number);
    row.querySelector("button")?.toggleAttribute("disabled", !mayGoOut);
  }
  all(".pips i", page).forEach((pip, at) => {
    pip.classList.toggle("done", at < sheet.handsPlayed);
  });
  if (sheet.finished)
    showResult(
      page,
      rivals.filter((seat) => sheet.total(seat) === lead),
      lead,
    );
  else if (sheet.state.running) showHand(page, sheet);
  page.querySelector("#undo button")?.removeAttribute("disabled");
  // These would contradict the totals, and only the server can redraw them.
  for (const stale of all("#redo, #summary, #chart", page)) stale.remove();
}

/**
 * @param {Sheet} sheet
 * @param {Seat} seat
 */
function duty(sheet, seat) {
  const hand = sheet.currentHand;
  if (sheet.finished || !sheet.state.running) return "";
  if (seat.firstHand > hand) return `joins at hand ${seat.firstHand}`;
  if (!sheet.counting) return sheet.dealer(hand) === seat ? "dealer" : "";
  const points = sheet.points(hand, seat);
  return points === null ? "still to score" : points ? `scored ${points}` : "went out";
}

/**
 * @param {DocumentFragment} page
 * @param {Sheet} sheet
 */
function showHand(page, sheet) {
  const { hands, cardsDealt } = sheet.rules;
  const hand = sheet.currentHand;
  one("#wild", page).textContent = hands[hand - 1].wild;
  const deal = `${sheet.dealer(hand)?.label} deals ${cardsDealt} cards each, takes ${cardsDealt + 1}`;
  showHero(page, hands[hand - 1].headline, `Hand ${hand} of ${hands.length}`, deal);
}

/**
 * @param {DocumentFragment} page
 * @param {Seat[]} winners
 * @param {number} total
 */
function showResult(page, winners, total) {
  const headline = `${joinNames(winners.map((seat) => seat.name))} ${winners.length > 1 ? "share the win" : "wins"}`;
  showHero(page, headline, "Game over", `${total} points`);
  page.querySelector("#score-hand")?.setAttribute("disabled", "");
}

/**
 * @param {DocumentFragment} page
 * @param {...string} lines
 */
function showHero(page, ...lines) {
  ["#headline", "#progress", "#detail"].forEach((selector, at) => {
    one(selector, page).textContent = lines[at];
  });
}

/**
 * @param {DocumentFragment} page
 * @param {Sheet} sheet
 * @param {string} totals "each" or "running"
 */
export function overlaySheet(page, sheet, totals) {
  for (const choice of all("[data-totals]", page)) {
    if (choice.dataset.totals === totals) choice.setAttribute("aria-current", "true");
    else choice.removeAttribute("aria-current");
  }
  for (const seat of sheet.state.seats) {
    one(`#total-${seat.number}`, page).textContent = String(sheet.total(seat));
    for (const cell of all(`[data-cell$=":${seat.number}"]`, page)) {
      fillCell(cell, sheet, seat, totals === "running", !!page.querySelector("#undo"));
    }
  }
}

/**
 * @param {HTMLElement} cell
 * @param {Sheet} sheet
 * @param {Seat} seat
 * @param {boolean} running
 * @param {boolean} canScore
 */
function fillCell(cell, sheet, seat, running, canScore) {
  const hand = Number.parseInt(cell.dataset.cell ?? "", 10);
  const points = sheet.points(hand, seat);
  const marks = [
    points === 0 && "out",
    hand <= sheet.currentHand && sheet.dealer(hand) === seat && "dealt",
  ].filter(Boolean);
  cell.className = marks.join(" ");
  cell.textContent = "";
  if (points === null) return;
  const shown = String(running ? sheet.total(seat, hand) : points);
  const said = marks.map((mark) => `, ${mark}`).join("");
  const link = {
    href: `${sheet.state.path}hands/${hand}/?view=sheet`,
    "aria-label": `${seat.name}, hand ${hand}: ${shown}${said}`,
  };
  if (canScore) cell.append(make("a", link, shown));
  else cell.append(shown, make("span", { class: "unseen" }, said));
}
