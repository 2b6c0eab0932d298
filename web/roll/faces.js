// Dice, and pictures of them.
import { h } from "../dom.js";

const PIPS = ["4", "26", "246", "0268", "02468", "023568"]; // each face's places on a grid of nine, by rows

export const fairDie = (sides) => 1 + Math.floor(Math.random() * sides);

/** `marks` maps a class to the words that say it, for each that applies: {dropped: "rerolled"}. */
export function face(value, sides, marks = {}) {
  const given = Object.entries(marks).filter(([, words]) => words);
  const pip = (place) => h("i", { style: `grid-area: ${Math.floor(place / 3) + 1} / ${(place % 3) + 1}` });
  const label = [value, ...given.map(([, words]) => words)].join(", ");
  const properties = { class: ["die", ...given.map(([mark]) => mark)].join(" "), role: "img", "aria-label": label };
  return h("span", properties, sides <= PIPS.length ? [...PIPS[value - 1]].map(pip) : h("b", {}, value));
}

/** One side's dice in a row, under its name. */
export const hand = (name, dice, kind = "") =>
  h(
    "div",
    { class: `roll-hand ${kind}` },
    h("span", { class: "roll-who" }, name),
    h("div", { class: "roll-dice" }, dice),
  );

export const remark = (...words) => h("p", { class: "roll-remark" }, words);
