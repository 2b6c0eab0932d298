// A panel that sets up a declared roll, shows its odds and rolls it. It stands on a dice page, or in the dialog.
import { h, patch } from "../dom.js";
import { valueOf } from "../play/character.js";
import { fairDie } from "../play/dice.js";
import { sentence, t } from "../strings.js";
import { headline, oddsView } from "./chances.js";
import { controlsView, menu } from "./controls.js";
import { trayView } from "./tray.js";

export class Panel {
  #wrong = new Map(); // by the name of a box: text that could not be read, and why
  #wrongShown = [];
  #result = null;
  #count = 0;
  #isOffline = false;

  /** `options` are those of `openRoll` in dialog.js, with `onChange(changes)` and a view to show `above`. */
  constructor(container, roll, options = {}) {
    Object.assign(this, { container, roll, options, variant: options.variants?.chosen ?? 0 });
    const given = Object.entries(options.inputs ?? {}).filter(([key]) => key in roll.start);
    this.typed = { ...roll.start, ...Object.fromEntries(given), ...options.variants?.options[this.variant].inputs };
    this.draw();
  }

  /** Change some inputs. One that has a mark is the character's state, and is changed there. */
  set(changes, box) {
    this.#wrong.delete(box);
    for (const [key, value] of Object.entries(changes)) {
      if (this.marks[key]) this.marks[key].set(value);
      else this.typed[key] = value;
    }
    this.options.onChange?.(changes, this.typed);
    this.#changed();
  }

  refuse(box, text, reason) {
    this.#wrong.set(box, { text, reason });
    this.#changed();
  }

  /** A box asks this as it is drawn, so one that is no longer shown holds nothing up. */
  wrongText(box) {
    if (this.#wrong.has(box)) this.#wrongShown.push(this.#wrong.get(box));
    return this.#wrong.get(box);
  }

  /** The main chance if some inputs were different, or null. */
  chanceWith(changes) {
    const setUp = this.roll.setUp({ ...this.setUp.typed, ...changes });
    const odds = this.problems.length ? null : valueOf(() => setUp.odds());
    return (odds?.outcomes && headline(odds)?.chance) ?? null;
  }

  #changed() {
    if (!this.options.once) this.#result = null; // those dice belonged to another roll
    this.draw();
  }

  draw() {
    const { variants, marks, hidden = [], above } = this.options;
    this.marks = marks?.() ?? {};
    const marked = Object.fromEntries(Object.entries(this.marks).map(([key, mark]) => [key, Boolean(mark.on)]));
    this.setUp = this.roll.setUp({ ...this.typed, ...marked });
    this.hidden = hidden;
    this.swapped = Object.keys(variants?.options[this.variant].inputs ?? {});
    this.problems = this.setUp.problems;
    this.#wrongShown = [];

    const { text } = this.roll.declared;
    const controls = controlsView(this, variants && this.#variantMenu(variants));
    const setup = h("div", { class: "roll-setup" }, above?.(), text && h("p", { class: "hint" }, text), controls);
    patch(this.container, h("div", {}, h("div", { class: "roll-panel" }, setup, this.#dock())));
  }

  #variantMenu({ name, options }) {
    const choose = (at) => () => {
      this.variant = at;
      Object.assign(this.typed, options[at].inputs);
      this.#changed();
    };
    const offered = options.map((option, at) => ({ ...option, pressed: at === this.variant, choose: choose(at) }));
    return menu(name, offered, { kind: "wide" });
  }

  #dock() {
    const { setUp } = this;
    const { note, buttons } = this.roll.declared.panel;
    const [problem] = this.problems;
    this.refusal =
      this.#wrongShown[0]?.reason ?? (problem ? sentence(problem.message) : !setUp.title && t("roll_failed"));
    const { odds, why } = this.refusal ? {} : this.#odds();
    const closed = Boolean(this.refusal || (this.options.once && this.#result?.throws));
    const offer = this.#result?.throws && this.options.offer?.(this.#result, this.options.close);
    // A roll may use up a mark. The odds under its dice are then no longer the ones that it had.
    const isUsedUp = (key) => this.#result?.setUp.typed[key] && !setUp.typed[key];
    const title = Object.keys(this.marks).some(isUsedUp) ? t("roll_next", { title: setUp.title }) : setUp.title;
    const button = ({ name, sets = {} }, at) => {
      const properties = { class: at || offer ? "button" : "button primary", "aria-disabled": closed };
      return h("button", { ...properties, onclick: () => this.#press(sets) }, name);
    };
    return h(
      "div",
      { class: "roll-dock" },
      h("div", { class: "roll-result", "aria-live": "polite" }, this.#result && this.#resultView(this.#result)),
      this.refusal
        ? h("p", { class: "roll-refusal message bad", role: "alert" }, this.refusal)
        : oddsView(title, odds, why ?? valueOf(note, setUp.scope)),
      offer,
      h(
        "div",
        { class: "roll-buttons", "data-key": "buttons" },
        [{ name: t("roll") }, ...buttons.filter((each) => setUp.shows(each))].map(button),
      ),
    );
  }

  /** The odds, or why there are none. */
  #odds() {
    const odds = valueOf(() => this.setUp.odds(), null, false);
    if (odds === false) return { why: t("roll_failed") };
    if (!(odds instanceof Promise)) return odds ? { odds } : { why: t("roll_odds_not_listed") };
    const arrived = (isOffline) => () => {
      const isNews = !(isOffline && this.#isOffline); // or it would ask for ever
      this.#isOffline = isOffline;
      if (isNews) this.draw();
    };
    odds.then(arrived(false), arrived(true));
    return { why: this.#isOffline ? t("roll_odds_offline") : "" };
  }

  #press(sets) {
    if (document.activeElement.matches("input")) document.activeElement.blur(); // an iPhone leaves it unread
    if (this.refusal || (this.options.once && this.#result?.throws)) return;
    const changes = Object.entries(sets).map(([key, formula]) => [key, formula(this.setUp.scope)]);
    this.#throw(this.roll.setUp({ ...this.setUp.typed, ...Object.fromEntries(changes) }));
  }

  /** With `first`, some dice of the last result have been thrown again. */
  #throw(setUp, first) {
    const replaces = first && this.#result.summary;
    const throws = valueOf(() => setUp.throwDice(fairDie, first));
    const { names, outcome } = throws?.at(-1) ?? {};
    const summary = { total: names?.total ?? null, outcome: outcome?.id ?? null, replaces };
    this.#result = { setUp, throws, summary, count: ++this.#count };
    if (throws) this.options.onResult?.(summary);
    this.draw();
    const tray = this.container.querySelector(".roll-tray");
    if (first) tray?.focus(); // the control that asked went with the old result
    tray?.scrollIntoView({ block: "nearest" });
  }

  #resultView(result) {
    const { setUp, throws, summary } = result;
    if (!throws) return h("p", { class: "message bad" }, t("roll_failed"));
    const spending = (key) => ({
      open: !summary.replaces && !this.hidden.includes(key) && !this.marks[key]?.closed,
      rethrow: (thrown) => {
        this.marks[key]?.set(true);
        this.#throw(setUp, thrown);
      },
    });
    return trayView(result, this.roll.script.offer?.(setUp, throws.at(-1), spending));
  }
}
