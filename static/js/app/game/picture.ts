// Paints a finished game's podium on a canvas. Shapes and colours are taken from the page, so that the two agree.
import type { Board, Row } from "../../core/board.ts";
import type { Sheet } from "../../core/sheet.ts";
import { all, one, saveFile } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/language.ts";
import { dayInWords, ordinal } from "../../lib/words.ts";

type Pen = CanvasRenderingContext2D;

const [WIDTH, PODIUM_FOOT, ROW] = [1080, 1010, 84];
const [SANS, SERIF] = ["system-ui, -apple-system, Roboto, sans-serif", "Georgia, 'Times New Roman', serif"];
const [FELT, DEEP, PAPER, GOLD, INK, MINT] = [
  "#14432e",
  "#0b2c1d",
  "#faf6ec",
  "#f5cf63",
  "#1c211e",
  "#c5dccf",
];
const STEP_HEIGHTS = [290, 215, 165];
// Each is a suit, x, y, scale and turn.
const CONFETTI = [
  ["*", 90, 400, 2.2, 0.2],
  ["D", 330, 385, 1.5, 0.4],
  ["H", 215, 470, 1.3, -0.3],
  ["*", 760, 380, 1.7, -0.3],
  ["S", 990, 430, 1.9, 0.35],
  ["C", 860, 490, 1.3, -0.4],
] as const;

/** Hand a picture of the result to the phone's share sheet, or save it. */
export async function sharePicture(sheet: Sheet, board: Board, lines: string[]) {
  // Made with no waiting, because a share sheet opens only during the tap.
  const encoded = paintPicture(sheet, board, lines).toDataURL("image/png").split(",")[1];
  const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  const file = new File([bytes], `kings-${sheet.game.day}.png`, { type: "image/png" });
  if (!navigator.canShare?.({ files: [file] })) return saveFile(file);
  await navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || saveFile(file));
}

/**
 * Return a canvas with a finished game's headline, podium and remaining places.
 * @param lines the headline and the story
 */
function paintPicture({ game, last, hands }: Sheet, { ranked }: Board, [headline, story]: string[]) {
  const podium = ranked.filter((row) => row.place).slice(0, 3);
  const rest = ranked.slice(podium.length);
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH, height: PODIUM_FOOT + 24 + ROW * rest.length + 116 });
  const pen = canvas.getContext("2d") as Pen;
  pen.textBaseline = "middle";
  paintFelt(pen, canvas.height);
  paintText(
    pen,
    [
      game.title,
      dayInWords(game.day),
      last < hands.length && gettext("%(played)s of %(hands)s hands", { played: last, hands: hands.length }),
    ]
      .filter(Boolean)
      .join(" · "),
    WIDTH / 2,
    78,
    `500 34px ${SANS}`,
    MINT,
    960,
  );
  paintText(pen, headline, WIDTH / 2, 180, `700 108px ${SERIF}`, GOLD, 980);
  paintText(pen, story, WIDTH / 2, 282, `500 40px ${SANS}`, "#fff", 980);
  const places = podium.length > 2 ? [540, 225, 855] : [700, 380];
  podium.forEach((row, at) => {
    paintStep(pen, row, places[at]);
  });
  rest.forEach((row, at) => {
    const y = PODIUM_FOOT + 24 + ROW * (at + 0.5);
    paintText(pen, placeOf(row), 200, y, `600 36px ${SANS}`, MINT, 100);
    paintChip(pen, row, 300, y, 31);
    paintText(pen, row.name, 355, y, `600 40px ${SANS}`, "#fff", 400, "left");
    paintText(pen, String(row.total), 910, y, `700 44px ${SANS}`, "#fff", 140, "right");
  });
  paintShape(pen, "#emblem-K", 452, canvas.height - 62, 1.4);
  paintText(pen, "Kings", 490, canvas.height - 60, `700 50px ${SERIF}`, PAPER, 300, "left");
  return canvas;
}

/** Paint the background: felt, rays of light and confetti. */
function paintFelt(pen: Pen, height: number) {
  const [x, y, ray] = [WIDTH / 2, 560, Math.PI / 24];
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, WIDTH, height);
  const glow = pen.createRadialGradient(x, y, 0, x, y, 680);
  glow.addColorStop(0, "#e5b43855");
  glow.addColorStop(0.4, "#21634599");
  glow.addColorStop(1, "#21634500");
  pen.fillStyle = glow;
  for (let angle = 0; angle < 2 * Math.PI - ray; angle += 2 * ray) paintWedge(pen, x, y, 700, angle, ray);
  for (const [suit, left, top, scale, turn] of CONFETTI)
    paintShape(pen, `[id="suit-${suit}"]`, left, top, scale, turn);
  pen.fillStyle = DEEP;
  pen.fillRect(0, PODIUM_FOOT, WIDTH, height);
}

