// A declared roll at work: its inputs read, its odds summed from the cases that Python listed, and one roll of it.
// It follows d6srd/system/rolling.py, and knows no game: every rule is a compiled formula.
import { sum, typeset } from "../numbers.js";
import { Judge, valueOf } from "./character.js";
import { readDice, rollDice, score, spelledOut } from "./dice.js";

const MOST_AGAIN = 20; // throws of one roll; after that, the player is told to roll again
const RAREST = 1e-16;

/** The chance of something known to be possible but not certain. */
const possible = (chance) => Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);

/** The chance that `holds` is true of some cases. It is 0 only if impossible, and 1 only if certain. */
export function chanceOf(cases, holds) {
  const weights = [0, 0];
  for (const each of cases) weights[holds(each) ? 0 : 1] += each.chance;
  const [yes, no] = weights;
  return yes && no ? possible(yes / (yes + no)) : Number(yes > 0);
}

const namesOf = ({ id }, total, faces) => (id ? { [id]: { total, faces } } : { total, faces });

/** What a roll that declares `dice` has in place of a script of its own. */
const DECLARED_DICE = {
  title(setUp) {
    const text = ({ dice }) => spelledOut(readDice(dice(setUp.scope)), (pool) => pool.text).map(typeset);
    return setUp.roll.throws.map((each) => `${each.name} ${text(each).join("")}`.trim()).join(" · ");
  },

  /**
   * Each way that the dice can land, as [chance, the names that formulas see]. Null if they are not listed,
   * or a promise if they are on their way.
   */
  cases({ roll, scope }) {
    const { runtime, most_cases: most } = roll.system;
    let joined = [[1, {}]];
    for (const [at, each] of roll.throws.entries()) {
      const key = valueOf(each.key, scope); // null for an input that is more than a code
      const table = key in roll.listed[at] || !each.has_more ? { [roll.id]: roll.listed } : roll.table("more-rolls");
      if (table instanceof Promise) return table;
      const listed = table[roll.id][at][key]?.[runtime.shown(each.asked(scope))];
      if (!listed || listed.length * joined.length > most) return null;
      const flat = each.flat(scope);
      const cases = listed.map(([chance, total, ...faces]) => [chance, namesOf(each, total + flat, faces)]);
      const matters = (one, other) => one * other > RAREST || Math.min(one, other) < RAREST; // or it stands for a tail
      joined = joined.flatMap(([one, names]) =>
        cases.filter(([other]) => matters(one, other)).map(([other, more]) => [one * other, { ...names, ...more }]),
      );
    }
    return joined;
  },

  /** One throw: the `names` that formulas see, and the `hands` to show. */
  throwDice({ roll, scope }, die) {
    const [names, hands] = [{}, []];
    for (const each of roll.throws) {
      const { total, faces, pools, term } = rollDice(each.dice(scope), die);
      const signs = spelledOut(term, () => null);
      const needsBrackets = signs.includes("*") || signs.some((sign, at) => sign === "-" && signs[at + 1] === null);
      const shown = (pool) => {
        const thrown = pools.find((other) => other.pool === pool).dice;
        const dice = thrown.map((one) => ({ ...one, pool, counts: pool.count && one.kept && score(pool, one) > 0 }));
        return dice.length === 0 ? 0 : needsBrackets && dice.length > 1 ? ["(", ...dice, ")"] : dice;
      };
      Object.assign(names, namesOf(each, total, faces));
      const parts = spelledOut(term, shown).flat();
      hands.push({ name: each.name, parts, ...(each.shows_total && { total }), theirs: hands.length % 2 > 0 });
    }
    return { names, hands };
  },
};

export class Roll {
  /** `module` is a game's tables/rolls.js. `script` is the roll's own, if it has one, and `table(name)` serves it. */
  constructor(module, id, script, table) {
    const system = module.default;
    Object.assign(this, system.rolls[id], { id, system, listed: module.listed[id], table });
    const { inputs, checks, outcomes, variables } = this.declared;
    this.script = script ?? DECLARED_DICE;
    this.judge = new Judge(system, { fields: inputs, checks, variables, figures: {} });
    this.outcomes = system.runtime.keys(outcomes).map((key) => ({ id: key, ...outcomes[key] }));
    this.afterLanding = Object.fromEntries(this.late.map((name) => [name, variables[name]]));
  }

