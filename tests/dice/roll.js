// Rolls each [notation, faces] on standard input with the browser's dice, and prints what came of it.
import { readFileSync } from "node:fs";
import { rollDice, spelledOut } from "../../web/play/dice.js";

function rolled([notation, fractions]) {
  try {
    const { total, faces, pools, term } = rollDice(notation, (sides) => 1 + Math.floor(fractions.shift() * sides));
    const shape = spelledOut(term, () => "D").join("");
    return { total, faces, shape, pools: pools.map(({ dice, total }) => ({ dice, total })) };
  } catch {
    return null;
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(rolled)));
