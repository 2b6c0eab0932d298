// The browser's twin of d6srd/games/d6lite/rolls.py. `tables` is tables/dice.json, and `die(sides)` gives the next face.
import { share, tieFor } from "../../assets/js/roll/chances.js";

/** The dice left after Conditions. A negative pool keeps its lowest die. */
export function pool(tables, { rank, bonus = 0, penalty = 0 }) {
  const net = rank + bonus - penalty;
  return net > 0 ? net : net - tables.first_negative_pool;
}

/** The odds of one throw, and of success once ties are settled; null for pools beyond the table. */
export function odds(tables, mine, theirs, role) {
  const [row, column] = [mine, theirs].map((dice) => tables.pools.indexOf(dice));
  if (row < 0 || column < 0) return null;
  const [win, tie, lose] = [tables.win[row][column], tables.tie[row][column], tables.win[column][row]];
  const ties = tieFor(tables.ties, role);
  return { win, tie, lose, success: share(win + (ties === "win") * tie, lose + (ties === "lose") * tie) };
}

/** The dice that count, best first. */
export const kept = (dice, faces) => (dice > 0 ? [...faces].sort((one, other) => other - one) : [Math.min(...faces)]);

function compare(mine, theirs) {
  for (let place = 0; place < Math.max(mine.length, theirs.length); place++) {
    const lead = (mine[place] ?? 0) - (theirs[place] ?? 0);
    if (lead) return { outcome: lead > 0 ? "win" : "lose", deciding_pair: place };
  }
  return { outcome: "tie", deciding_pair: null };
}

export function roll(tables, myPool, theirPool, die, role) {
  const faces = (dice) => Array.from({ length: Math.abs(dice) }, () => die(tables.die_sides));
  const throws = [];
  for (;;) {
    const [mine, theirs] = [faces(myPool), faces(theirPool)];
    const compared = compare(kept(myPool, mine), kept(theirPool, theirs));
    throws.push({ mine, theirs, ...compared });
    const settled = compared.outcome === "tie" ? tieFor(tables.ties, role) : compared.outcome;
    if (settled !== "reroll") return { throws, success: settled === "win" };
  }
}
