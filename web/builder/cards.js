// A character as a card: on the shelf, among the deleted, or beside its look-alike.
import { h } from "../dom.js";
import { language, t } from "../strings.js";

export const nameOf = (character) => character.name || t("builder_unnamed");

let timeFormat; // slow to make, and a first visit needs none
export function dated(key, time) {
  timeFormat ??= new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  return time && t(key, { time: timeFormat.format(time) });
}

export const people = (...cards) => h("div", { class: "people" }, cards);

/** A link if `properties` has an `href`, a button if it has an `onclick`, and otherwise only to read. */
export function card(character, notes, properties = {}, badge = null) {
  const initial = h("span", { class: "initial", "aria-hidden": true }, [...nameOf(character)][0]);
  const lines = notes.filter(Boolean).map((note) => [h("small", {}, note), " "]);
  const tag = properties.href ? "a" : properties.onclick ? "button" : "div";
  const words = h("span", {}, h("strong", {}, nameOf(character)), " ", lines, badge);
  return h(tag, { class: "person", ...properties }, initial, words);
}

/** The figures that tell two copies apart, in a line. */
export function stateOf(game, character, verdict = game.judge(character)) {
  const meters = game.meters(game.play, verdict.scope);
  return meters
    .filter(([, figure]) => figure)
    .map(([label, figure]) => `${label} ${figure}`)
    .join(" · ");
}
