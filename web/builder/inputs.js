// The plain control for one value, wherever it is kept: a field, a column of a row, or an input of a purchase.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { checkbox, counter, field as labelled, select } from "./controls.js";

/** A box of text, or of a dice code, which is taken only once it is whole. `change` is told if the player is typing. */
export function textBox({ type }, value, change, { rows, ...more } = {}) {
  const taken =
    type === "dice"
      ? { onchange: ({ target }) => change(target.value.trim() || null) }
      : { oninput: ({ target }) => change(target.value, true) };
  return h(rows > 1 ? "textarea" : "input", { rows, autocomplete: "off", value: value ?? "", ...taken, ...more });
}

/** `field` is one that the game has resolved. With `names`, it is a choice among them. */
export function inputControl(app, field, value, change) {
  const { name, type, names, least, most } = field;
  if (names && type === "choices") {
    const toggle = (each) => (ticked) => change(ticked ? [...value, each] : value.filter((other) => other !== each));
    const boxes = names.map((each) => checkbox(each, value.includes(each), toggle(each)));
    return h("fieldset", {}, h("legend", {}, name), boxes);
  }
  if (names)
    return select(
      name,
      names.map((each) => [each, each]),
      value,
      change,
    );
  if (type === "flag") return checkbox(name, value, change);
  if (type === "number") {
    return h("div", { class: "field" }, name, counter(app, name, value, change, { least, most }));
  }
  return labelled(name, textBox(field, value, change, { placeholder: type === "dice" && t("builder_dice_example") }));
}
