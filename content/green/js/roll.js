// The browser's twin of d6srd/games/green/rolls.py and damage.py. `tables` is tables/dice.json, `die(sides)` gives the
// next face, and a roll is {dice, pips, domains, skill, lucky, heroic, extraDice, modifier}.
import { sum } from "../../assets/js/numbers.js";
import { tieFor } from "../../assets/js/roll/chances.js";

export const BOTH_DOMAINS = 2;

function rerolled({ characteristics }, used) {
  const faces = Object.entries(used).map(([name, isUsed]) => isUsed && characteristics[name]?.rerolls);
  return [...new Set(faces.filter(Boolean))].sort();
}

/** Carry the skill's pips, add and remove dice, and then add what is flat. */
export function pool(tables, roll, against = {}) {
  const { domains = 0, skill = 0, extraDice = 0, modifier = 0 } = roll;
  const { pips: gained, wild } = tables.ranks[skill];
  const carried = gained ? Math.floor(Math.max(roll.pips + gained, 0) / tables.pips_per_die) : 0;
  const extra = Number(wild && tables.options.wild_die === "extra");
  const skilled = roll.dice + carried + extra;
  const dice = skilled + extraDice + (domains >= BOTH_DOMAINS ? tables.rolling.both_domains_dice : 0);
  return {
    dice: Math.max(dice, Math.min(skilled - extra, tables.rolling.fewest_dice) + extra),
    pips: roll.pips + gained - carried * tables.pips_per_die + modifier,
    sides: tables.codes.usual_sides,
    allExplode: domains > 0,
    wild,
    rerolled: rerolled(tables, { lucky: roll.lucky, heroic: against.heroic }),
  };
}

/** Both sides' pools in a contest. An armor's own pool takes the place of Trait, skill and Domains. */
export function contestPools(tables, mine, theirs, outfit = tables.outfits[0]) {
  const base = outfit.pool ? { ...theirs, ...outfit.pool, skill: 0, domains: 0 } : theirs;
  return [pool(tables, mine, theirs), pool(tables, { ...base, modifier: (base.modifier ?? 0) + outfit.bonus }, mine)];
}

export const target = (tables, number, { heroic }) => Math.min(number, (heroic && tables.heroic_target) || Infinity);

/**
 * Each die in turn, the Wild Die first, with its rerolls and explosions finished before the next.
 * In a reroll, `standing` has the faces that each die keeps from before.
 */
export function throwPool(tables, thrown, die, standing = []) {
  const explodesOn = tables.rolling.explodes_on;
  const dice = Array.from({ length: thrown.dice }, (_, index) => {
    const explodes = thrown.allExplode || (thrown.wild && index === 0);
    const isLast = (face) => face?.kept && !(explodes && face.value === explodesOn);
    const faces = [...(standing[index] ?? [])];
    while (!isLast(faces.at(-1))) {
      const value = die(thrown.sides);
      faces.push({ value, kept: !thrown.rerolled.includes(value) });
    }
    return faces;
  });
  const kept = dice
    .flat()
    .filter((face) => face.kept)
    .map((face) => face.value);
  const total = sum(kept) + thrown.pips;
  return { pool: thrown, dice, total, critical: Boolean(thrown.wild) && kept[0] === explodesOn };
}

/** A total that is `over` its target number. Here only a Critical Success makes a result strong. */
export function checkOutcome({ options, flee_at }, over, critical) {
  const needed = options.meeting_succeeds ? 0 : 1;
  const margin = critical && options.critical === "automatic" ? Math.max(over, needed) : over;
  const success = margin >= needed;
  return { margin, success, strong: success && critical && options.critical === "upgrade", flees: -margin >= flee_at };
}

/** A total that is `over` the opponent's. If both have an automatic Critical Success, the totals decide. */
export function contestOutcome({ options, margins }, over, [mine, theirs], role) {
  const automatic = options.critical === "automatic" && mine !== theirs;
  const margin = !automatic ? over : mine ? Math.max(over, 1) : Math.min(over, -1);
  const tie = tieFor(options.ties, role);
  const success = margin > 0 || (margin === 0 && tie === "win");
  const strong = success && (margin >= margins.strong || (mine && options.critical === "upgrade"));
  return { margin, success, strong, again: margin === 0 && tie === "reroll" };
}

/** The player's throw and then the other side's: once, or for as long as ties are rerolled. */
export function throwContest(tables, pools, die, role, standing = []) {
  const rounds = [];
  do {
    const [mine, theirs] = pools.map((each, side) => throwPool(tables, each, die, rounds.length ? [] : standing[side]));
    rounds.push({
      mine,
      theirs,
      ...contestOutcome(tables, mine.total - theirs.total, [mine.critical, theirs.critical], role),
    });
  } while (rounds.at(-1).again);
  return rounds;
}

/** The damage of a hit. A wide enough margin ignores the armor. */
export function throwDamage(tables, weapon, outfit, margin, { lucky }, die) {
  const { reduction, reduction_dice } = margin >= tables.margins.through_armor ? tables.outfits[0] : outfit;
  const reduced = { ...weapon, dice: Math.max(weapon.dice - reduction_dice, 0), pips: weapon.pips - reduction };
  const thrown = throwPool(tables, { ...reduced, rerolled: rerolled(tables, { lucky }) }, die);
  return { ...thrown, dealt: Math.max(thrown.total, tables.least_damage) };
}
