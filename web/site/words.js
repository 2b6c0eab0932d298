// Words as people type them: in any case, without accents, in the plural, cut short or with a slip.
const UNACCENTED = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const DICE = /(?<![\p{L}\d])(\d*)d(\d*)(?:\s*([+-])\s*(\d+)(?![\dd]))?(?![\p{L}\d])/gu;
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\d+d\d+[+-]\d+|[\p{L}\p{N}]+/gu;

export const isDice = (word) => /^\d+d\d+([+-]\d+)?$/.test(word);

const diceCode = (typed, count, sides, sign = "", pips = "") =>
  count || sides ? `${count || 1}d${sides || 6}${sign}${pips}` : typed;

/** "Zręczność: 3D + 2" gives zrecznosc and 3d6+2. Scripts without spaces give a word for each character. */
export function words(text) {
  const plain = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .replace(/[łøđıßæœ]/g, (letter) => UNACCENTED[letter])
    .replaceAll("−", "-");
  return plain.replace(DICE, diceCode).match(WORD) ?? [];
}

/** What the forms of an English word share: "parries", "parried" and "parry" all give "parri". */
export function stem(word) {
  const singular = word.length > 2 ? word.replace(/(?<![su])s$/, "") : word;
  return singular
    .replace(/(?<=...)(ing|ed|e)$/, "")
    .replace(/(?<=..)y$/, "i")
    .replace(/(?<=..)(\p{L})\1$/u, "$1")
    .replace(/(?<=...)our$/, "or");
}

/** Whether one letter added, dropped, changed or swapped with the next turns one word into the other. */
export function isSlip(typed, word) {
  if (Math.abs(typed.length - word.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const restMatches = (skipped, missed) => typed.slice(at + skipped) === word.slice(at + missed);
  const swapped = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  return restMatches(1, 1) || restMatches(1, 0) || restMatches(0, 1) || (swapped && restMatches(2, 2));
}
