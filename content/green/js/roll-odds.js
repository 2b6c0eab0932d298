// Exact odds: add up the tables of single dice, then judge every possible total as a real throw would be judged.
import { share } from "../../assets/js/roll/chances.js";
import { checkOutcome, contestOutcome } from "./roll.js";

const NEGLIGIBLE = 1e-30; // where an endless tail is cut off, and the weight that stands for the rest of it

function convolve(one, other) {
  const sums = new Float64Array(one.length + other.length - 1);
  for (let i = 0; i < one.length; i++) for (let j = 0; j < other.length; j++) sums[i + j] += one[i] * other[j];
  return sums;
}

function add(totals, die) {
  const weights = convolve(totals.weights, die.weights);
  const endless = totals.endless || die.endless;
  const end = endless ? weights.findLastIndex((weight) => weight > NEGLIGIBLE) + 1 : weights.length;
  return { ...totals, low: totals.low + die.low, weights: weights.subarray(0, end), endless };
}

/** A pool's totals: those with a Critical Success and those without. */
export function cases(tables, pool) {
  const kinds = tables.dice[pool.rerolled.join()];
  const usual = pool.allExplode ? kinds.exploding : kinds.plain;
  const others = Array(pool.dice - 1).fill(usual[0]);
  return (pool.wild ? kinds.wild : usual).map((first) => others.reduce(add, { ...first, low: first.low + pool.pips }));
}

/** [weight, total] for each total, with an infinite one for each endless tail. */
const spelledOut = (low, weights, above, below) => [
  ...Array.from(weights, (weight, index) => [weight, low + index]),
  [above ? NEGLIGIBLE : 0, Infinity],
  [below ? NEGLIGIBLE : 0, -Infinity],
];

function chanceOf(endings, happens) {
  const weights = [0, 0];
  for (const [weight, outcome] of endings) weights[happens(outcome) ? 0 : 1] += weight;
  return share(...weights);
}

/** `totals` comes from `cases`, so that one pool can be held against many numbers. */
export function checkOdds(tables, totals, number) {
  const endings = totals.flatMap(({ low, weights, endless, critical }) =>
    spelledOut(low - number, weights, endless).map(([weight, over]) => [weight, checkOutcome(tables, over, critical)]),
  );
  return Object.fromEntries(["success", "strong", "flees"].map((key) => [key, chanceOf(endings, (each) => each[key])]));
}

export function contestOdds(tables, pools, role) {
  const [myCases, theirCases] = pools.map((pool) => cases(tables, pool));
  const endings = myCases.flatMap((mine) =>
    theirCases.flatMap((theirs) => {
      const low = mine.low - (theirs.low + theirs.weights.length - 1);
      const margins = spelledOut(
        low,
        convolve(mine.weights, [...theirs.weights].reverse()),
        mine.endless,
        theirs.endless,
      );
      return margins.map(([weight, over]) => [
        weight,
        contestOutcome(tables, over, [mine.critical, theirs.critical], role),
      ]);
    }),
  );
  const settled = endings.filter(([, each]) => !each.again);
  return {
    tie: chanceOf(endings, (each) => each.margin === 0),
    success: chanceOf(settled, (each) => each.success),
    strong: chanceOf(settled, (each) => each.strong),
    throughArmor: chanceOf(settled, (each) => each.margin >= tables.margins.through_armor),
  };
}
