// How far each player was behind the leader, hand by hand, laid out in percent of the plot.
import { plays, type Sheet } from "./sheet.ts";
import type { Seat } from "./types.ts";

const LABEL_GAP = 13; // a little over one line of text
const LABEL_LETTERS = 10;
const LABEL_EMS = 5.4; // the room that race.css leaves
const LEAST_DEPTH = 10; // points; a lead of one should not fill the chart
const MOST_LEVELS = 3;

/** Return the lines, labels and axes of a game's race chart, or null until a hand is complete. */
export function race(sheet: Sheet) {
  const { played } = sheet;
  const trails = sheet.seats
    .map((seat) => ({ seat, gaps: gapsByHand(sheet, seat) }))
    .filter(({ gaps }) => gaps.length);
  if (!trails.length) return null;
  const levels = levelsTo(Math.max(LEAST_DEPTH, ...trails.flatMap(({ gaps }) => gaps.map(([, gap]) => gap))));
  const x = (hand: number) => percent(hand / played);
  const y = (gap: number) => percent(gap / levels[levels.length - 1]);
  // A few lines that end in names need no more. In a crowd, each has its own dash as well as its colour.
  const plain = trails.length < 5 && new Set(trails.map(({ seat }) => seat.colour)).size === trails.length;
  const lines = trails
    .map(({ seat, gaps }, index) => {
      const [hand, gap] = gaps[gaps.length - 1];
      const points = gaps.map((point) => [x(point[0]), y(point[1])]);
      const led = gaps.filter((point, at) => at && !point[1]).length;
      const ended = !sheet.contenders.includes(seat) && (sheet.finished || (seat.last_hand ?? 0) <= played);
      const ends = { start: points[0], end: [x(hand), y(gap)] };
      return {
        seat,
        gaps,
        gap,
        led,
        ended,
        dash: plain ? 0 : index % 8,
        ...ends,
        path: points.join(" "),
        ...label(seat),
        label_y: 0,
        faint: false,
      };
    })
    .sort((a, b) => Number(a.ended) - Number(b.ended) || a.gap - b.gap);
  const running = lines.filter((line) => !line.ended);
  const heights = running.map((line) => line.end[1]);
  spread(heights, LABEL_GAP).forEach((height, at) => {
    Object.assign(running[at], { label_y: height, faint: running.length > 5 && at > 2 });
  });
  const leaders = running.filter((line) => !line.gap);
  const middle = played > 3 ? [Math.round(played / 2)] : [];
  return {
    played,
    lines: [...lines].reverse(), // the leader's last, so that it is drawn on top
    leaders: leaders.map((line) => line.seat.name),
    chasers: running.filter((line) => line.gap),
    have_led: lines.filter((line) => line.led).sort((a, b) => b.led - a.led),
    shaded: leaders.length === 1,
    levels: levels.map((gap) => ({ at: y(gap), text: gap >= 1000 ? `${gap / 1000}k` : gap })),
    hands: [0, ...middle, played].map((hand) => ({ at: x(hand), hand })),
  };
}

/**
 * Return how many points a player was behind the leader after each of their hands.
 * @returns from just before their first hand
 */
function gapsByHand(sheet: Sheet, seat: Seat): [hand: number, gap: number][] {
  // A line crosses missed hands straight to where its player comes back.
  const rejoins = (hand: number) =>
    seat.breaks.some((away) => away.first_hand <= hand && hand === Math.min(away.last_hand, sheet.played));
  const hands = sheet.hands.slice(0, sheet.played).filter((hand) => plays(seat, hand) || rejoins(hand));
  if (!hands.length) return [];
  const gap = (hand: number, table: Seat[]) =>
    Math.max(0, sheet.total(seat, hand) - Math.min(...table.map((rival) => sheet.total(rival, hand))));
  /** The chart ends as the scoreboard stands, where someone who has just left no longer leads. */
  const rivals = (hand: number) => {
    const staying = sheet
      .playing(hand)
      .filter((rival) => hand < sheet.played || sheet.finished || rival.last_hand !== hand);
    return staying.length ? staying : sheet.playing(hand);
  };
  return [hands[0] - 1, ...hands].map((hand, at) => [
    hand,
    gap(hand, at ? rivals(hand) : sheet.playing(hand + 1)),
  ]);
}

/** Return the values of the chart's grid lines: round numbers from 0 to at least `depth`. */
function levelsTo(depth: number) {
  const steps = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [1, 2, 3, 4, 5].map((digit) => digit * power));
  const step = steps.find((each) => depth / each <= MOST_LEVELS) ?? depth;
  return Array.from({ length: Math.ceil(depth / step) + 1 }, (_, at) => at * step);
}

/** Return the name to show at the end of a line, and the width in ems to squeeze it to (0 if it fits). */
function label(seat: Seat) {
  const fitting = [seat.label, seat.heading].find((text) => [...text].length <= LABEL_LETTERS);
  const name = fitting ?? `${[...seat.label].slice(0, LABEL_LETTERS - 1).join("")}…`;
  const ems: number[] = [...name].map((letter) => {
    if (/[MWmw@]|[^ -\u024f’…]/u.test(letter)) return 1.1;
    return /[ijlI.’' ]/.test(letter) ? 0.35 : letter === letter.toLowerCase() ? 0.66 : 0.8;
  });
  return { name, squeezed_to: ems.reduce((total, each) => total + each) > LABEL_EMS ? LABEL_EMS : 0 };
}

/**
 * Return heights from 0 to 100 for labels, at least `gap` apart and as near as possible to `wanted`, which
 * must be sorted.
 */
export function spread(wanted: number[], gap: number) {
  const top = (cluster: number[]) => {
    const span = gap * (cluster.length - 1);
    const middle = cluster.reduce((total, each) => total + each) / cluster.length;
    return Math.max(0, Math.min(middle - span / 2, 100 - span));
  };
  const clusters: number[][] = [];
  for (const place of wanted) {
    let cluster = [place];
    while (clusters.some((above) => top(above) + gap * above.length > top(cluster)))
      cluster = [...(clusters.pop() ?? []), ...cluster];
    clusters.push(cluster);
  }
  return clusters.flatMap((cluster) => cluster.map((_, at) => percent((top(cluster) + gap * at) / 100)));
}

/** Return a fraction as a percentage with one decimal place. */
function percent(share: number) {
  return Math.round(1000 * share) / 10;
}
