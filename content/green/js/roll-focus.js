// The Characteristic that rerolls: once the dice have landed, the player picks those to throw again.
import { h } from "../../assets/js/dom.js";
import { face } from "../../assets/js/roll/faces.js";

/** `rethrow` is given each die's faces that still stand. A face that goes takes those that it led to with it. */
export function focusForm({ name }, { pool, dice }, rethrow) {
  const pick = (index) => (each, place) =>
    each.kept &&
    h(
      "label",
      { class: "roll-pick" },
      face(each.value, pool.sides, { wild: pool.wild && index === 0 && "Wild Die" }),
      h("input", { type: "checkbox", name: `die ${index}`, value: place }),
    );
  const onsubmit = (event) => {
    event.preventDefault();
    const picked = new FormData(event.target);
    const standing = dice.map((faces, index) => faces.slice(0, picked.get(`die ${index}`) ?? Infinity));
    if (picked.keys().next().value) rethrow(standing);
    else event.target.elements[0].focus();
  };
  const picks = h(
    "div",
    { class: "roll-dice" },
    dice.map((faces, index) => faces.map(pick(index))),
  );
  return h(
    "details",
    {},
    h("summary", {}, `Spend ${name} to reroll`),
    h("form", { onsubmit }, picks, h("button", { class: "button small" }, "Reroll the ticked dice")),
  );
}
