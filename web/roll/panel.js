// A panel that sets up a roll, shows its odds and rolls it. It stands on a dice page, or opens over the builder.
// A game gives: tables (a URL), start(tables, preset) -> state, controls(tables, state, control) -> elements,
// odds(tables, state) -> {title, chance, goal, more, aside} and
// rolls(tables, state) -> {label: (die, replace) => {verdict, good, working}}, where `replace` shows a later result.
import { h, patch } from "../dom.js";
import { percent } from "./chances.js";
import { controlsFor } from "./controls.js";
import { fairDie } from "./faces.js";

const fetched = new Map();

async function tablesOf(game) {
  if (!fetched.has(game)) fetched.set(game, await (await fetch(game.tables)).json());
  return fetched.get(game);
}

function oddsView({ title, chance, goal, more = {}, aside }) {
  const others = Object.entries(more).map(([name, each]) => `${name} ${percent(each)}`);
  const known = chance !== undefined;
  return h(
    "div",
    { class: "roll-odds", role: "status" },
    h(
      "p",
      {},
      h("span", { class: "roll-title" }, title),
      " ",
      known && h("span", {}, h("b", {}, percent(chance)), " ", goal),
    ),
    h("div", { class: "roll-bar", style: `--chance: ${chance ?? 0}` }),
    h("p", { class: "hint" }, [...others, aside].filter(Boolean).join(" · ")),
  );
}

function resultView(result, count) {
  // A new key for each roll, so that the same dice twice running still tumble and are still announced.
  const shown =
    result &&
    h(
      "div",
      { class: "roll-tray", "data-key": count, tabindex: "0", role: "group", "aria-label": "The roll" },
      h("p", { class: `roll-verdict ${{ true: "good", false: "bad" }[result.good] ?? ""}` }, result.verdict),
      result.working,
    );
  return h("div", { class: "roll-result", "aria-live": "polite" }, shown);
}

async function mountPanel(container, game, preset = {}) {
  let tables;
  let count = 0;
  try {
    tables = await tablesOf(game);
  } catch {
    container.replaceChildren(
      h("p", { class: "message bad" }, "The dice could not be loaded. Try again when you have a signal."),
    );
    return;
  }
  const state = game.start(tables, preset);
  const control = controlsFor(state, () => draw(null));

  function replace(result) {
    draw(result);
    container.querySelector(".roll-tray").focus(); // the control that asked went with the old result
  }

  function draw(result) {
    const buttons = Object.entries(game.rolls(tables, state)).map(([label, roll], index) =>
      h("button", { class: index ? "button" : "button primary", onclick: () => draw(roll(fairDie, replace)) }, label),
    );
    const setup = h("div", { class: "roll-setup" }, game.controls(tables, state, control));
    const dock = h(
      "div",
      { class: "roll-dock" },
      resultView(result, ++count),
      oddsView(game.odds(tables, state)),
      h("div", { class: "roll-buttons" }, buttons),
    );
    patch(container, h("div", {}, h("div", { class: "roll-panel" }, setup, dock)));
  }
  draw(null);
}

async function openPanel(game, preset = {}) {
  const body = h("div", { class: "roll-holder" });
  const close = h("button", { class: "button small", onclick: () => dialog.close() }, "Close");
  const title = h("h2", { id: "roll-dialog-title" }, preset.label ?? "Roll");
  const dialog = h(
    "dialog",
    { class: "roll-dialog md-typeset", "aria-labelledby": title.id },
    h("div", { class: "roll-heading" }, title, close),
    body,
  );
  dialog.onclose = () => dialog.remove();
  dialog.onclick = ({ target }) => target === dialog && dialog.close(); // only the backdrop is the dialog itself
  await mountPanel(body, game, preset);
  if (document.querySelector(".roll-dialog[open]")) return; // a double tap
  document.body.append(dialog);
  dialog.showModal();
  body.querySelector(".primary")?.focus({ preventScroll: true });
}

/** Fills the page's #dice, if it has one, and gives the function that opens the panel over any other page. */
export function offerPanel(game) {
  const place = document.querySelector("#dice.roll-holder");
  if (place) mountPanel(place, game);
  return (preset) => openPanel(game, preset);
}