/** Paint one player's podium step, centred on `x`, with their place, total, name and chip. */
function paintStep(pen: Pen, row: Row, x: number) {
  const won = row.place === 1;
  const top = PODIUM_FOOT - STEP_HEIGHTS[(row.place ?? 3) - 1];
  const [left, right, radius] = [x - 152, x + 152, won ? 100 : 72];
  const fill = pen.createLinearGradient(0, top, 0, PODIUM_FOOT);
  fill.addColorStop(0, won ? "#f7d670" : "#fffdf6");
  fill.addColorStop(1, won ? "#dca72a" : "#e6dcc2");
  pen.fillStyle = fill;
  pen.beginPath();
  pen.moveTo(left, PODIUM_FOOT);
  pen.arcTo(left, top, x, top, 32);
  pen.arcTo(right, top, right, PODIUM_FOOT, 32);
  pen.lineTo(right, PODIUM_FOOT);
  pen.fill();
  const middle = (top + PODIUM_FOOT) / 2;
  paintText(pen, placeOf(row), x, middle - (won ? 62 : 42), `700 36px ${SANS}`, INK, 280);
  paintText(pen, String(row.total), x, middle + 26, `800 ${won ? 124 : 80}px ${SANS}`, INK, 280);
  paintText(pen, row.name.length > 16 ? row.label : row.name, x, top - 38, `700 44px ${SANS}`, "#fff", 300);
  paintChip(pen, row, x, top - 82 - radius, radius);
  if (won) paintShape(pen, "#emblem-K", x, top - 82 - 2 * radius - 26, 3.2);
}

/** Paint a player's poker chip, in their colour and with their mark. */
function paintChip(pen: Pen, row: Row, x: number, y: number, radius: number) {
  const colour = getComputedStyle(one(`#row-${row.number} .player-chip`)).getPropertyValue("--chip");
  const disc = (share: number, fill: string) => {
    pen.fillStyle = fill;
    paintWedge(pen, x, y, share * radius, 0, 2 * Math.PI);
  };
  disc(1.04, PAPER);
  disc(1, colour);
  pen.fillStyle = PAPER;
  for (let spot = 0; spot < 8; spot++)
    paintWedge(pen, x, y, 0.94 * radius, (spot * Math.PI) / 4 - 0.14, 0.28);
  disc(0.8, colour);
  disc(0.72, "#fff8");
  disc(0.69, colour);
  paintText(
    pen,
    row.mark,
    x,
    y + radius * 0.04,
    `700 ${Math.round(radius * 0.8)}px ${SANS}`,
    "#fff",
    radius * 1.2,
  );
}

/** Fill a slice of a circle. `from` and `width` are in radians. */
function paintWedge(pen: Pen, x: number, y: number, radius: number, from: number, width: number) {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.arc(x, y, radius, from, from + width);
  pen.fill();
}

/** Paint one of the page's SVG shapes, in gold. */
function paintShape(pen: Pen, selector: string, x: number, y: number, scale: number, turn = 0) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  Object.assign(pen, { fillStyle: "#e5b438", strokeStyle: "#e5b438", lineWidth: 4.4, lineCap: "round" });
  for (const path of all(`path${selector}, ${selector} path`)) {
    const outline = new Path2D(path.getAttribute("d")?.replace(/h0/g, "h.01"));
    if (path.matches(".beads")) pen.stroke(outline);
    else pen.fill(outline);
  }
  pen.restore();
}

/** Return a player's place, such as "2nd". */
function placeOf(row: Row) {
  return row.place ? ordinal(row.place) : row.last_hand ? pgettext("a player", "Left") : "";
}

/** Paint a line of text, in smaller type if it would be wider than `width`. */
function paintText(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  font: string,
  colour: string,
  width: number,
  align: CanvasTextAlign = "center",
) {
  Object.assign(pen, { font, fillStyle: colour, textAlign: align });
  const shrink = Math.min(1, width / pen.measureText(text).width);
  pen.font = font.replace(/\d+(?=px)/, (size) => String(Math.floor(Number(size) * shrink)));
  pen.fillText(text, x, y);
}
