// What is d6Lite's own in its roll: comparing two pools die by die. All else is in data/system/rolls.yaml.
import { sum } from "../../assets/js/numbers.js";
import { rollDice } from "../../assets/js/play/dice.js";

const SLIGHT = 1e-300; // any pool may win, and any may lose

/** The names that two hands give to formulas. Each has its best face first. */
function compared(mine, theirs) {
  const pair = (mine.length > theirs.length ? mine : theirs).findIndex((_, place) => mine[place] !== theirs[place]);
  const [myDie, theirDie] = [mine, theirs].map((faces) => faces[pair] ?? 0); // any die beats no die
  return { lead: Math.sign(myDie - theirDie), pair, my_die: myDie, their_die: theirDie };
}

function hand(name, { pools: [{ pool, dice }] }, pair, decides) {
  const lined = [...dice].sort((one, other) => other.kept - one.kept || other.value - one.value);
  const parts = lined.map((die, place) => ({
    ...die,
    pool,
    marks: { decides: die.kept && place === pair && decides },
  }));
  return { name, parts };
}

export function throwDice(setUp, die) {
  const [mine, theirs] = ["my_dice", "their_dice"].map((name) => rollDice(setUp.scope(name), die));
  const names = compared(mine.faces, theirs.faces);
  return {
    names,
    hands: [
      hand(setUp.words("you"), mine, names.pair, setUp.words("decides")),
      { ...hand(setUp.words("them"), theirs, names.pair, setUp.words("decides")), theirs: true },
    ],
  };
}

/** The chances to lose, tie and win if a side keeps one die. Past their best, it only matters that the other has more. */
function byBestDice(scope) {
  const [mine, theirs] = ["my", "their"].map((side) =>
    scope(`${side}_best`).map((chance, below) => [chance, scope(`${side}_pool`) > 1 ? [below + 1, 1] : [below + 1]]),
  );
  const chances = [0, 0, 0];
  for (const [my, myFaces] of mine) {
    for (const [their, theirFaces] of theirs) chances[compared(myFaces, theirFaces).lead + 1] += my * their;
  }
  return chances;
}

/** The same from roller.py's tables, or a promise if they are on their way. They have the smaller dice first. */
function listed(roll, pool, sides, other, otherSides) {
  if (sides > otherSides) {
    const chances = listed(roll, other, otherSides, pool, sides);
    return Array.isArray(chances) ? chances.reverse() : chances;
  }
  for (const name of ["odds", "more-odds"]) {
    const table = roll.table(name);
    if (table instanceof Promise) return table;
    const { wins = [], equal } = table.pairs[`${sides} ${otherSides}`] ?? {};
    if (Math.max(pool, other) > wins.length) continue;
    if (pool === other) {
      const [win, lose] = equal[pool - 1].map((steps) => steps / table.fine_steps);
      return [lose, 1 - win - lose, win];
    }
    const win = sum(wins.slice(0, pool).map((row) => sum(row.slice(0, other)))) / table.steps;
    return [1 - win, 0, win];
  }
  return null;
}

export function cases({ scope, roll }) {
  const [pool, sides, other, otherSides] = ["my_pool", "sides", "their_pool", "vs_sides"].map(scope);
  const chances = Math.min(pool, other) < 0 ? byBestDice(scope) : listed(roll, pool, sides, other, otherSides);
  if (!Array.isArray(chances)) return chances;
  const all = chances.map((chance, at) => [Math.max(chance, SLIGHT), { lead: at - 1 }]);
  return all.filter(([, { lead }]) => lead || scope("can_tie"));
}
