// Names as people type them: the twins of `fold` and `find` in Python.

let spellings = new Map();

export function useSpellings(table) {
  spellings = new Map(Object.entries(table));
}

export const words = (name) =>
  String(name)
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const fold = (name) =>
  words(name)
    .map((word) => spellings.get(word) ?? word)
    .join("") || String(name);

// The entry that a player means, by id or name, or else by one of its other names.
export function find(entries, typed) {
  const wanted = fold(typed);
  return (
    entries.find((entry) => fold(entry.id) === wanted || fold(entry.name) === wanted) ??
    entries.find((entry) => entry.known_as.includes(wanted))
  );
}
