// Rolls the dice that the build has marked in the text, and shows them beside it. The roller loads on the first tap.
import { h } from "../dom.js";
import { load } from "../loading.js";
import { printed, typeset } from "../numbers.js";
import { DOUBLE_TAP } from "../play/double-taps.js";
import { t } from "../strings.js";
import { showNote } from "./note.js";

const MOST_FACES = 60; // to show for one pool

let last = {};

function dieView({ faces, kept }) {
  const view = ({ value, then }) => {
    const fate = then === "rerolled" ? t("roll_rerolled") : !kept && t("roll_dropped");
    const said = fate && h("span", { class: "visually-hidden" }, ` ${fate}`);
    return [h(fate ? "s" : "span", { class: "thrown-die" }, printed(value), then === "explodes" && "!", said), " "];
  };
  return faces.map(view);
}

/** Dice that are never added are compared, so they come highest first. */
function thrownView({ rollDice, spelledOut }, element) {
  const { term, pools, total } = rollDice(element.dataset.notation);
  const hasTotal = element.matches(".dice-total");
  const inTurn = pools.values();
  const poolView = () => {
    const { dice } = inTurn.next().value;
    if (!hasTotal) dice.sort((one, other) => other.value - one.value);
    return [dice.slice(0, MOST_FACES).map(dieView), dice.length > MOST_FACES && "… "];
  };
  const working = spelledOut(term, poolView).map((part) => (Array.isArray(part) ? part : `${typeset(part)} `));
  return h("span", { class: "thrown" }, working, hasTotal && ["= ", h("b", {}, printed(total))]);
}

async function roll({ target, timeStamp }) {
  const element = target.closest?.("[data-notation]");
  if (!element || (element === last.element && timeStamp - last.timeStamp < DOUBLE_TAP)) return;
  last = { element, timeStamp };
  const roller = await load(new URL("../play/dice.js", import.meta.url)).catch(() => null);
  if (last.element === element) showNote(element, "alert", roller ? thrownView(roller, element) : t("dice_not_loaded"));
}

// A screen reader can find and press them, but Tab passes them by.
for (const element of document.querySelectorAll("[data-notation]")) {
  element.setAttribute("role", "button");
  element.tabIndex = -1;
}

addEventListener("click", roll);
addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.matches("[data-notation]")) return;
  event.preventDefault();
  roll(event);
});
