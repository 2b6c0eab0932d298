// The roll panel in a dialog, over any page.
import { h } from "../dom.js";
import { guardDoubleTaps } from "../play/double-taps.js";
import { home } from "../root.js";
import { attempt } from "../storing.js";
import { t } from "../strings.js";
import { withRolls } from "./loading.js";
import { Panel } from "./panel.js";

const frame = h("div");
guardDoubleTaps(frame);

/** The inputs that outlast the dialog, such as the opponent. They are not used if the caller sets any of them. */
function memory(game, roll, given) {
  const { inputs, panel } = roll.declared;
  const keys = panel.remember ?? Object.keys(inputs).filter((key) => inputs[key].type === "choice" && !(key in given));
  const isUsed = !keys.some((key) => key in given);
  const name = `d6srd ${home.pathname} roll ${game} ${roll.id}`;
  const kept = (values) => Object.fromEntries(Object.entries(values).filter(([key]) => isUsed && keys.includes(key)));
  const stored = () => JSON.parse(sessionStorage.getItem(name)) ?? {};
  return {
    inputs: kept(attempt(stored) ?? {}),
    keep: (changes) => attempt(() => sessionStorage.setItem(name, JSON.stringify({ ...stored(), ...kept(changes) }))),
  };
}

function fitting(roll, suggested, given, hidden = []) {
  const { problems } = roll.setUp({ ...roll.start, ...suggested, ...given });
  const isRefused = (key) => problems.some(({ kind, path }) => path[0] === key && !(kind in roll.declared.checks));
  return Object.fromEntries(Object.entries(suggested).filter(([key]) => hidden.includes(key) || !isRefused(key)));
}

/** The dialog takes a step in the history, so that Back closes it and leaves the page behind as it was. */
function show(title, body) {
  let isLeaving = false;
  const leave = () => {
    if (!isLeaving) history.back();
    isLeaving = true;
  };
  const heading = h("h2", { id: "roll-dialog-title" }, title);
  const dialog = h(
    "dialog",
    { class: "roll-dialog md-typeset", "aria-labelledby": heading.id, onclose: leave },
    h(
      "div",
      { class: "roll-heading" },
      heading,
      h("button", { class: "button small", onclick: leave }, t("roll_close")),
    ),
    body,
  );
  let pressed;
  dialog.addEventListener("pointerdown", ({ target }) => (pressed = target));
  dialog.addEventListener("click", ({ target }) => target === dialog && pressed === dialog && leave()); // the backdrop
  history.pushState(history.state, "");
  const remove = () => {
    isLeaving = true;
    dialog.close();
    frame.remove();
  };
  addEventListener("popstate", remove, { once: true });
  frame.replaceChildren(dialog);
  document.body.append(frame);
  dialog.showModal();
}

let isOpening = false;

/**
 * Open a game's declared `roll`, under a `title`. All else is optional:
 * - `inputs`: starting values by id, as a file would give them.
 * - `suggested`: the same, but each is passed over if the roll would refuse it and the player can set another.
 * - `hidden`: the ids of inputs that get no control.
 * - `variants`: { name, chosen, options: [{ name, inputs }] }, a menu that swaps several inputs at once.
 * - `marks()`: for each flag that is part of a character's state, { on, closed, set(on) }. The panel keeps no copy.
 * - `onResult({ total, outcome, replaces })`: `replaces` is the earlier result, if some of its dice were thrown again.
 * - `offer({ setUp, throws }, close)`: a view of what can be done with a result, which stands beside Roll.
 * - `once`: it can be rolled only once.
 */
export async function openRoll({ game, roll: id, title, inputs: given = {}, suggested = {}, ...options }) {
  if (isOpening || frame.isConnected) return; // a double tap
  const body = h("div", { class: "roll-holder" });
  isOpening = true;
  await withRolls(body, game, (rolls) => {
    const roll = rolls.find((each) => each.id === id) ?? rolls[0];
    const inputs = { ...fitting(roll, suggested, given, options.hidden), ...given };
    const remembered = memory(game, roll, inputs);
    const own = { inputs: { ...remembered.inputs, ...inputs }, onChange: remembered.keep };
    new Panel(body, roll, { ...options, ...own, close: () => frame.firstChild.close() });
  }).finally(() => (isOpening = false));
  show(title || t("roll"), body);
  body.querySelector(".primary")?.focus({ preventScroll: true });
}
