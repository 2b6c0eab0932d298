// What is Project Green's own in its roll: the Wild Die, and throwing chosen dice again. All else is in data/system/.
import { h } from "../../assets/js/dom.js";
import { sum } from "../../assets/js/numbers.js";
import { fairDie, throwDie } from "../../assets/js/play/dice.js";
import { face } from "../../assets/js/roll/tray.js";

const SLIGHT = 1e-30; // where an endless tail is cut off, and the chance that stands for the rest of it
const RARE = 1e-12;
const FAR = 1e6;
const NO_DICE = { low: 0, weights: [1], critical: false };

/** Each die in turn, the Wild Die first. `standing` has the faces that each keeps from an earlier throw. */
function hand(setUp, name, pool, die, standing = []) {
  const dice = Array.from({ length: pool.dice }, (_, at) => {
    const wild = pool.wild && at === 0;
    const explodesOn = wild || pool.explodes ? pool.explodes_on : null;
    const [thrown] = throwDie({ ...pool, explodesOn, compounds: true }, die, standing[at]);
    return { ...thrown, pool, marks: { wild: wild && setUp.words("wild") } };
  });
  const critical = Boolean(pool.wild) && dice[0].faces.some(({ then }) => then === "explodes");
  const flat = pool.pips ? [pool.pips < 0 ? "-" : "+", Math.abs(pool.pips)] : [];
  const total = sum(dice.map(({ value }) => value)) + pool.pips;
  return { name: setUp.words(name), dice, parts: [...dice, ...flat], total, critical, theirs: name === "them" };
}

export function throwDice(setUp, die, standing = {}) {
  const sides = setUp.scope("damage_only") ? {} : { you: setUp.scope("my_pool"), them: setUp.scope("their_pool") };
  const hands = Object.entries(sides).flatMap(([name, pool]) =>
    pool ? [hand(setUp, name, pool, die, standing[name])] : [],
  );
  const [{ total = 0, critical = false } = {}, theirs] = hands;
  const names = { total, critical, their_total: theirs?.total ?? 0, their_critical: theirs?.critical ?? false };
  const weapon = setUp.landed(names)("damage_pool");
  if (weapon) hands.push(hand(setUp, "damage", weapon, die));
  return { names: { ...names, damage: hands.at(-1).total }, hands };
}

/** The totals of two separate throws, each { low, weights, above, below }; the last two say which ends are endless. */
function added(one, other) {
  const sums = new Float64Array(one.weights.length + other.weights.length - 1);
  for (let at = 0; at < one.weights.length; at++) {
    for (let more = 0; more < other.weights.length; more++) sums[at + more] += one.weights[at] * other.weights[more];
  }
  const above = one.above || other.above;
  const weights = above ? sums.subarray(0, sums.findLastIndex((weight) => weight > SLIGHT) + 1) : sums;
  return { ...one, low: one.low + other.low, weights, above, below: other.below };
}

/** A pool's totals with a Critical Success and without, from roller.py's table of single dice. */
function totals(table, pool) {
  const kinds = table[[...new Set(pool.rerolled)].join()];
  const usual = pool.explodes ? kinds.exploding : kinds.plain;
  const sums = (usual.sums ??= [NO_DICE]); // of each number of such dice, kept for the next tap
  while (sums.length < pool.dice) sums.push(added(sums.at(-1), usual[0]));
  return (pool.wild ? kinds.wild : usual).map((die) =>
    added({ ...die, low: die.low + pool.pips }, sums[pool.dice - 1]),
  );
}

/** Only the gap between two totals matters to the odds, so it stands as yours, against none. */
export function cases({ scope, roll }) {
  const sides = [scope("my_pool"), scope("their_pool")];
  const [myCases, theirCases] = sides.map((pool) => (pool ? totals(roll.table("odds"), pool) : [NO_DICE]));
  const gaps = (mine, { low, weights, above, critical }) => {
    const gap = added(mine, { low: 1 - low - weights.length, weights: [...weights].reverse(), below: above });
    const each = Array.from(gap.weights, (chance, at) => [chance, gap.low + at]);
    const ends = [gap.below ? [SLIGHT, -FAR] : each[0], gap.above ? [SLIGHT, FAR] : each.at(-1)];
    // Of the gaps too rare to count, the ends and a tie still show what is possible.
    return [...new Set([...each.filter(([chance, total]) => chance > RARE || total === 0), ...ends])].map(
      ([chance, total]) => [chance, { total, critical: mine.critical, their_total: 0, their_critical: critical }],
    );
  };
  return myCases.flatMap((mine) => theirCases.flatMap((theirs) => gaps(mine, theirs)));
}

/** Once the dice have landed, the player may pick some to throw again. A face takes those that it led to with it. */
export function offer(setUp, { hands: [mine, theirs] }, spending) {
  const { open, rethrow } = spending("focused");
  if (!open || !setUp.scope("can_focus")) return null;
  const pick = ({ faces, pool, marks }, at) =>
    faces.map(({ value, then }, place) => {
      const box = h("input", { type: "checkbox", name: `die ${at}`, value: place });
      return then !== "rerolled" && h("label", { class: "roll-pick" }, face(value, pool, marks), box);
    });
  const onsubmit = (event) => {
    event.preventDefault();
    const picked = new FormData(event.target);
    const you = mine.dice.map(({ faces }, at) => faces.slice(0, picked.get(`die ${at}`) ?? Infinity));
    if ([...picked].length) rethrow(throwDice(setUp, fairDie, { you, them: theirs?.dice.map(({ faces }) => faces) }));
    else event.target.elements[0].focus();
  };
  const form = [
    h("div", { class: "roll-dice" }, mine.dice.map(pick)),
    h("button", { class: "button small" }, setUp.words("reroll")),
  ];
  return h("details", {}, h("summary", {}, setUp.words("spend")), h("form", { onsubmit }, form));
}
