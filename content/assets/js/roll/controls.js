// Controls for one thumb. Each sets one key of the panel's state, or of the part of it that `within` names.
import { h } from "../builder/dom.js";

export const printed = (value) => `${value}`.replace("-", "−");

export function controlsFor(state, changed, prefix = "") {
  const set = (key, value) => changed((state[key] = value));

  function stepper(label, key, least, most) {
    const go = (number) => set(key, Number.isInteger(number) ? Math.min(Math.max(number, least), most) : state[key]);
    const name = prefix + label;
    const step = (sign, word, by) =>
      h("button", { class: "button", "aria-label": `${name}: ${word}`, "aria-disabled": state[key] === (by < 0 ? least : most), onclick: () => go(state[key] + by) }, sign);
    const onchange = ({ target }) => go(Number(target.value.replace("−", "-")));
    const keypad = least < 0 ? null : "numeric"; // a phone's number pad has no minus sign
    const box = h("input", { "aria-label": name, inputmode: keypad, value: printed(state[key]), onchange });
    return h("div", { class: "field", "data-key": key }, label, h("div", { class: "roll-stepper" }, step("−", "fewer", -1), box, step("+", "more", 1)));
  }

  // `options` are [value, content] pairs.
  function choice(label, key, options, kind = "") {
    const button = ([value, content]) => h("button", { class: "button", "aria-pressed": state[key] === value, onclick: () => set(key, value) }, content);
    const buttons = h("div", { class: "roll-choice", role: "group", "aria-label": prefix + label }, options.map(button));
    return h("div", { class: `field ${kind}`, "data-key": `${key} choice` }, label, buttons);
  }

  function menu(label, key, options) {
    const onchange = ({ target }) => set(key, options[target.value][0]);
    const value = `${options.findIndex(([each]) => each === state[key])}`;
    const items = options.map(([, text], index) => h("option", { value: index }, text));
    return h("label", { class: "field", "data-key": key }, label, h("select", { value, onchange }, items));
  }

  const toggle = (label, key) =>
    h("button", { class: "button", "aria-pressed": Boolean(state[key]), "aria-label": prefix + label, onclick: () => set(key, !state[key]) }, label);

  return { stepper, choice, menu, toggle, within: (key, name = "") => controlsFor(state[key], changed, name) };
}

export const fields = (...children) => h("div", { class: "roll-fields" }, children);

export const group = (title, ...children) => h("fieldset", { "data-key": title }, h("legend", {}, title), fields(children));
