// One game as the builder sees it: its compiled table, and what follows from that for a character.
import { Judge, valueOf } from "../play/character.js";
import { sentence, t } from "../strings.js";
import { wholeLayout } from "./layout.js";
import { defaultOf, CharacterFiles } from "./reading.js";

export class Game {
  #files;

  /** `folder` is the address of the game's part of the site. */
  constructor(table, folder, hasForms) {
    const { id, name, runtime, cited, rolls, random, ready_made: readyMade, character: declared } = table;
    Object.assign(this, { table, folder, hasForms, id, name, runtime, cited, rolls, random, readyMade, declared });
    this.#files = new CharacterFiles(table);
    this.judging = new Judge(table);
    this.layout = wholeLayout(table);
    Object.assign(this, { steps: this.layout.steps, advance: this.layout.advance, play: this.layout.play });
  }

  // Files

  read(data) {
    return this.#files.read(data);
  }

  written(character) {
    return this.#files.written(character);
  }

  blank() {
    const empty = this.read({ game: this.id, name: "" });
    return { ...empty, ...this.changes(this.layout.new, this.judge(empty).scope) };
  }

  /** How a file names an entry. A translation's names would mean nothing in another language, so there it is by id. */
  get entryKey() {
    return this.table.translated ? "id" : "name";
  }

  /** A formula's value as a file would give it. */
  asWritten(field, value, scope) {
    if (value === null) return defaultOf(field);
    const of = this.value(field.of, scope);
    const entryOf = (each) => (typeof each === "string" ? (of[each] ?? this.runtime.find(of, each)) : each);
    const name = (each) => entryOf(each)?.[this.entryKey] ?? each;
    if (!of) return this.runtime.plain(value, this.entryKey);
    if (field.type === "choice") return value && name(value);
    if (field.type === "choices") return value.map(name);
    return Object.fromEntries(Object.entries(value).map(([key, rank]) => [name(key), rank]));
  }

  /** The keys of a file that some `sets` give. A formula that is blank changes nothing. */
  changes(sets, scope) {
    const values = Object.entries(sets).map(([key, formula]) => [key, valueOf(formula, scope, NaN)]);
    const written = ([key, value]) => [key, this.asWritten(this.declared.fields[key], value, scope)];
    return Object.fromEntries(values.filter(([, value]) => !Number.isNaN(value)).map(written));
  }

  // Formulas

  value(formula, scope, otherwise = null) {
    return valueOf(formula, scope, otherwise) ?? otherwise;
  }

  holds(formula, scope) {
    return this.judging.holds(formula, scope);
  }

  text(formula, scope) {
    return this.runtime.shown(valueOf(formula, scope));
  }

  /** The words of the first of some [condition, words] that is true. */
  reason(reasons, scope) {
    return this.text(reasons?.find?.(([condition]) => this.holds(condition, scope))?.[1], scope);
  }

  inner(scope, names) {
    return this.runtime.scope(scope, names);
  }

  /** The scopes in which a part of the layout shows. */
  turns(part, scope) {
    return this.judging.turns(part.for, scope).filter((turn) => !part.when || this.holds(part.when, turn));
  }

  printed(value) {
    return this.runtime.printed(value);
  }

  priced(price) {
    return t("builder_price", { price, unit: this.declared.budget?.unit ?? "" }).trim();
  }

  // Fields

  label(key) {
    return this.declared.fields[key]?.name ?? t("builder_bought_so_far");
  }

  field(key, scope) {
    return this.resolved(this.declared.fields[key], scope);
  }

  /** A field with its `least` and `most` as numbers, its `entries`, a way to `find` one, and a value to `start` at. */
  resolved(field, scope) {
    const [least, most] = [field.least, field.most].map((formula) => this.value(formula, scope));
    const of = field.of && this.value(field.of, scope, {});
    const entries = of && this.runtime.keys(of).map((id) => of[id]);
    const start =
      defaultOf(field) ?? (field.type === "number" ? (this.value(field.default, scope) ?? least ?? 1) : null);
    return { ...field, least, most, entries, start, find: (name) => this.runtime.find(of, name) };
  }

  /** The text fields whose menus offer a name. */
  menusOver(name, scope) {
    const offers = ({ menu }) => this.value(menu, scope, []).includes(name);
    const blocks = this.layout.pages.flatMap((page) => page.blocks);
    return blocks.filter((block) => block.menu && offers(block)).map((block) => block.field);
  }

  // Verdicts

  /** { standing, scope, faults }, where the faults end with those that are only `advice`. */
  judge(character) {
    const standing = this.judging.standing(character);
    const found = (advice) =>
      this.judging.problems(standing, advice).map((fault) => ({ ...fault, advice, message: this.worded(fault) }));
    const scope = this.runtime.scope(standing.scope, {}, this.layout.variables);
    return { standing, scope, faults: [...found(false), ...found(true)] };
  }

  /** A problem in the builder's words. */
  worded({ kind, path, scope, message }) {
    const own = this.layout.messages[`${path[0]}.${kind}`] ?? this.layout.messages[kind];
    return sentence((scope && this.text(own, scope)) || message);
  }

  /** Each [label, figure, class] for the bar of a page. */
  meters(page, scope) {
    const meter = (each, turn) => [
      this.text(each.name, turn),
      this.printed(this.text(each.value, turn)),
      this.holds(each.bad, turn) && "bad",
    ];
    const meters = page?.meters ?? this.layout.meters;
    return meters.flatMap((each) => this.turns(each, scope).map((turn) => meter(each, turn)));
  }
}
