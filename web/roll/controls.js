// The controls of a roll's inputs, sized for one thumb. `panel` holds their state: see panel.js.
import { h } from "../dom.js";
import { printed, wholeNumber } from "../numbers.js";
import { valueOf } from "../play/character.js";
import { readDice, spelledOut } from "../play/dice.js";
import { t } from "../strings.js";
import { percent } from "./chances.js";

const MOST_BUTTONS = 8; // more choices than these make a menu
const LARGEST = 1_000_000;

const tidyDice = (text) => valueOf(() => spelledOut(readDice(text), (pool) => pool.text).join(""));

/** A row of buttons, which wraps if it is `wide`. Each option is { name, pressed, choose, below }. */
export function buttons(label, options, { kind = "", spoken = label } = {}) {
  const button = ({ name, pressed, choose, below }) =>
    h(
      "button",
      { class: "button", "aria-pressed": pressed, onclick: choose },
      h("span", {}, name),
      below && [" ", h("small", {}, below)],
    );
  const row = h("div", { class: "roll-choice", role: "group", "aria-label": spoken }, options.map(button));
  return h("div", { class: `field ${kind}`, "data-key": `${spoken} buttons` }, label, row);
}

export function menu(label, options, { kind = "", spoken = label } = {}) {
  const properties = {
    "aria-label": spoken,
    value: `${options.findIndex((option) => option.pressed)}`,
    onchange: ({ target }) => options[target.value].choose(),
  };
  const items = options.map(({ name }, index) => h("option", { value: index }, name));
  return h("label", { class: `field ${kind}`, "data-key": spoken }, label, h("select", properties, items));
}

/** Buttons for a few options, and a menu for many. */
export const chooser = (label, options, look) =>
  options.length > MOST_BUTTONS ? menu(label, options, look) : buttons(label, options, { ...look, kind: "roll-wrap" });

class Control {
  constructor(panel, declared, whose) {
    const { scope, roll, typed, runtime } = panel.setUp;
    Object.assign(this, { panel, declared, scope, runtime, key: declared.input, judge: roll.judge });
    this.field = roll.declared.inputs[this.key];
    this.typed = typed[this.key];
    this.label = valueOf(declared.name, scope, this.field.name);
    this.look = { kind: declared.wide ? "wide" : "", spoken: `${whose} ${this.label}`.trim() };
  }

  set(value) {
    this.panel.set({ [this.key]: value });
  }

  view() {
    const { type } = this.field;
    const { look, options } = this.declared;
    if (type === "flag") return this.toggle();
    if (type === "ranks") return this.entries().map((entry) => this.rank(entry));
    if (type === "choices") return buttons(this.label, this.options(), { ...this.look, kind: "roll-wrap" });
    if (look === "ladder") return buttons(this.label, this.rungs(), { ...this.look, kind: "roll-wrap roll-ladder" });
    if (look === "buttons" || look === "menu") return { buttons, menu }[look](this.label, this.options(), this.look);
    if (type === "choice" || options?.length) return chooser(this.label, this.options(), this.look);
    return type === "number" ? this.stepper() : this.framed(this.box((text) => this.readText(text)));
  }

  entries() {
    const entries = valueOf(this.field.of, this.scope, {});
    return this.runtime.keys(entries).map((id) => entries[id]);
  }

  /** Each [value, name] that can be chosen. */
  offered() {
    const { field, scope, declared } = this;
    const listed = (option) =>
      this.judge.turns(option.for, scope).map((turn) => [option.value(turn), option.name(turn)]);
    if (declared.options?.length) return declared.options.flatMap(listed);
    const none = field.optional && field.type === "choice" ? [["", t("roll_none")]] : [];
    if (field.of) return [...none, ...this.entries().map(({ id, name }) => [id, name])];
    const [least, most] = [field.least, field.most].map((bound) => valueOf(bound, scope, 0));
    return Array.from({ length: most - least + 1 }, (_, step) => [least + step, printed(least + step)]);
  }

  options() {
    const several = this.field.type === "choices";
    return this.offered().map(([value, name]) => {
      const pressed = several ? this.typed.includes(value) : this.typed === value;
      return { value, name, pressed, choose: () => this.set(several ? this.toggled(value) : value) };
    });
  }

  toggled(id) {
    const entries = valueOf(this.field.of, this.scope, {});
    const kind = (each) => entries[each]?.[this.declared.one_per] ?? each;
    const others = this.typed.filter((each) => kind(each) !== kind(id));
    return this.typed.includes(id) ? others : [...others, id];
  }

  rungs() {
    return this.options().map((option) => {
      const chance = this.panel.chanceWith({ [this.key]: option.value });
      return { ...option, below: chance !== null && percent(chance) };
    });
  }

  toggle() {
    const closed = !this.typed && this.panel.marks[this.key]?.closed;
    const properties = { class: "button", "aria-pressed": this.typed, "aria-disabled": Boolean(closed) };
    const onclick = () => closed || this.set(!this.typed);
    const spoken = [this.look.spoken, closed].filter(Boolean).join(": ");
    return h("button", { ...properties, "aria-label": spoken, onclick }, this.label, closed && h("small", {}, closed));
  }

