// Draws the pad from templates/game/_pad.html.
import styles from "css/game/pad.css";
import source from "templates/game/_pad.html";
import { addStyles, one, remSize } from "../lib/dom.js";
import { blockDoubleTap } from "../lib/double_tap.js";
import { drawInto } from "../lib/morph.js";
import { template } from "../lib/template.js";
import { isBlank, isCorrection, isOut, pointsOf } from "./draft.js";

const draw = template(source);

/**
 * @typedef {import("./pad.js").Pad} Pad
 * @typedef {import("../core/sheet.js").Sheet} Sheet
 */

/**
 * Render the pad into the page, along with its styles the first time.
 * @param {Pad} pad
 */
export function drawPad(pad) {
  const { draft, cell } = pad;
  const [sheet, root] = [pad.host.sheet(), one("#pad")];
  const step = pad.question ? "question" : pad.askingWho ? "who" : pad.mode;
  const tight = isTight(draft.cells.length);
  const isFirstDraw = !root.dataset.step;
  if (isFirstDraw) addStyles(styles);
  if (step !== root.dataset.step && !root.hidden) blockDoubleTap();
  root.dataset.step = step;
  root.dataset.room = tight ? "tight" : draft.cells.length > 6 ? "crowded" : "ample";
  root.setAttribute("aria-busy", String(pad.saving));
  // The game may have been cut short since this hand was begun.
  const { wild = "", values = [] } = sheet.rules.hands[draft.hand - 1] ?? {};
  const cards = sheet.rules.cards.map((card, at) => ({
    ...card,
    value: values[at],
    at_face_value: card.rank === String(values[at]),
  }));
  const tiles = draft.cells.map((each) => tileContext(pad, each, sheet));
  const isNew = !pad.saving && !draft.replaces && !isCorrection(draft);
  const html = draw({
    ...{ step, tight, tiles, cards, pad, draft, wild, last_turn: sheet.rules.last_turn },
    wild_card: cards.find((card) => card.rank === wild),
    joker: cards.find((card) => card.rank === "joker"),
    path: location.pathname.replace(/sheet\/$/, ""),
    correction: isCorrection(draft),
    nobody_out: draft.stuck && !draft.cells.some(isOut),
    overtaken: isNew && sheet.seats.length && sheet.isComplete(draft.hand),
    current: { ...tiles[draft.cells.indexOf(cell)], ...runningSum(cell, sheet, draft.hand) },
    position: draft.cells.indexOf(cell) + 1,
  });
  drawInto(root, html);
  if (cell.cards.length > 6) root.querySelector("#pad-tray")?.scrollTo(1e4, 0);
}

/**
 * Return whether the text is so large, or the screen so short, that the pad must show one player at a time.
 * @param {number} players
 */
function isTight(players) {
  const rem = remSize();
  const [width, height] = [innerWidth / rem, innerHeight / rem];
  const rows = Math.ceil(players / 2);
  const sideways = innerWidth >= 520 && innerHeight < 500;
  return width < (sideways ? 30 : 18) || height < (sideways ? 16.5 : 25) + (sideways ? 0 : 2.6 * rows);
}

/**
 * Move keyboard focus to the pad's question, its first Out button, or the selected player.
 * @param {Pad} pad
 */
export function focusPad(pad) {
  const target = pad.question ? "#pad-asked" : pad.askingWho ? "#pad-outs button" : `#tile-${pad.cell.seat}`;
  one(target).focus({ preventScroll: true });
}

/**
 * Return what the template needs to draw one player's tile.
 * @param {Pad} pad
 * @param {import("./draft.js").Cell} cell
 * @param {Sheet} sheet
 */
function tileContext(pad, cell, sheet) {
  const points = pointsOf(cell, sheet, pad.draft.hand);
  return {
    ...{ label: cell.name, ...sheet.seat(cell.seat), ...cell },
    ...{ blank: isBlank(cell), out: isOut(cell), selected: cell === pad.cell },
    value: points < 1e5 ? points : cell.text.slice(0, 5),
    wrong: pad.fault?.who.some(({ seat }) => seat === cell.seat),
  };
}

/**
 * Return a player's total before and after this hand, and the numbers that make up its score.
 * @param {import("./draft.js").Cell} cell
 * @param {Sheet} sheet
 * @param {number} hand
 */
function runningSum(cell, sheet, hand) {
  const seat = sheet.seat(cell.seat);
  const before = seat ? sheet.total(seat) - (sheet.points(hand, seat) ?? 0) : 0;
  const points = pointsOf(cell, sheet, hand);
  const parts = cell.cards.length ? cell.cards.map((rank) => sheet.value(hand, rank)) : cell.text.split("+");
  return {
    before,
    after: points < 1e5 ? before + points : null,
    parts: points && parts.length > 1 ? parts : [],
  };
}
