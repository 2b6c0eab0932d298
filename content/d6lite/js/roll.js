// The browser's twin of d6srd/games/d6lite/rolls.py. `tables` is tables/dice.json; `die(sides)` gives the next face.
import { tieFor } from "../../assets/js/roll/chances.js";

const MOST_THROWS = 20; // two deeply negative pools would tie nearly for ever

/** The dice left after Conditions, as {dice, sides}. A negative pool keeps its lowest die. */
export function pool(tables, { rank, bonus = 0, penalty = 0, sides = tables.die_sides }) {
  const net = rank + bonus - penalty;
  return { dice: net > 0 ? net : net - tables.first_negative_pool, sides };
}

/** The dice that count, best first. */
export const kept = ({ dice }, faces) => faces.toSorted((one, other) => other - one).slice(dice > 0 ? 0 : -1);

function compare(mine, theirs) {
  for (let place = 0; place < Math.max(mine.length, theirs.length); place++) {
    const lead = (mine[place] ?? 0) - (theirs[place] ?? 0);
    if (lead) return { outcome: lead > 0 ? "win" : "lose", deciding_pair: place };
  }
  return { outcome: "tie", deciding_pair: null };
}

/** `success` is null if the sides are still level after the last throw. */
export function roll(tables, myPool, theirPool, die, role) {
  const faces = ({ dice, sides }) => Array.from({ length: Math.abs(dice) }, () => die(sides));
  const throws = [];
  while (throws.length < MOST_THROWS) {
    const [mine, theirs] = [faces(myPool), faces(theirPool)];
    const compared = compare(kept(myPool, mine), kept(theirPool, theirs));
    throws.push({ mine, theirs, ...compared });
    const settled = compared.outcome === "tie" ? tieFor(tables.ties, role) : compared.outcome;
    if (settled !== "reroll") return { throws, success: settled === "win" };
  }
  return { throws, success: null };
}
