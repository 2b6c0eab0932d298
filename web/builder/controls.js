// The controls that every page of a builder is made of. A closed control stays focusable, and says why it is closed.
import { h } from "../dom.js";
import { printed, wholeNumber } from "../numbers.js";
import { t } from "../strings.js";

/** `closed` is the reason, if there is one. */
export function button(app, text, action, { closed = "", kind = "", label, ...more } = {}) {
  const onclick = closed ? () => app.say(closed) : action;
  const properties = { class: `button ${kind}`, "aria-label": label, "aria-disabled": closed && true, onclick };
  return h("button", { ...properties, ...more }, text);
}

export const buttons = (...children) => h("div", { class: "buttons" }, children);

/** Buttons that share the width of a phone. */
export const actions = (...children) => h("div", { class: "buttons actions" }, children);

export const hint = (...words) => h("p", { class: "hint" }, words);

/** A view's own heading, which takes the focus when the view opens. */
export const heading = (words) => h("h2", { tabindex: -1, "data-start": true }, words);

/** A title, with a link beside it. */
export const pageHead = (title, href, words) => h("div", { class: "editor-head" }, title, h("a", { href }, words));

export const section = (title, ...children) => h("section", { "data-key": title }, h("h4", {}, title), children);

/** `summary` is a title, or a title and a note on what is inside. */
export function folded(summary, ...children) {
  const [title, note] = [summary].flat();
  return h("details", { "data-key": title }, h("summary", {}, title, " ", note && h("small", {}, note)), children);
}

export const field = (label, control) => h("label", { class: "field" }, label, control);

export function ruleLink(app, id, text) {
  const rule = app.game.cited[id];
  return rule?.url && h("a", { href: new URL(rule.url, app.game.folder) }, text || rule.name);
}

/** A rule in its own words, with a link to the rest. */
export function explain(app, id) {
  const rule = app.game.cited[id];
  return rule && hint(rule.text, " ", ruleLink(app, id, t("builder_rule", { name: rule.name })));
}

export function checkbox(label, checked, change) {
  const box = h("input", { type: "checkbox", checked, onchange: ({ target }) => change(target.checked) });
  return h("label", { class: "choice" }, box, label);
}

/** `options` are [value, text] pairs. */
export function select(label, options, value, change) {
  const items = options.map(([each, text]) => h("option", { value: String(each ?? "") }, text));
  const onchange = ({ target }) => change(options[target.selectedIndex][0]);
  return field(label, h("select", { value: String(value ?? ""), onchange }, items));
}

/** Why some typed text is not a whole number within the limits, if it is not. */
export function notWhole(typed, least, most) {
  const number = wholeNumber(typed);
  if (number !== null && number >= (least ?? number) && number <= (most ?? number)) return "";
  return t(`builder_type_whole${least === null ? "" : "_from"}${most === null ? "" : "_to"}`, { least, most });
}

/**
 * A whole number to type or to step through, which is null until it is set. `whyNot(number)` may close the step up to
 * a number, and `box` adds to the properties of the box.
 */
export function counter(app, label, value, change, { least = null, most = null, whyNot = () => "", box } = {}) {
  const onchange = ({ target }) => {
    if (target.value === printed(value ?? "")) return undefined;
    const why = notWhole(target.value, least, most);
    return why ? app.say(why, "bad") : change(wholeNumber(target.value));
  };
  const step = (sign, key, to, closed) =>
    button(app, sign, () => change(to), { label: t(key, { name: label }), closed, "data-repeats": true });
  const within = (number) => Math.max(Math.min(number, most ?? Infinity), least ?? -Infinity);
  const [down, up] = value === null ? [within(0), within(0)] : [within(value - 1), within(value + 1)];
  const lowest = value !== null && down >= value && t("builder_at_least", { name: label, n: least });
  const highest = value !== null && (up <= value ? t("builder_at_most", { name: label, n: most }) : whyNot(up));
  const keypad = least === null || least < 0 ? null : "numeric"; // a phone's number pad has no minus sign
  return h(
    "div",
    { class: "counter" },
    step("−", "builder_lower", down, lowest),
    h("input", { inputmode: keypad, "aria-label": label, value: printed(value ?? ""), onchange, ...box }),
    step("+", "builder_raise", up, highest),
  );
}

/** A title and a note, with controls beside them. */
export function row(title, note, ...controls) {
  const words = h("div", {}, h("strong", {}, title), note && h("small", {}, note));
  return h("div", { class: "row", "data-key": title }, words, h("div", { class: "row-controls" }, controls));
}

export function option(app, { name, text, chosen, closed, kind = "" }, toggle) {
  const properties = { "aria-pressed": chosen, "aria-disabled": closed && true, "data-key": name };
  const onclick = closed ? () => app.say(t("builder_closed_named", { name, why: closed })) : toggle;
  return h(
    "button",
    { class: `option ${kind}`, ...properties, onclick },
    h("strong", {}, name),
    text && h("small", {}, text),
    closed && h("small", { class: "why" }, closed),
  );
}
