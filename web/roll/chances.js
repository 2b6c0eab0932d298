// Chances as in d6srd/dice/chance.py: 0 means impossible and 1 means certain, whatever the rounding.

/** The chance of something known to be possible but not certain. */
export const possible = (chance) => Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);

/** The chance of something, from the weight for it and the weight against it. */
export function share(yes, no) {
  if (!yes || !no) return yes ? 1 : 0;
  return possible(yes / (yes + no));
}

export function percent(chance) {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const steps = Math.floor(chance * 1000 + 0.5 + 1e-9);
  const shown = Math.min(Math.max(steps, 1), 999);
  return `${steps < shown ? "<" : steps > shown ? ">" : ""}${(shown / 10).toFixed(1)}%`;
}

export const ROLES = { acting: "Acting", defending: "Defending", racing: "Racing" };

/** What a tie means for the player: "win", "lose" or "reroll". `ties` is the game's option. */
export function tieFor(ties, role = "acting") {
  if (ties === "reroll" || role === "racing") return "reroll";
  return (ties === "attacker") === (role === "acting") ? "win" : "lose";
}

export const TIE_NOTES = { win: "you win ties", lose: "you lose ties", reroll: "ties are rolled again" };
