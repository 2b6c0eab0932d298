// Tap to roll. The dialog loads on first use.
import { h } from "../dom.js";
import { load } from "../loading.js";
import { rollDice } from "../play/dice.js";
import { t } from "../strings.js";

/** The { total, faces } of some dice notation, or null if it is blank or can't be rolled. */
export function throwDice(notation) {
  try {
    return rollDice(notation);
  } catch {
    return null;
  }
}

/** One character's part in a roll, from some `setups`: the inputs that it gives, and what the roll changes in it. */
function partIn(app, setups, scope, title) {
  const { game } = app;
  const merged = (key) => Object.assign({}, ...setups.map((setup) => setup[key]));
  const label = t("builder_rolling", { name: title });
  const change = (sets, within, typing = false) => {
    const changes = game.changes(sets, within);
    app.edit(label, (draft) => Object.assign(draft, changes), { agreed: true, typing });
  };
  let untried = null; // the last change, if it turned a mark on and there was no roll: turning that off spends nothing
  const mark = ([key, { active, closed, use, drop }]) => {
    const set = (on) => {
      if (!on && untried?.key === key && untried.step === app.lastStep) app.undo();
      else change(on ? use : drop, scope);
      untried = on && { key, step: app.lastStep };
    };
    return [key, { on: game.holds(active, scope), closed: game.reason(closed, scope), set }];
  };
  let beforeResult = {}; // what the last result changed, in case some of its dice are thrown again
  return {
    inputs: valuesOf(game, merged("inputs"), scope),
    hidden: setups.flatMap((setup) => game.value(setup.hidden, scope, [])),
    marks: () => Object.entries(merged("marks")).map(mark),
    onResult({ total, replaces }) {
      if (replaces) app.edit(label, (draft) => Object.assign(draft, beforeResult), { agreed: true, typing: true });
      beforeResult = Object.fromEntries(Object.keys(merged("after")).map((key) => [key, app.character[key]]));
      untried = null;
      change(merged("after"), game.inner(scope, { total }), Boolean(replaces));
    },
  };
}

function valuesOf(game, formulas, scope) {
  const values = Object.entries(formulas).map(([key, formula]) => [key, game.runtime.plain(game.value(formula, scope))]);
  return Object.fromEntries(values.filter(([, value]) => value !== null));
}

function variantsOf(game, variants, scope) {
  const turns = game.turns(variants, scope);
  const chosen = turns.findIndex((turn) => game.holds(variants.chosen, turn));
  const option = (turn) => ({ name: game.text(variants.option, turn), inputs: valuesOf(game, variants.inputs, turn) });
  return { name: variants.name, chosen: Math.max(chosen, 0), options: turns.map(option) };
}

export const rollId = (game, block) => block.of || Object.keys(game.rolls)[0];

/** `opponent` is the [app, setups, scope] of whoever the roll is against. The rest adds to the dialog's options. */
export async function openRoll(app, block, scope, { opponent, ...more } = {}) {
  const { game } = app;
  const [id, title] = [rollId(game, block), game.text(block.roll, scope)];
  const own = [app, [game.layout.rolls[id], block].filter(Boolean), scope];
  const parts = [opponent, own].filter(Boolean).map((each) => partIn(...each, title));
  const namesakes = Object.fromEntries(game.rolls[id].namesakes.map((key) => [key, (names) => names(key)]));

  const dialog = await load(new URL("../roll/dialog.js", import.meta.url)).catch(() =>
    app.say(t("builder_dice_not_loaded"), "bad"),
  );
  dialog?.openRoll({
    game: game.id,
    roll: id,
    title,
    once: block.once,
    inputs: Object.assign({}, ...parts.map((part) => part.inputs)),
    suggested: valuesOf(game, namesakes, scope),
    hidden: parts.flatMap((part) => part.hidden),
    variants: block.variants && variantsOf(game, block.variants, scope),
    marks: () => Object.fromEntries(parts.flatMap((part) => part.marks())),
    onResult: (result) => parts.forEach((part) => part.onResult(result)),
    ...more,
  });
}

export function rollButton(app, block, scope, text) {
  const [name, shows] = [text(block.roll), app.game.printed(text(block.shows))];
  const label = `${t("builder_roll", { name })} ${shows}`.trim();
  const onclick = () => openRoll(app, block, scope);
  return h("button", { class: "roll", "aria-label": label, onclick }, h("span", {}, name), " ", h("b", {}, shows));
}
