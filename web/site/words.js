// Words as people type them: in any case, without accents, in the plural, cut short or with a slip.
const UNACCENTED = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const KANA_APART = "ア".charCodeAt(0) - "あ".charCodeAt(0);
const DICE = /(?<![\p{L}\d])(\d*)d(\d*)(?:\s*([+-])\s*(\d+)(?![\dd]))?(?![\p{L}\d])/gu;
const UNSPACED = "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const WORD = new RegExp(`\\d+d\\d+[+-]\\d+|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+|\\p{L}`, "gu");
const CHARACTER = new RegExp(`^[${UNSPACED}]`, "u");

/** How well a word of the rules fits one that was typed. */
export const FIT = { same: 1, form: 0.9, dice: 0.8, synonym: 0.78, start: 0.6, slip: 0.55, unlikelySlip: 0.15 };
export const isSure = (fit) => fit >= FIT.slip && fit !== FIT.dice; // the rest count in a name, but not in a text

/** Whether a word is one character of a script that has no spaces. */
export const isCharacter = (word) => CHARACTER.test(word);

export const isDice = (word) => /^\d+d\d+([+-]\d+)?$/.test(word);

const diceCode = (typed, count, sides, sign = "", pips = "") =>
  count || sides ? `${count || 1}d${sides || 6}${sign}${pips}` : typed;

/** Text as every search compares it: without letter case or accents, and with katakana as hiragana. */
export const plain = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[łøđıßæœ]/g, (letter) => UNACCENTED[letter])
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_APART));

/** "Zręczność: 3D + 2" gives zrecznosc and 3d6+2. Scripts without spaces give a word for each character. */
export const words = (text) =>
  plain(text).replace(/['’]/g, "").replaceAll("−", "-").replace(DICE, diceCode).match(WORD) ?? [];

/** What the forms of an English word share: "parries", "parried" and "parry" all give "parri". */
export function stem(word) {
  const singular = word.length > 2 ? word.replace(/(?<![su])s$/, "") : word;
  return singular
    .replace(/^(.ie)d$/, "$1")
    .replace(/(?<=...)(ing|ed|e)$/, "")
    .replace(/(?<=..)y$/, "i")
    .replace(/(?<=..)(\p{L})\1$/u, "$1")
    .replace(/(?<=...)our$/, "or");
}

/** How many letters added, dropped, changed or swapped with the next turn one word into the other, if at `most`. */
export function slips(typed, word, most) {
  if (Math.abs(typed.length - word.length) > most) return Infinity;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  if (at === typed.length || at === word.length) return Math.abs(typed.length - word.length);
  if (most === 0) return Infinity;
  const rest = (skipped, missed) => slips(typed.slice(at + skipped), word.slice(at + missed), most - 1);
  const swapped = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  return 1 + Math.min(rest(1, 1), rest(1, 0), rest(0, 1), swapped ? rest(2, 2) : Infinity);
}
