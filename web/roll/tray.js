// A roll that has been made: its verdict, pictures of its dice, and its working.
import { h } from "../dom.js";
import { printed, signed, typeset } from "../numbers.js";
import { valueOf } from "../play/character.js";
import { t } from "../strings.js";

const PIPS = ["4", "26", "246", "0268", "02468", "023568"]; // each face's places on a grid of nine, by rows

/** One face of a die of this `pool`. `marks` maps each class that applies to the words that say it. */
export function face(value, { sides, digits, shift }, marks = {}) {
  const given = Object.entries(marks).filter(([, words]) => words);
  const pip = (place) => h("i", { style: `grid-area: ${Math.floor(place / 3) + 1} / ${(place % 3) + 1}` });
  const label = [printed(value), ...given.map(([, words]) => words)].join(", ");
  const properties = { class: ["die", ...given.map(([mark]) => mark)].join(" "), role: "img", "aria-label": label };
  const hasPips = sides === PIPS.length && !digits;
  return h("span", properties, hasPips ? [...PIPS[value - 1]].map(pip) : h("b", {}, shift ? signed(value) : value));
}

/** All that one die showed. Several faces share a box. */
function dieView({ faces, pool, kept = true, counts, marks }) {
  const view = ({ value, then }) =>
    face(value, pool, {
      ...marks,
      explodes: then === "explodes" && t("roll_explodes"),
      dropped: then === "rerolled" ? t("roll_rerolled") : !kept && t("roll_dropped"),
      ...(counts && then !== "rerolled" && { decides: t("roll_counts") }),
    });
  return h("span", { class: faces.length > 1 ? "roll-chain" : "" }, faces.map(view));
}

/** A hand is { name, parts, total, theirs }, where each part is a die, a sign or a number. */
function handView({ name, parts, total, theirs }) {
  const end = parts.findLastIndex((part) => part.faces) + 1;
  const view = (part) => (part.faces ? dieView(part) : h("span", { class: "roll-sum" }, typeset(part)));
  const rest = parts.slice(end).map(typeset).join(" ");
  const result = h("span", { class: "roll-sum" }, rest, total !== undefined && [" = ", h("b", {}, printed(total))]);
  return h(
    "div",
    { class: `roll-hand ${theirs ? "theirs" : ""}` },
    name && h("span", { class: "roll-who" }, name),
    h("div", { class: "roll-dice" }, parts.slice(0, end).map(view), result),
  );
}

/** For a roll that gives no account of itself: its working, and each outcome's tests down to the one that held. */
function tests({ roll, runtime }, { scope, outcome, hands }) {
  const dropsSome = hands.some(({ parts }) => parts.some((part) => part.kept === false));
  const line = (name, test) => {
    const [holds, got, wanted, counted] = ["holds", "got", "wanted", "face"].map((key) => valueOf(test[key], scope));
    if (holds === null) return null;
    const subject = test.subject === "highest" && dropsSome ? "highest_kept" : test.subject;
    const found = t(`roll_got_${subject}`, { got: runtime.printed(got), face: runtime.printed(counted) });
    const words = t(`roll_needs_${test.how}`, {
      outcome: name,
      wanted: runtime.printed(wanted),
      found: test.throw ? t("roll_whose", { found, name: test.throw }) : found,
    });
    const mark = h("span", { role: "img", class: holds ? "met" : "unmet", "aria-label": t(`roll_met_${holds}`) });
    return h("p", { class: "roll-remark" }, mark, words);
  };
  const tried = roll.outcomes.slice(0, roll.outcomes.indexOf(outcome) + 1);
  const figure = (name) => {
    const value = valueOf(() => scope(name));
    const words = { name: name.replaceAll("_", " "), value };
    return typeof value === "number" && h("p", { class: "roll-remark" }, t("roll_figure", words));
  };
  return [roll.late.map(figure), tried.map(({ id, name }) => (roll.tests[id] ?? []).map((test) => line(name, test)))];
}

/** `offer` is anything that a game's script lets the player do next. */
export function trayView({ setUp, throws, count }, offer) {
  const { outcome, verdict } = throws.at(-1);
  const working = (thrown) => [
    thrown.hands.map(handView),
    thrown.lines.map((line) => h("p", { class: "roll-remark" }, line)),
    setUp.roll.declared.explain.length === 0 && tests(setUp, thrown),
  ];
  // A new key for each roll, so that the same dice twice running still tumble and are still announced.
  return h(
    "div",
    { class: "roll-tray", "data-key": count, tabindex: "0", role: "group", "aria-label": t("roll_tray") },
    verdict && h("p", { class: `roll-verdict ${{ true: "good", false: "bad" }[outcome.good] ?? ""}` }, verdict),
    throws.map(working),
    offer,
  );
}
