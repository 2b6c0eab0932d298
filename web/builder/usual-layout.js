// The pages that follow from a character's fields alone, in the shape that a game's own layout has.
import { h } from "../dom.js";
import { listed, t } from "../strings.js";
import { button } from "./controls.js";
import { rollFields } from "./fields.js";

const WHO = ["name", "concept", "description", "player"];
const LAST = ["gear", "notes"];
const SCORES = ["number", "dice", "flag"];
export const CONTROLS_WITH_A_LABEL = [...SCORES, "text", "texts"];
const MOST_METERS = 3;

const control = (field) => ({ field });
const named = (id) => (scope) => scope(id);
const rankTurns = ({ of }, key, scope) =>
  Object.entries(scope(key)).map(([id, rank]) => ({ entry: of?.(scope)[id] ?? id, rank }));
const someOf = (meters) => meters.slice(0, MOST_METERS);

export class UsualLayout {
  constructor(table) {
    const { fields, figures } = table.character;
    Object.assign(this, { table, fields, figures, runtime: table.runtime });
    this.own = Object.keys(fields).filter((key) => ![...WHO, ...LAST].includes(key));
  }

  /** The ids of the figures that rest on any of some fields. */
  figuresFrom(keys) {
    return Object.keys(this.figures).filter((id) => this.table.inputs_of[id].some((key) => keys.includes(key)));
  }

  /** A field's value, or a figure's, with names in place of ids. */
  shown(id) {
    return this.table.readable[id] ?? named(id);
  }

  fact(id) {
    return { fact: (this.figures[id] ?? this.fields[id]).name, value: this.shown(id) };
  }

  /** [id, step] for some fields: who they are, their scores, a step for each longer choice, and their things. */
  steps(keys) {
    const [who, last] = [WHO, LAST].map((common) => common.filter((key) => keys.includes(key)));
    const groups = [];
    for (const key of this.own.filter((each) => keys.includes(each) && !this.fields[each].play)) {
      const { type } = this.fields[key];
      const isScore = SCORES.includes(type);
      if (type === "text") who.push(key);
      else if (type === "texts") last.unshift(key);
      else if (isScore && groups.at(-1)?.isScore) groups.at(-1).keys.push(key);
      else groups.push({ isScore, keys: [key] });
    }
    const plain = (id, fields, done) => {
      const step = { name: t(`builder_${id}`), heading: t(`builder_${id}_heading`), show: fields.map(control), done };
      return fields.length > 0 && [id, step];
    };
    const steps = [plain("who", who, named("name")), ...groups.map((group) => this.step(group.keys))];
    return [...steps, plain("things", last, named("gear"))].filter(Boolean);
  }

  step(keys) {
    const fields = keys.map((key) => this.fields[key]);
    const names = fields.map((field) => field.name);
    const checks = Object.values(this.table.character.checks).filter((check) => keys.includes(check.about));
    const cited = new Set([...fields, ...checks].map(({ rule }) => rule).filter(Boolean));
    const rolled = keys.filter((key) => this.fields[key].random);
    const rollAll = (app) => button(app, t("builder_roll_all"), () => rollFields(app, rolled));
    const figures = this.figuresFrom(keys);
    const meters = [...keys.flatMap((key) => this.chosenMeter(key)), ...figures.map((id) => this.meter(id))];
    const show = [
      ...[...cited].slice(0, 2).map((explain) => ({ explain })),
      ...(!fields[0].of && fields[0].type !== "rows" ? [] : [{ hint: fields[0].text }]),
      ...(rolled.length > 1 || this.fields[rolled[0]]?.of ? [{ view: rollAll }] : []),
      ...keys.map(control),
      ...(meters.length > MOST_METERS ? figures.map((id) => this.fact(id)) : []),
    ];
    const done = (scope) =>
      keys.some((key) => this.runtime.truth(scope(`as_typed.${key}`)) || scope(`as_typed.${key}`) === 0);
    const name = names.length > 2 ? t("builder_scores") : listed(names);
    return [keys[0], { name, show, done, listsToDo: true, meters: meters.length ? someOf(meters) : null }];
  }

  chosenMeter(key) {
    const { type, most } = this.fields[key];
    const value = (scope) => t("builder_n_of", { n: scope(`as_typed.${key}`).length, most: most(scope) });
    return type === "choices" && most ? [{ name: t("builder_chosen"), value }] : [];
  }

  /** A figure that is a number, or as short as one. */
  meter(id) {
    const { name } = this.figures[id] ?? this.fields[id];
    const when = (scope) => {
      const value = this.runtime.orBlank(named(id), scope);
      return value === null || typeof value === "number" || (typeof value === "string" && value.length <= 8);
    };
    return { name, when, value: named(id), bad: (scope) => scope(id) < 0 };
  }

