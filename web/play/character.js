// Reads a character's fields, makes its purchases in order, and holds the result to the game's checks.
// It follows d6srd/system/character_check.py, and tests hold the two to the same verdicts. Every rule is a compiled formula.

const mapValues = (map, change) =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
const prefixed = (prefix, map) => Object.fromEntries(Object.entries(map).map(([key, value]) => [prefix + key, value]));

/** A formula's value. `otherwise` stands in if there is no formula, or if it is blank or fails. */
export function valueOf(formula, scope, otherwise = null) {
  if (typeof formula !== "function") return formula ?? otherwise;
  try {
    return formula(scope);
  } catch {
    return otherwise;
  }
}

/** Judges the characters, or the enemies, of a compiled `system`. A file is plain data with every key. */
export class Judge {
  constructor(system, declared = system.character) {
    Object.assign(this, { system, declared, runtime: system.runtime });
    this.formulas = { ...declared.variables, ...mapValues(declared.figures, (figure) => figure.formula) };
  }

  holds(formula, scope, otherwise = false) {
    return this.runtime.truth(valueOf(formula, scope, otherwise));
  }

  /** A scope for each turn of a loop, or this one alone. */
  turns(loop, scope) {
    return loop ? valueOf(loop, scope, []).map((names) => this.runtime.scope(scope, names)) : [scope];
  }

  /** The character as it stands now: { scope, purchases, refused }, with each purchase at the price that it had then. */
  standing(file) {
    const { fields, purchases: kinds } = this.declared;
    const before = prefixed(
      "at_start.",
      mapValues({ ...fields, ...this.formulas }, (_, key) => (scope) => scope(key)),
    );
    const outer = this.runtime.scope(this.system.library, {
      purchases: [],
      "as_typed.purchases": file.purchases ?? [],
    });
    const start = this.readFields(outer, fields, file, { ...this.formulas, ...before });
    return (file.purchases ?? []).reduce(
      (now, line, index) => {
        const [kind, typed] = Object.entries(line).find(([, given]) => given !== null);
        const { inputs } = kinds[kind];
        return this.after(now, index, kind, Object.keys(inputs).length > 1 ? typed : mapValues(inputs, () => typed));
      },
      { start, scope: start, changed: {}, purchases: [], refused: [] },
    );
  }

  /** One more purchase. One that can't be made changes nothing but `refused`. */
  after(now, index, kind, typed) {
    const purchase = this.declared.purchases[kind];
    const scope = this.readFields(now.scope, purchase.inputs, typed, purchase.variables);
    const inputs = [false, true].flatMap((advice) => this.#fieldFaults(purchase.inputs, scope, advice));
    const [refusal] = [...this.#faults(purchase.checks, scope), ...inputs];
    const made = !refusal && valueOf(() => this.#made(now, { index, kind }, scope), scope);
    const tooSoon = { message: this.system.too_soon, rule: "", kind: "too_soon", unfinished: false };
    return made || { ...now, refused: [...now.refused, { ...(refusal ?? tooSoon), path: ["purchases", index] }] };
  }

  #made(now, { index, kind }, scope) {
    const purchase = this.declared.purchases[kind];
    const [price, label] = [purchase.price(scope), purchase.label ? purchase.label(scope) : purchase.name];
    if (typeof price !== "number") return null;
    const total = price + (now.purchases.at(-1)?.total ?? 0);
    const purchases = [...now.purchases, { index, kind, label, price, total }];
    const changed = { ...now.changed, ...mapValues(purchase.sets, (formula) => formula(scope)) };
    return {
      ...now,
      changed,
      purchases,
      scope: this.runtime.scope(now.start, { ...changed, purchases }, this.formulas),
    };
  }

  /** The rules that it breaks, or with `advice` what is left to do. Each has the `scope` that its words came from. */
  problems({ scope, refused }, advice = false) {
    const { fields, checks, budget, purchases: isCharacter } = this.declared;
    const purse = this.runtime.scope(scope, { budget: valueOf(budget?.has, scope), unit: budget?.unit ?? null });
    const common = isCharacter ? this.#faults(this.system.common_checks, purse, advice) : [];
    return [
      ...this.#fieldFaults(fields, scope, advice),
      ...(advice ? [] : refused),
      ...common.map((fault) => (budget && !advice ? { ...fault, rule: budget.rule } : fault)),
      ...this.#faults(checks, scope, advice),
    ];
  }

  /** Each figure as plain data, under its key in a verdict. */
  figures(scope) {
    const figure = ([id, { key }]) => [key || id, this.runtime.plain(valueOf(() => scope(id), scope))];
    return Object.fromEntries(Object.entries(this.declared.figures).map(figure));
  }

  /** Each [label, text]. A line that is blank or empty is left out. */
  lines(declared, scope) {
    return declared.flatMap((line) =>
      this.turns(line.for, scope)
        .filter((turn) => this.holds(line.when, turn, !line.when) && valueOf(line.text, turn))
        .map((turn) => [valueOf(line.name, turn, ""), valueOf(line.text, turn)]),
    );
  }

  /** A scope that has each field's value, what was typed for it as `as_typed.<id>`, and some other formulas. */
  readFields(outer, fields, typed, formulas = {}) {
    const read = (field, key) => (scope) =>
      valueOf(this.system.types[field.type].value, this.fieldScope(field, typed[key], scope));
    const asTyped = prefixed(
      "as_typed.",
      mapValues(fields, (_, key) => typed[key]),
    );
    return this.runtime.scope(outer, asTyped, { ...mapValues(fields, read), ...formulas });
  }

  /** What the formulas of a field's type see. */
  fieldScope(field, typed, outer) {
    const { name, optional, play, repeats } = field;
    const part = (key) => () => (typeof field[key] === "function" ? field[key](outer) : null);
    const parts = Object.fromEntries(["of", "least", "most", "default"].map((key) => [key, part(key)]));
    const column = ([id, each]) => [id, each.name, valueOf(each.least, outer), valueOf(each.most, outer)];
    const columns = () => Object.entries(field.fields).map(column);
    return this.runtime.scope(outer, { typed, field: { name, optional, play, repeats } }, { ...parts, columns });
  }

  #fieldFaults(fields, scope, advice = false) {
    return Object.entries(fields).flatMap(([key, field]) => {
      const inItsWords = (check, kind) => {
        const { say, rule } = field.checks[kind] ?? {};
        return { ...check, say: say ?? check.say, rule: rule || field.rule };
      };
      const checks = mapValues(this.system.types[field.type].checks, inItsWords);
      const found = this.#faults(checks, this.fieldScope(field, scope(`as_typed.${key}`), scope), advice);
      return found.map((fault) => ({ ...fault, path: [key, ...fault.path] }));
    });
  }

  #faults(checks, outer, advice = false) {
    const faults = ([kind, check]) =>
      this.turns(check.for, outer)
        .filter((scope) => !this.holds(check.holds, scope, true))
        .map((scope) => ({
          path: [check.about || null, valueOf(check.at, scope)].filter((step) => step !== null),
          message: valueOf(check.say, scope, ""),
          rule: check.rule,
          kind,
          unfinished: this.holds(check.unfinished, scope),
          scope,
        }));
    return Object.entries(checks)
      .filter(([, check]) => check.advice === advice)
      .flatMap(faults);
  }
}
