// Numbers and lists in words.

/** Return names as a phrase, such as "Alex, Sam and Jo". */
export function joinNames(names: (string | number)[]) {
  return [names.slice(0, -1).join(", "), ...names.slice(-1)].filter(Boolean).join(" and ");
}

/** Return `one` if the count is 1, or else `many`. */
export function plural(count: number, one: string, many: string) {
  return count === 1 ? one : many;
}

/** Return "1 hand", "2 hands" and so on. */
export function counted(count: number, noun: string) {
  return `${count} ${plural(count, noun, `${noun}s`)}`;
}

/** Return "1st", "2nd" and so on. No table seats twenty. */
export function ordinal(place: number) {
  return place + (["st", "nd", "rd"][place - 1] ?? "th");
}

/** Return "+25" or "-10". */
export function signed(points: number) {
  return points < 0 ? String(points) : `+${points}`;
}

export function capitalised(text: string) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
