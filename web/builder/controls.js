// The controls that every page of a builder is made of. A closed control stays focusable, and says why it is closed.
import { h } from "../dom.js";
import { printed, wholeNumber } from "../numbers.js";
import { find } from "./names.js";

// `closed` is the reason, if there is one.
export function button(app, text, action, { closed = "", kind = "", label, ...more } = {}) {
  const onclick = closed ? () => app.say(closed) : action;
  const properties = { class: `button ${kind}`, "aria-label": label, "aria-disabled": closed && true, onclick };
  return h("button", { ...properties, ...more }, text);
}

export const buttons = (...children) => h("div", { class: "buttons" }, children);

// Buttons that share the width of a phone.
export const actions = (...children) => h("div", { class: "buttons actions" }, children);

export const hint = (...words) => h("p", { class: "hint" }, words);

export const section = (title, ...children) => h("section", { "data-key": title }, h("h4", {}, title), children);

// `heading` is a title, or a title and a note on what is inside.
export function folded(heading, ...children) {
  const [title, note] = [heading].flat();
  return h("details", { "data-key": title }, h("summary", {}, title, " ", note && h("small", {}, note)), children);
}

export const field = (label, control) => h("label", { class: "field" }, label, control);

export function ruleLink(app, id, text) {
  const rule = app.tables.rules[id];
  return rule && h("a", { href: new URL(rule.url, app.game.folder) }, text ?? rule.name);
}

// A rule in its own words, with a link to the rest.
export function explain(app, id) {
  const rule = app.tables.rules[id];
  return rule && hint(rule.text, " ", ruleLink(app, id, `Rule: ${rule.name}`));
}

function typed(app, label, key, read) {
  return ({ target }) => app.edit(`editing ${label}`, (draft) => (draft[key] = read(target.value)), { typing: true });
}

export function textField(app, label, key, { rows, placeholder } = {}) {
  const properties = { rows, placeholder, autocomplete: "off", value: app.character[key] };
  return field(label, h(rows ? "textarea" : "input", { ...properties, oninput: typed(app, label, key, String) }));
}

export function listField(app, label, key) {
  const lines = (text) => text.split("\n").filter((line) => line.trim());
  const control = h("textarea", {
    rows: 3,
    value: app.character[key].join("\n"),
    oninput: typed(app, label, key, lines),
  });
  return field(`${label}, one to a line`, control);
}

export function checkbox(label, checked, change) {
  const box = h("input", { type: "checkbox", checked, onchange: ({ target }) => change(target.checked) });
  return h("label", { class: "choice" }, box, label);
}

// `options` are [value, text] pairs.
export function select(label, options, value, change) {
  const items = options.map(([each, text]) => h("option", { value: each }, text));
  return field(label, h("select", { value, onchange: ({ target }) => change(target.value) }, items));
}

// A whole number to type or to step through.
export function counter(app, label, value, change, { least = 0, most = Infinity } = {}) {
  const onchange = ({ target }) => {
    const number = wholeNumber(target.value);
    if (number !== null && number >= least && number <= most) return change(number);
    const range = `${least > -Infinity ? ` from ${least}` : ""}${most < Infinity ? ` to ${most}` : ""}`;
    return app.say(`Type a whole number${range}.`, "bad");
  };
  const step = (sign, word, by, limit) =>
    button(app, sign, () => change(value + by), {
      label: `${word} ${label}`,
      "data-repeats": true,
      closed: (limit - value) * by <= 0 && `${label} can’t go ${by < 0 ? "below" : "above"} ${printed(limit)}.`,
    });
  const keypad = least < 0 ? null : "numeric"; // a phone's number pad has no minus sign
  const box = h("input", { inputmode: keypad, "aria-label": label, value: printed(value), onchange });
  return h("div", { class: "counter" }, step("−", "Lower", -1, least), box, step("+", "Raise", 1, most));
}

// A counter for a number in the character's file.
export function countRow(app, label, key, { note, value = app.character[key], ...limits } = {}) {
  const change = (number) => app.edit(`changing ${label}`, (draft) => (draft[key] = number));
  return row(label, note, counter(app, label, value, change, limits));
}

// A title and a note, with controls beside them.
export function row(title, note, ...controls) {
  const words = h("div", {}, h("strong", {}, title), note && h("small", {}, note));
  return h("div", { class: "row", "data-key": title }, words, h("div", { class: "row-controls" }, controls));
}

export function option(app, { name, text, chosen, closed, kind = "" }, toggle) {
  const properties = { "aria-pressed": chosen, "aria-disabled": closed && true, "data-key": name };
  return h(
    "button",
    { class: `option ${kind}`, ...properties, onclick: closed ? () => app.say(`${name}: ${closed}`) : toggle },
    h("strong", {}, name),
    text && h("small", {}, text),
    closed && h("small", { class: "why" }, closed),
  );
}

export const options = (...children) => h("div", { class: "options" }, children);

// Cards that tick entries on and off in one of the file's lists. `why(entry, chosen)` says why one is closed.
// A name that the rules lack gets a card too, so that it can be removed.
export function picker(app, key, { describe = (entry) => entry.text, why = () => "" } = {}) {
  const entryOf = (name) => find(app.tables[key], name);
  const chosen = app.character[key].map(entryOf).filter(Boolean);
  const drop = (name, matches) => () =>
    app.edit(`removing ${name}`, (draft) => (draft[key] = draft[key].filter((each) => !matches(each))));
  const add = (name) => () => app.edit(`choosing ${name}`, (draft) => draft[key].push(name));
  const card = (entry) => {
    const has = chosen.includes(entry);
    const toggle = has ? drop(entry.name, (each) => entryOf(each) === entry) : add(entry.name);
    return option(
      app,
      { name: entry.name, text: describe(entry), chosen: has, closed: !has && why(entry, chosen) },
      toggle,
    );
  };
  const stray = (name) =>
    option(
      app,
      { name, text: "Not in these rules; tap to remove.", chosen: true },
      drop(name, (each) => each === name),
    );
  return options(app.tables[key].map(card), app.character[key].filter((name) => !entryOf(name)).map(stray));
}

export async function openRoll(app, preset) {
  const panel = await import(new URL("js/roll-setup.js", app.game.folder));
  await panel.openRoll(preset);
}

export function rollButton(app, name, dice, preset) {
  const words = [h("span", { class: "visually-hidden" }, "Roll "), h("span", {}, name), " ", h("b", {}, printed(dice))];
  return h("button", { class: "roll", onclick: () => openRoll(app, { label: name, ...preset }) }, words);
}

export const rolls = (...children) => h("div", { class: "rolls" }, children);
