// Players' names and chips, for people whom the server has not met yet.

import { nameKey } from "./names.ts";
import type { Player } from "./types.ts";

const COLOURS = [1, 2, 3, 4, 5, 6, 7, 8];

/**
 * Return the roster's player for each name, or a new player with the chip that the server will give them.
 */
export function playersNamed(names: string[], roster: Player[]): Player[] {
  const known = [...roster];
  return names.map((name) => {
    const player = known.find((each) => nameKey(each.name) === nameKey(name));
    if (!player) known.push({ name, label: name, ...newChip(name, known) });
    return player ?? known[known.length - 1];
  });
}

/**
 * Return the least used colour and an unused mark for a new player. Mirrors `new_chip` in
 * scorekeeper/rules/chips.py.
 */
function newChip(name: string, others: Player[]) {
  const uses = (colour: number) => others.filter((other) => other.colour === colour).length;
  const words = name.split(" ").flatMap((word) => word.match(/[\p{L}\p{N}\p{So}]/gu)?.join("") ?? []);
  const initials = words.map((word) => [...word.toUpperCase()][0]);
  const rest = [...words.join("")].slice(1).map((sign) => [...sign.toLowerCase()][0]);
  const seconds = words.length ? ["", ...initials.slice(1).reverse(), ...rest, ..."23456789"] : [];
  const marks = [
    ...seconds.map((second) => initials[0] + second),
    ...[0, ...others].map((_, at) => `${at + 1}`),
  ];
  return {
    colour: [...COLOURS].sort((a, b) => uses(a) - uses(b))[0],
    mark:
      marks.find((mark) => !others.some((other) => other.mark.toLowerCase() === mark.toLowerCase())) ?? "",
  };
}

/** Return a looser key than `nameKey`. Mirrors `without_accents` in scorekeeper/rules/names.py. */
export function withoutAccents(name: string) {
  const key = nameKey(name);
  return key.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "") || key;
}
