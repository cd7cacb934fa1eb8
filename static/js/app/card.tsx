// A playing card, as templates/deck/_card.html draws it for the server's pages.

const COURT = ["J", "Q", "K"];

interface CardProps {
  /** A to K, or "joker". */
  rank: string;
  suit?: string;
  /** Draws both corners and true pips. */
  large?: boolean;
  wild?: boolean;
  /** Its name for a screen reader, which otherwise skips it. */
  spoken?: string;
}

/** One card, as wide as the CSS property --card. */
export function Card({ rank, suit, large, wild, spoken }: CardProps) {
  const named = spoken ? { role: "img" as const, "aria-label": spoken } : { "aria-hidden": true };
  const Face = rank === "joker" ? Joker : !suit ? RankAlone : large ? Large : Small;
  return (
    <svg
      class={`card${large ? " large" : ""}${wild ? " wild" : ""}`}
      data-rank={rank}
      data-suit={suit || undefined}
      viewBox="0 0 60 84"
      preserveAspectRatio="xMidYMin slice"
      {...named}
    >
      <Face rank={rank} suit={suit} large={large} />
    </svg>
  );
}

/** One of the sprite's suits or emblems, placed and scaled. */
function art(id: string, at: string, scale: string) {
  return <use href={`#${id}`} transform={`translate(${at})scale(${scale})`} />;
}

function text(words: string, x: number, y: number, more?: object) {
  return (
    <text x={x} y={y} {...more}>
      {words}
    </text>
  );
}

function Joker({ large }: CardProps) {
  return [
    art("suit-*", "10 11", ".56"),
    <use href="#emblem-joker" x="30" y="40" />,
    text("JOKER", 30, 68, { class: "word" }),
    large && art("suit-*", "52 76", "-.4"),
  ];
}

function RankAlone({ rank }: CardProps) {
  const isCourt = COURT.includes(rank);
  return [
    isCourt && art(`emblem-${rank}`, "30 20", ".72"),
    text(rank, 30, isCourt ? 72 : 57, { class: "alone" }),
  ];
}

function Large({ rank, suit }: CardProps) {
  const corner = () => [text(rank, 8.5, 14), art(`suit-${suit}`, "8.5 20", ".34")];
  const court = [
    <path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7" />,
    art(`emblem-${rank}`, "30 38", ".86"),
    art(`suit-${suit}`, "30 61", ".55"),
  ];
  const pips = (
    <g fill="none" marker-mid={`url(#pip-${suit})`}>
      <use href={`#pips-${rank}`} />
      <use href={`#pips-${rank}-turned`} transform="rotate(180 30 42)" />
    </g>
  );
  const middle = COURT.includes(rank) ? court : rank === "A" ? art(`suit-${suit}`, "30 42", "1.5") : pips;
  return [corner(), <g transform="rotate(180 30 42)">{corner()}</g>, middle];
}

function Small({ rank, suit }: CardProps) {
  const picture = COURT.includes(rank)
    ? art(`emblem-${rank}`, "37 62", ".92")
    : art(`suit-${suit}`, "38 61", "1.55");
  return [
    text(rank, 13.5, 22, rank === "10" ? { textLength: 22, lengthAdjust: "spacingAndGlyphs" } : {}),
    art(`suit-${suit}`, "13.5 34", ".7"),
    <g class="picture">{picture}</g>,
  ];
}