  /** The roll with these inputs, as a file would give them. */
  setUp(typed) {
    return new SetUp(this, typed);
  }
}

class SetUp {
  constructor(roll, typed) {
    const { inputs, variables } = roll.declared;
    Object.assign(this, { roll, typed, runtime: roll.system.runtime });
    this.scope = roll.judge.readFields(roll.system.library, inputs, typed, variables);
  }

  /** What is wrong with the inputs, or missing from them: { path, message } for each. */
  get problems() {
    const standing = { scope: this.scope, refused: [] };
    return [...this.roll.judge.problems(standing), ...this.roll.judge.problems(standing, true)];
  }

  get title() {
    return valueOf(this.roll.declared.panel.title ?? (() => this.roll.script.title(this)), this.scope, "");
  }

  /** Whether a `when` holds. One that is left out does. */
  shows({ when }, scope = this.scope) {
    return !when || this.roll.judge.holds(when, scope);
  }

  words(key) {
    return valueOf(this.roll.declared.panel.words[key], this.scope, "");
  }

  /** The scope once the dice have given these names. */
  landed(names) {
    return this.runtime.scope(this.scope, names, this.roll.afterLanding);
  }

  /** Unlike a control's `when`, a test of the dice that fails is an error, and never taken as false. */
  #holds(formula, scope) {
    return this.runtime.truth(this.runtime.orBlank(formula, scope));
  }

  #outcome(scope) {
    const { outcomes } = this.roll;
    const found = outcomes.find(({ when }) => !when || this.#holds(when, scope));
    if (outcomes.length && !found) throw new Error("no outcome holds");
    return found;
  }

  /**
   * { outcomes, success, chances, mean }: the chance of each outcome, of a good one, and of each of the panel's own.
   * Null if the odds are not listed, or a promise if they are on their way.
   */
  odds() {
    const listed = this.roll.script.cases(this);
    if (!Array.isArray(listed)) return listed;
    const cases = listed.map(([chance, names]) => {
      const scope = this.landed(names);
      return { chance, names, scope, outcome: this.#outcome(scope) };
    });
    const settled = cases.filter(({ outcome }) => !outcome?.again);
    const { outcomes, declared } = this.roll;
    const own = ({ name, of, each_throw: eachThrow }) => ({
      name: valueOf(name, this.scope, ""),
      chance: chanceOf(eachThrow ? cases : settled, ({ scope }) => this.#holds(of, scope)),
    });
    const ofOutcome = (each) => ({ ...each, chance: chanceOf(settled, ({ outcome }) => outcome === each) });
    return {
      outcomes: outcomes.filter((each) => !each.again).map(ofOutcome),
      success: outcomes.some((each) => each.good) ? chanceOf(settled, ({ outcome }) => outcome.good) : null,
      chances: declared.panel.chances.filter((each) => this.shows(each)).map(own),
      mean: sum(cases.map(({ chance, names }) => chance * names.total)),
    };
  }

  /** Each throw, until one settles the roll: { names, hands, scope, outcome, verdict, lines }. */
  throwDice(die, first = this.roll.script.throwDice(this, die)) {
    const throws = [this.#judged(first)];
    while (throws.at(-1).outcome?.again && throws.length < MOST_AGAIN) {
      throws.push(this.#judged(this.roll.script.throwDice(this, die)));
    }
    return throws;
  }

  #judged(thrown) {
    const scope = this.landed(thrown.names);
    const outcome = this.#outcome(scope);
    const said = this.roll.declared.explain.filter((line) => this.shows(line, scope)).map((line) => line.say);
    const lines = [outcome?.text, ...said].map((text) => valueOf(text, scope)).filter(Boolean);
    return { ...thrown, scope, outcome, verdict: valueOf(outcome?.say, scope, outcome?.name ?? ""), lines };
  }
}
