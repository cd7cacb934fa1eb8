// Numbers, dates and lists in words.

import { gettext, locale, pgettext } from "./language.ts";

/** Return names as a phrase, such as "Alex, Sam and Jo". Mirrors `join_names` in scorekeeper/rules/names.py. */
export function joinNames(names: (string | number)[]) {
  const [others, last] = [names.slice(0, -1).join(", "), String(names[names.length - 1] ?? "")];
  if (!others) return last;
  return /^h?[ií](?![aeou])/i.test(last) // Spanish says "Ana e Inés"
    ? pgettext("before the sound of i", "%(others)s and %(last)s", { others, last })
    : gettext("%(others)s and %(last)s", { others, last });
}

/** Return "1st", "2nd" and so on. No table seats twenty. */
export function ordinal(place: number) {
  return [gettext("1st"), gettext("2nd"), gettext("3rd")][place - 1] ?? gettext("%(place)sth", { place });
}

/** Return a day such as "2026-03-14" as "14 March 2026". */
export function dayInWords(day: string) {
  return new Date(day).toLocaleDateString(locale, {
    day: "numeric",
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
}

/** Return "+25" or "-10". */
export function signed(points: number) {
  return points < 0 ? String(points) : `+${points}`;
}

export function capitalised(text: string) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
