// What is d6Lite's own in its roll: comparing two pools die by die. All else is in data/system/rolls.yaml.
import { rollDice } from "../../assets/js/play/dice.js";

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
  const longer = mine.faces.length > theirs.faces.length ? mine : theirs;
  const pair = longer.faces.findIndex((_, place) => mine.faces[place] !== theirs.faces[place]);
  const [myDie, theirDie] = [mine, theirs].map(({ faces }) => faces[pair] ?? 0); // any die beats no die
  return {
    names: { lead: Math.sign(myDie - theirDie), pair, my_die: myDie, their_die: theirDie },
    hands: [
      hand(setUp.words("you"), mine, pair, setUp.words("decides")),
      { ...hand(setUp.words("them"), theirs, pair, setUp.words("decides")), theirs: true },
    ],
  };
}

/** From roller.py's tables of the chance to win. The rarer pools' tables are fetched when they are needed. */
export function cases({ scope, roll }) {
  const [mine, theirs] = [
    ["my_pool", "sides"],
    ["their_pool", "vs_sides"],
  ].map((names) => names.map(scope));
  const sizes = [mine[1], theirs[1]].sort((one, other) => one - other);
  const isListed = sizes.every((sides) => scope("die_sizes").includes(sides));
  for (const name of ["odds", "more-odds", ...(isListed ? [`odds-${sizes.join("-")}`] : [])]) {
    const table = roll.table(name);
    if (table instanceof Promise) return table;
    const beats = ([pool, sides], [other, otherSides]) =>
      table.wins[`${sides} ${otherSides}`]?.[table.pools.indexOf(pool)]?.[table.pools.indexOf(other)] / table.whole;
    const [win, lose] = [beats(mine, theirs), beats(theirs, mine)];
    const chances = [lose, scope("can_tie") ? 1 - win - lose : null, win];
    if (win >= 0)
      return chances.flatMap((chance, at) => (chance === null ? [] : [[Math.max(chance, 1e-9), { lead: at - 1 }]]));
  }
  return null;
}
