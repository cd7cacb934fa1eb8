// Where each card lies, given the room that there is. Sizes are in pixels; nothing here touches the page.

/**
 * @typedef {object} Pose
 * @property {number} x the card's centre
 * @property {number} y
 * @property {number} turn in degrees
 * @property {Edge} [edge] the strip that shows from under the next card
 */
/** @typedef {"left" | "right" | "head" | "foot" | "none"} Edge */

export const HEIGHT_PER_WIDTH = 1.4;
export const SMALLEST_TARGET = 44;
const SMALLEST_CROSS_CARD = 40;
const CORNER_TURN = 48;
const STRIP = 0.44; // of a card's width: enough to show its rank and suit
const TUCKED = 0.06;
const DEGREE = Math.PI / 180;

/**
 * Return the cards' size, and a function that gives a pile's poses, measured from the middle of the stock.
 * The piles spread outward from the stock. Where that would make the cards too small, they lie in three rows.
 * @param {number} across
 * @param {number} down
 */
export function layOutPiles(across, down) {
  const fits = Math.floor(Math.min(across / 5.5, down / 5.55, 104));
  const inRows = fits < SMALLEST_CROSS_CARD;
  const width = inRows ? Math.min(across / 5, 48) : fits;
  const height = Math.min(width * HEIGHT_PER_WIDTH, down / 3 - 4);

  /** @type {(name: string, count: number) => Pose[]} */
  function poses(name, count) {
    const east = Number(name.includes("E")) - Number(name.includes("W"));
    const south = Number(name.includes("S")) - Number(name.includes("N"));
    if (inRows) {
      const way = east || 1;
      const steps = pileOffsets(count, width, across / 3 - width - 4);
      const start = (east * across) / 3 - (way * steps[count - 1].far) / 2;
      return steps.map(({ far, shows }) => ({
        x: start + way * far,
        y: (south * down) / 3,
        turn: 0,
        edge: shows ? (way < 0 ? "right" : "left") : "none",
      }));
    }
    const corner = east && south;
    const [x, y] = corner ? [1.44 * width, 1.57 * width] : [1.1 * width, 1.5 * width];
    const [alongX, alongY] = corner
      ? [Math.sin(CORNER_TURN * DEGREE), Math.cos(CORNER_TURN * DEGREE)]
      : [1, 1];
    const room = Math.min(
      east ? (across / 2 - x - (corner ? 0.85 : 0.6) * width) / alongX : width,
      south ? (down / 2 - y - (corner ? 0.83 : 0.72) * width) / alongY : 1.4 * width,
    );
    const edge = south ? (south < 0 ? "foot" : "head") : east < 0 ? "right" : "left";
    return pileOffsets(count, width, room).map(({ far, shows }) => ({
      x: east * (x + far * alongX),
      y: south * (y + far * alongY),
      turn: -east * south * CORNER_TURN,
      edge: shows ? edge : "none",
    }));
  }
  return { width, height, inRows, poses };
}

/**
 * Return how far along its pile each card lies, and whether its index shows.
 * A pile too long to spread shows its bottom, its edges and its top.
 * @param {number} count
 * @param {number} width
 * @param {number} room
 */
function pileOffsets(count, width, room) {
  const strip = width * STRIP;
  const tucked = count > 2 && (count - 1) * strip > room;
  const step = tucked ? Math.min(width * TUCKED, (room - strip) / (count - 2)) : strip;
  return Array.from({ length: count }, (_, index) => ({
    far: index && strip + (index - 1) * step,
    shows: !index || !tucked,
  }));
}

/**
 * Return how many rows a hand needs for each card to be big enough to tap.
 * @type {(count: number, across: number) => number}
 */
export const handRows = (count, across) => Math.ceil(count / Math.floor(across / SMALLEST_TARGET)) || 1;

/**
 * Return the size, spacing and poses of the hand's cards, measured from its top left corner.
 * One row is a fan. More rows overlap, and their cards lose their feet before any gets too small to tap.
 * @param {number} count
 * @param {number} across
 * @param {number} down
 */
export function layOutHand(count, across, down) {
  const rows = handRows(count, across);
  const columns = Math.ceil(count / rows);
  const fanned = rows === 1;
  // A covered row must still show its ranks and suits, which take half of a card's height.
  const tallest = fanned
    ? down / 1.22
    : Math.min(down - (rows - 1) * SMALLEST_TARGET, (2 * down) / (rows + 1.1));
  const widest = Math.min(
    Math.max(SMALLEST_TARGET, across - (columns - 1) * SMALLEST_TARGET - 6),
    across / (fanned ? 4 : 5),
  );
  const width = Math.floor(Math.min(widest, Math.max(52, tallest / HEIGHT_PER_WIDTH)));
  const height = Math.min(tallest, width * HEIGHT_PER_WIDTH);
  const roomiest = (across - width * 1.3) / (columns - 1);
  const stepX = Math.max(SMALLEST_TARGET, Math.min(width * (fanned ? 0.72 : 0.92), roomiest));
  const stepY = fanned ? height : Math.min(height * 0.7 + 14, (down - height) / (rows - 1));
  const slack = (across - width - (columns - 1) * stepX) / 2;
  const tilt = fanned ? Math.min(4, Math.min(22, 6 + (160 * slack) / width) / columns) : 0.8;
  const rise = fanned ? width / 10 : 0; // of a card that can be played
  /** @param {number} place counted from the middle of the row */
  const droop = (place) => (fanned ? (place * place * tilt * DEGREE * Math.min(stepX, 50)) / 2 : 0);

  /** @type {Pose[]} */
  const poses = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const place = (index % columns) - (Math.min(columns, count - row * columns) - 1) / 2;
    return {
      x: across / 2 + place * stepX,
      y: down / 2 + (row - (rows - 1) / 2) * stepY + droop(place) - droop(columns / 2) / 3 + rise / 3,
      turn: place * tilt,
    };
  });
  return { width, height, stepX, stepY, poses, rise };
}
