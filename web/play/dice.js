// Reads and rolls dice notation, as d6srd/dice/ does, for dice that a formula has just filled in. Generated cases hold
// the two equal. Python explains what is wrong with bad notation when a game loads; here it is only refused.
import { sum } from "../numbers.js";

const MOST = 1000; // dice in all, and sides
const NAMED = {
  f: { sides: 3, shift: -2 },
  "%": { sides: 100 },
  66: { sides: 6, digits: 2 },
  666: { sides: 6, digits: 3 },
};
const OPERATORS = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b || 0 };
const TESTS = { ">=": (a, b) => a >= b, "<=": (a, b) => a <= b, "=": (a, b) => a === b };
const PLAIN = { "−": "-", "–": "-", "—": "-", "×": "*", x: "*", "≥": ">=", "≤": "<=" };

export const fairDie = (sides) => 1 + Math.floor(Math.random() * sides);

function facesOf({ sides, digits = 1, shift = 0 }) {
  const one = Array.from({ length: sides }, (_, below) => below + 1);
  let faces = one;
  for (let digit = 1; digit < digits; digit++) faces = faces.flatMap((tens) => one.map((face) => tens * 10 + face));
  return faces.map((face) => face + shift);
}

/** A term: a number, a pool, or [sign, term, term]. Throws if the notation can't be read. */
export function readDice(notation) {
  let rest = `${notation}`.toLowerCase().replace(/(\d)\s+(?=\d)/g, "$1?");
  rest = rest.replace(/\s/g, "").replace(/[−–—×x≥≤]/g, (sign) => PLAIN[sign]);
  let dice = 0;
  const refuse = () => {
    throw new Error(`${notation} can't be rolled`);
  };
  function take(pattern) {
    const match = pattern.exec(rest);
    rest = rest.slice(match?.[0].length ?? 0);
    return match;
  }

  function pool([, count, name]) {
    const read = { dice: Number(count || 1), ...(NAMED[name] ?? { sides: Number(name || 6) }), rerolled: [] };
    if ((dice += read.dice) > MOST || read.sides < 1 || read.sides > MOST) refuse();
    const faces = facesOf(read);
    const written = rest;
    for (let match; (match = take(/^(?:(r[or])([<>]?=)?(-?\d+)|(!!?)|(k[hl]?|d[hl])(\d*)|([<>]?=)(-?\d+))/));) {
      const [, reroll, sign = "=", face, explode, keep, kept, test, number] = match;
      if (reroll) read.rerolled.push(...faces.filter((each) => TESTS[sign](each, Number(face))));
      if (reroll) read.once = reroll === "ro";
      if (explode) Object.assign(read, { explodesOn: faces.at(-1), compounds: explode === "!!" });
      if (keep) read.keep = [keep === "k" ? "kh" : keep, Number(kept || 1)];
      if (test) read.count = [test, Number(number)];
    }
    if (faces.every((face) => face === read.explodesOn || (!read.once && read.rerolled.includes(face)))) refuse();
    return {
      ...read,
      text: `${read.dice}d${name.toUpperCase() || 6}${written.slice(0, written.length - rest.length)}`,
    };
  }

  function signed() {
    if (take(/^\+/)) return signed();
    if (take(/^-/)) return negated(signed());
    if (take(/^\(/)) return [total(), take(/^\)/) ?? refuse()][0];
    const some = take(/^(\d*)d(%|f|\d*)/);
    return some ? pool(some) : Number((take(/^\d+/) ?? refuse())[0]);
  }
  function product() {
    let term = signed();
    while (take(/^\*/)) term = ["*", term, signed()];
    return term;
  }
  function total() {
    let term = product();
    for (let sign; (sign = take(/^[-+]/));) term = added(term, sign[0] === "+" ? product() : negated(product()));
    return term;
  }
  const term = total();
  return rest ? refuse() : term;
}

const negated = (term) => (typeof term === "number" ? 0 - term : ["-", 0, term]);

function added(left, right) {
  if (left === 0 || right === 0) return left || right;
  if (right < 0) return ["-", left, -right];
  return right[0] === "-" && right[1] === 0 ? ["-", left, right[2]] : ["+", left, right];
}

/** A term from left to right, with brackets only where it needs them: signs, numbers, and `each(pool)`. */
export function spelledOut(term, each, bracketed = "") {
  if (typeof term === "number") return term < 0 && bracketed ? ["(", term, ")"] : [term];
  if (!Array.isArray(term)) return [each(term)];
  const [sign, left, right] = term;
  const first = sign === "-" && left === 0 ? [] : spelledOut(left, each, sign === "*" ? "+-" : "");
  const parts = [...first, sign, ...spelledOut(right, each, "+-")];
  return bracketed.includes(sign) ? ["(", ...parts, ")"] : parts;
}

/**
 * One die of a pool, and any that its explosions add: each is { faces: [{ value, then }], value }.
 * `faces` are those that it has shown already, if some of it is being thrown again.
 */
export function throwDie(pool, die, faces = []) {
  const { sides, digits = 1, shift = 0, rerolled = [], once, explodesOn, compounds } = pool;
  const dice = [[...faces]];
  for (let shown = dice[0], then = faces.at(-1)?.then; then !== "stands";) {
    if (then === "explodes" && !compounds) dice.push((shown = []));
    const value = Number(Array.from({ length: digits }, () => die(sides)).join("")) + shift;
    const again = rerolled.includes(value) && !(once && then === "rerolled");
    then = again ? "rerolled" : value === explodesOn ? "explodes" : "stands";
    shown.push({ value, then });
  }
  const worth = (face) => (face.then === "rerolled" ? 0 : face.value);
  return dice.map((shown) => ({ faces: shown, value: sum(shown.map(worth)) }));
}

/** What a kept die adds to its pool's total. */
export const score = ({ count }, { value }) => (count ? Number(TESTS[count[0]](value, count[1])) : value);

function throwPool(pool, die) {
  const thrown = Array.from({ length: pool.dice }, () => throwDie(pool, die)).flat();
  const [how, number] = pool.keep ?? ["dl", 0];
  const others = Math.max(thrown.length - number, 0);
  const places = { kh: [0, number], kl: [others], dh: [number], dl: [0, others] }[how];
  const kept = new Set([...thrown].sort((one, other) => other.value - one.value).slice(...places));
  const dice = thrown.map((each) => ({ ...each, kept: kept.has(each) }));
  return { pool, dice, total: sum([...kept].map((each) => score(pool, each))) };
}

/** { total, faces, pools, term }. `faces` are the dice that were kept, highest first; `die(sides)` gives a face. */
export function rollDice(notation, die = fairDie) {
  const pools = [];
  function totalOf(term) {
    if (Array.isArray(term)) return OPERATORS[term[0]](totalOf(term[1]), totalOf(term[2]));
    return typeof term === "number" ? term : pools[pools.push(throwPool(term, die)) - 1].total;
  }
  const term = readDice(notation);
  const total = totalOf(term);
  const faces = pools.flatMap(({ dice }) => dice.filter((each) => each.kept).map((each) => each.value));
  return { total, faces: faces.sort((one, other) => other - one), pools, term };
}
