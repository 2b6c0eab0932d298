// What a table's columns hold, read from its cells, and so how each one sorts and filters.
import { language } from "../strings.js";

const MOST_OPTIONS = 100; // in a menu
const LONGEST_OPTION = 40; // characters
const FEW_NUMBERS = 8; // more get a least and a most in place of a menu

const collator = new Intl.Collator(language, { numeric: true });

/** A language that writes 1.200,5 or 1 200,5 gives "1200.5". */
const withPoint = (0.5).toLocaleString(language).includes(",")
  ? (text) => text.replace(/(?<=\d)[.\s](?=\d{3}(?!\d))/g, "").replace(/(?<=\d),(?=\d)/, ".")
  : String;

/** "1,200 gp" gives { size: 1200, unit: "gp" }, and dice their average. Null for anything else. */
function amount(text) {
  const typed = withPoint(text).replaceAll("−", "-");
  const [dice, count, sides, pips] = /^(\d*)d(\d+) ?([-+] ?\d+)?$/i.exec(typed) ?? [];
  if (dice) return { size: ((count || 1) * (Number(sides) + 1)) / 2 + Number(pips?.replace(" ", "") ?? 0), dice };
  const [found, before, digits, share, after] =
    /^([^\p{L}\d+-]?)([-+]?\d+(?:,\d{3})*(?:\.\d+)?)(?:\/(\d+))?(\D*)$/u.exec(typed) ?? [];
  return found ? { size: digits.replaceAll(",", "") / (share ?? 1), unit: (before + after).trim().replace(/s$/, "") } : null;
}

/** A name's badge is no part of it. */
function textOf(cell) {
  const text = ((cell?.cellIndex === 0 && cell.querySelector("strong, a")) || cell)?.textContent.replace(/\s+/g, " ").trim() ?? "";
  return /^[-–—]$/.test(text) ? "" : text;
}

/**
 * { name, texts, values, sizes, options, isRange, compare } for the column under a heading. `texts`, `values` (those
 * that a cell lists) and `sizes` are by row. The heading may say that cells list `several`, or give their `order`.
 */
export function readColumn(heading, rows) {
  const texts = rows.map((row) => textOf(row.cells[heading.cellIndex]));
  const values = texts.map((text) => (heading.dataset.several ? text.split(", ") : [text]).filter(Boolean));
  const distinct = [...new Set(values.flat())];
  const amounts = new Map([...new Set(texts)].filter(Boolean).map((text) => [text, amount(text)]));
  const known = [...amounts.values()];
  const isNumeric = known.every(Boolean) && new Set(known.map((each) => each.unit ?? "")).size === 1;
  const order = heading.dataset.order?.split("|");
  const size = (text) => (order ? order.indexOf(text) : amounts.get(text)?.size);
  const compare = order || isNumeric ? (one, other) => size(one) - size(other) : collator.compare;
  const isRange = isNumeric && !order && distinct.length > FEW_NUMBERS && !known.some((each) => each.dice);
  const repeats = distinct.length <= Math.min(MOST_OPTIONS, values.flat().length * (order ? 1 : 0.7));
  const isMenu = !isRange && repeats && distinct.every((text) => text.length <= LONGEST_OPTION);
  const tellsApart = distinct.length > 1 || texts.includes("");
  return {
    name: heading.textContent.trim(),
    texts,
    values,
    sizes: isRange ? texts.map(size) : [],
    options: isMenu && tellsApart ? distinct.sort(compare) : [],
    isRange,
    compare,
  };
}

/** The positions of some rows, in a column's order. Empty cells come last either way. */
export function sorted(positions, { texts, compare }, descending) {
  const sign = descending ? -1 : 1;
  return [...positions].sort(
    (one, other) => !texts[one] - !texts[other] || (texts[one] && sign * compare(texts[one], texts[other])) || 0,
  );
}