  framed(content, label = this.label) {
    return h("div", { class: `field ${this.look.kind}`, "data-key": `${this.key} ${label}` }, label, content);
  }

  /** `read` gives the inputs that some text sets, or the reason why it sets none. The text then stays in its box. */
  box(read, { value = this.typed, spoken = this.look.spoken, keypad = null } = {}) {
    const wrong = this.panel.wrongText(spoken);
    const onchange = ({ target: { value: text } }) => {
      const found = read(text.trim());
      if (typeof found === "string") this.panel.refuse(spoken, text, found);
      else this.panel.set(found, spoken);
    };
    const invalid = Boolean(wrong) || this.panel.problems.some(({ path }) => path[0] === this.key);
    const shown = wrong?.text ?? (this.field.type === "text" ? value : printed(value ?? ""));
    return h("input", { "aria-label": spoken, "aria-invalid": invalid, inputmode: keypad, value: shown, onchange });
  }

  stepper({ value = this.typed, label = this.label, spoken = this.look.spoken, change } = {}) {
    const [least, most] = [
      valueOf(this.field.least, this.scope, -LARGEST),
      valueOf(this.field.most, this.scope, LARGEST),
    ];
    change ??= (number) => ({ [this.key]: number });
    const step = (sign, words, by, atEnd) => {
      const onclick = () => this.panel.set(change(Math.min(Math.max((value ?? 0) + by, least), most)), spoken);
      const properties = { class: "button", "aria-label": t(words, { name: spoken }), "aria-disabled": atEnd };
      return h("button", { ...properties, "data-repeats": true, onclick }, sign);
    };
    const read = (text) => {
      const number = wholeNumber(text);
      if (number !== null && Math.abs(number) <= LARGEST) return change(number);
      if (!text && this.field.optional && this.field.type === "number") return change(null);
      return this.declared.pips ? this.readCode(text) : t("roll_not_a_number", { name: spoken, text });
    };
    const keypad = least < 0 || this.declared.pips ? null : "numeric"; // a phone's number pad has no minus sign and no d
    const [fewer, more] = [step("−", "roll_fewer", -1, value <= least), step("+", "roll_more", 1, value >= most)];
    return this.framed(
      h("div", { class: "roll-stepper" }, fewer, this.box(read, { value, spoken, keypad }), more),
      label,
    );
  }

  rank({ id, name }) {
    const change = (number) => ({ [this.key]: { ...this.typed, [id]: number } });
    return this.stepper({
      value: this.scope(this.key)[id],
      label: name,
      spoken: `${this.look.spoken}: ${name}`,
      change,
    });
  }

  readText(text) {
    return this.field.type === "dice" ? this.readCode(text) : { [this.key]: text };
  }

  readCode(text) {
    const { attribute, code } = this.runtime.builtIn;
    const [dice, pips, sides] = ["dice", "pips", "sides"].map((part) => valueOf(() => attribute(text, part)));
    const isWhole = this.field.type === "dice";
    const wanted = isWhole ? (this.field.sides ?? sides) : attribute("1d", "sides");
    const notation = dice === null && this.panel.setUp.roll.any_dice.includes(this.key) && tidyDice(text);
    if (notation) return { [this.key]: notation };
    if (dice === null) return t("roll_not_a_code", { text, example: code(3, 2, wanted ?? undefined) });
    if (sides !== wanted) return t("roll_wrong_sides", { text, sides: wanted });
    return isWhole ? { [this.key]: code(dice, pips, sides) } : { [this.key]: dice, [this.declared.pips]: pips };
  }
}

/** Toggles that stand together share a row. */
function inRows(views) {
  const rows = [];
  for (const view of views.flat()) {
    if (view.nodeName !== "BUTTON") rows.push(view);
    else if (rows.at(-1)?.matches(".roll-toggles")) rows.at(-1).append(view);
    else rows.push(h("div", { class: "roll-choice roll-toggles" }, view));
  }
  return rows;
}

/** Every control that is shown. `first` goes before those of the first group. */
export function controlsView(panel, first) {
  const { setUp, hidden, swapped } = panel;
  const isOffered = ({ input, stays }) => !hidden.includes(input) && (stays || !swapped.includes(input));
  const { inputs, panel: layout } = setUp.roll.declared;
  const groups = layout.groups.length ? layout.groups : [{ controls: Object.keys(inputs).map((input) => ({ input })) }];

  function groupView({ name, controls, look, whose = "" }, at) {
    const shown = controls.filter((control) => setUp.shows(control) && isOffered(control));
    const views = shown.map((control) => new Control(panel, control, whose).view());
    const fields = h("div", { class: "roll-fields" }, at === 0 && first, inRows(views));
    if (!fields.childElementCount) return null;
    const properties = { class: look, "data-key": name };
    if (look === "folded") return h("details", properties, h("summary", {}, name), fields);
    return name ? h("fieldset", properties, h("legend", {}, name), fields) : h("div", properties, fields);
  }
  return groups.filter((group) => setUp.shows(group)).map(groupView);
}
