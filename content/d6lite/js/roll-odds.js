// The browser's twin of d6srd/games/d6lite/odds.py. A side is {dice, sides}, and negative dice keep only the lowest.
import { sum } from "../../assets/js/numbers.js";
import { possible, share, tieFor } from "../../assets/js/roll/chances.js";

/** The chances that none, one, two... of some dice show `face`, given that none shows more. */
function showing(dice, face, sides) {
  const each = face <= sides ? 1 / face : 0;
  let ways = 1;
  return Array.from({ length: dice + 1 }, (_, shown) => {
    if (shown) ways *= (dice + 1 - shown) / shown;
    return ways * each ** shown * (1 - each) ** (dice - shown);
  });
}

/** The chance that the first of two numbers is the greater, from the chances of 0, 1, 2... for each. */
function ahead(one, other) {
  let below = 0;
  return sum(one.map((chance, number) => chance * (below += other[number - 1] ?? 0)));
}

/** Face by face from the top, the side that rolled more of that face wins. */
function compared(mine, theirs) {
  let [win, lose] = [0, 0];
  let level = [1]; // the chance of being level so far, by how many dice each side has shown
  for (let face = Math.max(mine.sides, theirs.sides); face > 0; face--) {
    const next = Array(Math.min(mine.dice, theirs.dice) + 1).fill(0);
    level.forEach((chance, shown) => {
      const [my, their] = [mine, theirs].map(({ dice, sides }) => showing(dice - shown, face, sides));
      win += chance * ahead(my, their);
      lose += chance * ahead(their, my);
      for (let both = 0; shown + both < next.length; both++) next[shown + both] += chance * my[both] * their[both];
    });
    level = next;
  }
  return [win, sum(level), lose];
}

/** The chance of each face, from 1 up, as the best die that a side keeps. */
function bestKept({ dice, sides }) {
  const atMost = (face) => (dice > 0 ? (face / sides) ** dice : -((1 - face / sides) ** -dice));
  return Array.from({ length: sides }, (_, below) => atMost(below + 1) - atMost(below));
}

/** A negative pool keeps one die, so the best dice decide; if they match, a side with a second die wins. */
function withANegativePool(mine, theirs) {
  const [my, their] = [mine, theirs].map(bestKept);
  const level = sum(my.map((chance, face) => chance * (their[face] ?? 0)));
  return [ahead(my, their) + level * (mine.dice > 1), level, ahead(their, my) + level * (theirs.dice > 1)];
}

/** The odds of one throw, and of success once ties are settled. */
export function odds(tables, mine, theirs, role) {
  const chances = mine.dice < 0 || theirs.dice < 0 ? withANegativePool(mine, theirs) : compared(mine, theirs);
  const [win, level, lose] = chances.map(possible);
  const tie = Math.max(mine.dice, 1) === Math.max(theirs.dice, 1) ? level : 0; // only if both keep as many dice
  const ties = tieFor(tables.ties, role);
  return { win, tie, lose, success: share(win + (ties === "win") * tie, lose + (ties === "lose") * tie) };
}
