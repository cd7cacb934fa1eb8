// Tidying and comparing players' names.

/** Return a typed name as one trimmed line of printable text. */
export function cleanName(text: string) {
  return text
    .replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ")
    .trim()
    .normalize("NFC");
}

/**
 * Return a key that is equal for two spellings of one name. Mirrors `name_key` in scorekeeper/rules/names.py.
 */
export function nameKey(name: string) {
  // Going through upper case folds ß and the Greek sigmas, as Python's casefold does.
  const folded = name
    .replace(/\p{Cf}/gu, "")
    .normalize("NFKC")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase();
  return cleanName(folded.normalize("NFKC").replace(/ς/g, "σ"));
}
