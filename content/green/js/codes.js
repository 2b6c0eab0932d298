// Dice codes, and Traits counted in pips: the twins of DiceCode in Python, and of to_pips and from_pips.
import { count, printed } from "../../assets/js/numbers.js";

const CODE = /^\+?(\d{1,9})?\s*d\s*(\d{1,9})?\s*(?:([-+−–—])\s*(\d{1,6}))?$/i;

// { dice, pips, sides }, or null for what is not a dice code.
export function parseCode({ codes }, typed) {
  const [match, dice = 1, sides = codes.usual_sides, sign, pips = 0] = CODE.exec(typed.normalize("NFKC").trim()) ?? [];
  const possible = match && dice >= 1 && dice <= codes.most_dice && sides > 1 && sides <= codes.most_sides;
  return possible ? { dice: Number(dice), pips: sign === "+" ? Number(pips) : 0 - pips, sides: Number(sides) } : null;
}

export const codeText = ({ dice, pips, sides }) => `${dice}d${sides}${pips > 0 ? "+" : ""}${pips || ""}`;

export const codeOf = (dice) => printed(codeText(dice));

// "−1d6−2", or nothing.
export const deduction = ({ codes }, dice, points) =>
  (dice ? `−${dice}d${codes.usual_sides}` : "") + (points ? `−${points}` : "");

export function toPips(tables, code) {
  const { dice, pips } = parseCode(tables, code);
  return dice * tables.creation.pips_per_die + pips;
}

function split({ creation: { pips_per_die } }, pips) {
  return { dice: Math.floor(pips / pips_per_die), pips: pips % pips_per_die };
}

export const fromPips = (tables, pips) => codeText({ ...split(tables, pips), sides: tables.sheet.sides });

// "2 dice and 1 pip"
export function inWords(tables, total) {
  const { dice, pips } = split(tables, total);
  return [(dice || !pips) && count(dice, "die", "dice"), pips && count(pips, "pip")].filter(Boolean).join(" and ");
}
