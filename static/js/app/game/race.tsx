// The chart of how far each player was behind the leader. core/race.ts lays it out.

import { race } from "../../core/race.ts";
import type { Sheet } from "../../core/sheet.ts";
import { gettext, ngettext, pgettext } from "../../lib/language.ts";
import { joinNames } from "../../lib/words.ts";
import { classes } from "../parts.tsx";

type Chart = NonNullable<ReturnType<typeof race>>;
type Line = Chart["lines"][number];

export function Race({ sheet }: { sheet: Sheet }) {
  const chart = race(sheet);
  return (
    chart && (
      <figure class="chart race">
        <figcaption>
          <b>{gettext("The race")}</b> {gettext("points behind the leader")}
        </figcaption>
        <svg class="plot" role="img" aria-label={inWords(chart)}>
          {chart.levels.map(({ at, text }) => (
            <>
              <line class="level" x2="100%" y1={`${at}%`} y2={`${at}%`} />
              <text class="axis" x="-6" y={`${at}%`} dy=".35em" text-anchor="end">
                {text}
              </text>
            </>
          ))}
          {chart.hands.map(({ at, hand }) => (
            <text class="axis" x={`${at}%`} y="100%" dy="1.8em" text-anchor="middle">
              {hand ? gettext("Hand %(hand)s", { hand }) : pgettext("of a game", "Start")}
            </text>
          ))}
          {chart.lines.map((line, at) => (
            <Trail line={line} shaded={chart.shaded && at === chart.lines.length - 1} />
          ))}
        </svg>
        {chart.lines.map((line) => (line.seat.first_hand > 1 || line.ended) && <Footnote line={line} />)}
      </figure>
    )
  );
}

function inWords({ played, leaders, chasers, have_led }: Chart) {
  const lead = leaders.length
    ? [ngettext("%(names)s leads", "%(names)s share the lead", leaders.length, { names: joinNames(leaders) })]
    : [];
  const now = [
    gettext("After hand %(hand)s", { hand: played }),
    ...lead,
    ...chasers.map(({ seat, gap }) =>
      gettext("%(name)s is %(points)s behind", { name: seat.name, points: gap }),
    ),
  ];
  const counts = have_led.map(({ seat, led }) => `${seat.name} ${led}`).join(", ");
  return `${now.join(", ")}. ${gettext("Hands in the lead: %(counts)s.", { counts })}`;
}

function Trail({ line, shaded }: { line: Line; shaded: boolean }) {
  const [[startX, startY], [endX, endY]] = [line.start, line.end].map((point) => point.map((at) => `${at}%`));
  const isLeader = !line.gap && !line.ended;
  const squeezed = line.squeezed_to
    ? { textLength: `${line.squeezed_to}em`, lengthAdjust: "spacingAndGlyphs" }
    : {};
  return (
    <g
      class={classes(
        `seat-${line.seat.colour} dash-${line.dash}`,
        isLeader ? "leader" : line.faint && "faint",
      )}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {shaded && <polygon points={`${line.start[0]},0 ${line.path}`} />}
        <polyline class="trail" points={line.path} />
      </svg>
      {line.seat.first_hand > 1 && <circle class="joined" cx={startX} cy={startY} r="4" />}
      {line.ended ? (
        <svg x={endX} y={endY} aria-hidden="true">
          <path class="left" d="M-4-4l8 8m0-8l-8 8" />
        </svg>
      ) : (
        <svg x="100%" aria-hidden="true">
          <circle cy={endY} r="3" />
          <line class="pointer" x2=".9em" y1={endY} y2={`${line.label_y}%`} />
          <text class="name" x="1.1em" y={`${line.label_y}%`} dy=".35em" {...squeezed}>
            {line.name}
          </text>
        </svg>
      )}
    </g>
  );
}

/** Explains the line of a player who joined late or left. */
function Footnote({ line: { seat, dash, ended } }: { line: Line }) {
  const joined = seat.first_hand > 1;
  const { name, first_hand: first } = seat;
  const last = ended && (seat.last_hand ?? seat.breaks[seat.breaks.length - 1].first_hand - 1);
  const text =
    last === false
      ? gettext("%(name)s joined at hand %(hand)s", { name, hand: first })
      : joined
        ? gettext("%(name)s joined at hand %(first)s and left after hand %(last)s", { name, first, last })
        : gettext("%(name)s left after hand %(hand)s", { name, hand: last });
  return (
    <p class={`seat-${seat.colour} dash-${dash}`}>
      <svg width="40" height="10" aria-hidden="true">
        <path class="trail" d="M5 5h30" />
        {joined && <circle class="joined" cx="5" cy="5" r="4" />}
        {ended && <path class="left" d="M31 1l8 8m0-8l-8 8" />}
      </svg>
      <span>{text}</span>
    </p>
  );
}
