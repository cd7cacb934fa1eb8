// Who is to play a new game, and by which rules. It is kept in the address, so Back and a reload find it.

import { rematchTable } from "../../core/dealing.ts";
import { cleanName, nameKey } from "../../core/names.ts";
import { playersNamed } from "../../core/players.ts";
import type { Group, Player } from "../../core/types.ts";
import { gettext } from "../../lib/language.ts";
import { storedGames } from "../../sync/copies.ts";
import { projectedGame, waitingStarts } from "../../sync/queue.ts";

export interface Lineup {
  /** In seat order. */
  players: Pick<Player, "player" | "name">[];
  /** A name, or "" to draw one. If nobody seated has that name, the first seat deals. */
  dealer: string | null;
  rules: string;
  /** What is in the name field. */
  typed: string;
}

/** Return the group's players, and those who have been typed on this phone and have yet to reach the server. */
export function knownPlayers({ key, roster }: Group): Group["roster"] {
  const seats = [...unsentGames(key), ...storedGames(key)].flatMap((game) => game.seats);
  const newest = Math.max(0, ...roster.map(({ player = 0 }) => player));
  const unlisted = seats.filter(
    (seat) =>
      (seat.player ?? Infinity) > newest && !roster.some(({ name }) => nameKey(name) === nameKey(seat.name)),
  );
  return [
    ...roster,
    ...new Map(unlisted.map((seat) => [nameKey(seat.name), { ...seat, hidden: false }])).values(),
  ];
}

function unsentGames(key: string) {
  return waitingStarts().flatMap(({ dealt }) => (dealt.key === key ? dealt : []));
}

/** Return the lineup that the address has, or else the last table as it would play again. */
export function openingLineup(group: Group): Lineup {
  const query = new URLSearchParams(location.search);
  const latest = unsentGames(group.key).pop();
  // Rules that the server has yet to name, as with a second deck, fall back on the usual ones.
  const lately = group.rules.find(({ name }) => name === latest?.rules.name)?.name;
  const rules = query.get("rules") ?? lately ?? group.usual;
  const known = knownPlayers(group);
  if (query.has("rules")) {
    const players = playersNamed(query.getAll("player"), known);
    return { players, dealer: query.get("dealer"), rules, typed: query.get("name") ?? "" };
  }
  const { players, dealer } = lastTable(group, latest?.uid);
  const seated = players.flatMap((seat) => known.find((each) => isSame(each, seat) && !each.hidden) ?? []);
  return { players: seated, dealer, rules, typed: "" };
}

/** Return the players of the latest game, or of a round that is over, and who would deal first. */
function lastTable(
  { key, night, running, recent }: Group,
  unsent?: string,
): Pick<Lineup, "players" | "dealer"> {
  if (night && !unsent) return { players: night.over ? night.standings : [], dealer: null };
  const [sheet] = (unsent ? [unsent] : [...running, ...recent.map(({ uid }) => uid)])
    .flatMap((uid) => projectedGame(key, uid)?.sheet ?? [])
    .sort((a, b) => b.game.day.localeCompare(a.game.day) || (b.game.id ?? 0) - (a.game.id ?? 0));
  if (!sheet?.seats.length) return { players: [], dealer: null };
  const { players, dealer } = rematchTable(sheet);
  return { players, dealer: sheet.finished ? players[dealer].name : null };
}

export function isSame(one: Lineup["players"][number], other: Lineup["players"][number]) {
  return one.player && other.player ? one.player === other.player : nameKey(one.name) === nameKey(other.name);
}

/** Return a lineup as the query of an address. */
export function asQuery({ players, dealer, rules, typed }: Lineup) {
  const query = new URLSearchParams([...players.map(({ name }) => ["player", name]), ["rules", rules]]);
  if (dealer !== null) query.set("dealer", dealer);
  if (typed) query.set("name", typed);
  return query;
}

/** Return why a player of that name cannot be seated, or "". */
export function whyNotSeated(name: string, { players }: Lineup, { limits }: Group) {
  const [twin, letters] = [
    players.find((each) => nameKey(each.name) === nameKey(name)),
    [...cleanName(name)].length,
  ];
  if (twin) return gettext("%(name)s is already at the table.", { name: twin.name });
  if (players.length >= limits.people)
    return gettext("Kings can seat %(most)s people at once at most.", { most: limits.people });
  return letters > limits.name
    ? gettext("A name can have up to %(limit)s characters; this one has %(length)s.", {
        limit: limits.name,
        length: letters,
      })
    : "";
}