  meters() {
    return someOf(Object.keys(this.figures).map((id) => this.meter(id)));
  }

  advance() {
    const { budget, purchases } = this.table.character;
    if (!Object.keys(purchases).length) return null;
    const purses = this.table.budget_inputs.filter((key) => this.fields[key].type === "number");
    const left = (scope) => budget.has(scope) - (scope("purchases").at(-1)?.total ?? 0);
    const purse = { name: t("builder_left", { unit: budget?.unit }), value: left, bad: (scope) => left(scope) < 0 };
    const offer = ([buy, { name, inputs }]) => {
      const block = { buy, inputs: {}, menus: {}, sets: {} };
      return Object.keys(inputs).length ? { section: name, show: [block] } : block;
    };
    const show = [...purses.map(control), { explain: budget?.rule }, ...Object.entries(purchases).map(offer)];
    return {
      show: [...show, control("purchases")],
      meters: someOf([...(budget ? [purse] : []), ...this.meters()]),
    };
  }

  isTrack(key) {
    return this.fields[key].type === "number" && this.fields[key].most;
  }

  /** The blocks for those of some fields that change in play. */
  stateOfPlay(keys) {
    const part = (key) => {
      const { name, type, text, rule } = this.fields[key];
      const show = [this.isTrack(key) ? { track: key } : control(key), { hint: text }, { explain: rule }];
      const hasLabel = CONTROLS_WITH_A_LABEL.includes(type) && !this.isTrack(key);
      return hasLabel ? control(key) : { section: name, show };
    };
    return keys.filter((key) => this.fields[key].play).map(part);
  }

  play() {
    const keys = this.own.filter((key) => this.fields[key].play && !this.table.budget_inputs.includes(key));
    const tracks = keys.filter((key) => this.isTrack(key));
    const rolls = Object.keys(this.table.rolls)
      .map((id) => this.rollButtons(id))
      .sort((one, other) => one.length - other.length) // those with a title of their own come last
      .flat();
    if (!keys.length && !rolls.length) return null;
    const meter = (key) => ({
      name: this.fields[key].name,
      value: (scope) => t("builder_n_of", { n: scope(key), most: this.fields[key].most(scope) }),
    });
    const show = [...this.stateOfPlay(keys), { section: t("builder_tap_to_roll"), show: rolls }, control("notes")];
    return {
      show,
      meters: tracks.length
        ? someOf([...tracks.map(meter), ...this.figuresFrom(keys).map((id) => this.meter(id))])
        : null,
    };
  }

  /** One for the roll, or one for each number or rank that its main input can stand for. */
  rollButtons(of) {
    const { name, input, sources } = this.table.rolls[of];
    if (!input) return [{ roll: name, of }];
    const turns = (scope, key) => {
      const field = this.fields[key];
      return field.type === "number" ? { entry: field.name, rank: scope(key) } : rankTurns(field, key, scope);
    };
    const loop = (scope) => sources.flatMap((key) => turns(scope, key));
    const buttons = { for: loop, roll: named("entry"), shows: named("rank"), of, inputs: { [input]: named("rank") } };
    const title = { view: () => h("p", { class: "group" }, name) };
    return Object.keys(this.table.rolls).length > 1 ? [title, buttons] : [buttons];
  }

  printout() {
    const isShort = (key) => [...SCORES, "text", "choice"].includes(this.fields[key].type);
    const short = [...this.own.filter(isShort), "player"].map((key) => ({
      ...this.fact(key),
      when: this.fields[key].type === "flag" && named(key),
    }));
    const bought = { for: (scope) => scope("purchases").map((entry) => ({ entry })) };
    const purchase = { ...bought, fact: (scope) => scope("entry").label, value: (scope) => scope("entry").price };
    return [
      { section: t("builder_character"), show: [...short, ...Object.keys(this.figures).map((id) => this.fact(id))] },
      ...this.own
        .filter((key) => !isShort(key))
        .map((key) => ({ section: this.fields[key].name, show: [this.listing(key)] })),
      { section: t("builder_bought_so_far"), show: [purchase] },
    ];
  }

  listing(key) {
    const { type } = this.fields[key];
    const entry = named("entry");
    if (type.endsWith("ranks")) {
      return { for: (scope) => rankTurns(this.fields[key], key, scope), fact: entry, value: named("rank") };
    }
    const cell = ([id, value]) => {
      const { name } = this.fields[key].fields[id];
      return typeof value === "number" ? t("builder_entry", { name, text: value }) : value === true ? name : value;
    };
    const words = (item) => (type === "rows" ? Object.entries(item).filter(([, value]) => value).map(cell) : item);
    const text = (scope) =>
      entry(scope).text && type === "choices" ? t("builder_entry", entry(scope)) : words(entry(scope));
    return { for: (scope) => scope(key).map((each) => ({ entry: each })), text };
  }
}
