// Controls for one thumb. Each sets one key of the panel's state, or of the part of it that `within` names.
import { h } from "../dom.js";
import { printed, wholeNumber } from "../numbers.js";

export function controlsFor(state, changed, prefix = "") {
  const set = (key, value) => changed((state[key] = value));

  // `read` takes typed text that may be more than a number, and gives the values that it sets, if any.
  function stepper(label, key, least, most, read) {
    const go = (number) => set(key, Math.min(Math.max(number, least), most));
    const name = prefix + label;
    const step = (sign, word, by, limit) => {
      const properties = { class: "button", "aria-label": `${name}: ${word}`, "aria-disabled": state[key] === limit };
      return h("button", { ...properties, onclick: () => go(state[key] + by) }, sign);
    };
    const onchange = ({ target }) => {
      const number = wholeNumber(target.value);
      return number === null ? changed(Object.assign(state, read?.(target.value))) : go(number);
    };
    const keypad = least < 0 || read ? null : "numeric"; // a phone's number pad has no minus sign and no d
    const box = h("input", { "aria-label": name, inputmode: keypad, value: printed(state[key]), onchange });
    const row = h("div", { class: "roll-stepper" }, step("−", "fewer", -1, least), box, step("+", "more", 1, most));
    return h("div", { class: "field", "data-key": key }, label, row);
  }

  // `options` are [value, content] pairs.
  function choice(label, key, options, kind = "") {
    const button = ([value, content]) =>
      h("button", { class: "button", "aria-pressed": state[key] === value, onclick: () => set(key, value) }, content);
    const buttons = h(
      "div",
      { class: "roll-choice", role: "group", "aria-label": prefix + label },
      options.map(button),
    );
    return h("div", { class: `field ${kind}`, "data-key": `${key} choice` }, label, buttons);
  }

  function menu(label, key, options, alongWith) {
    const onchange = ({ target }) => {
      const [chosen] = options[target.value];
      alongWith?.(chosen);
      set(key, chosen);
    };
    const value = `${options.findIndex(([each]) => each === state[key])}`;
    const items = options.map(([, text], index) => h("option", { value: index }, text));
    return h(
      "label",
      { class: "field", "data-key": key },
      label,
      h("select", { "aria-label": prefix + label, value, onchange }, items),
    );
  }

  const toggle = (label, key) =>
    h(
      "button",
      {
        class: "button",
        "aria-pressed": Boolean(state[key]),
        "aria-label": prefix + label,
        onclick: () => set(key, !state[key]),
      },
      label,
    );

  return { stepper, choice, menu, toggle, within: (key, name = "") => controlsFor(state[key], changed, name) };
}

export const fields = (...children) => h("div", { class: "roll-fields" }, children);

export const group = (title, ...children) =>
  h("fieldset", { "data-key": title }, h("legend", {}, title), fields(children));
