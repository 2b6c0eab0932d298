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

/** `more` adds to the dialog's options. */
export async function openRoll(app, block, scope, more = {}) {
  const { game } = app;
  const id = block.of || Object.keys(game.rolls)[0];
  const setups = [game.layout.rolls[id], block].filter(Boolean);
  const merged = (key) => Object.assign({}, ...setups.map((setup) => setup[key]));
  const title = game.text(block.roll, scope);

  const values = (formulas, within) =>
    Object.fromEntries(
      Object.entries(formulas)
        .map(([key, formula]) => [key, game.runtime.plain(game.value(formula, within))])
        .filter(([, value]) => value !== null),
    );
  const namesakes = Object.fromEntries(game.rolls[id].namesakes.map((key) => [key, (names) => names(key)]));
  const change = (label, sets, within, typing = false) => {
    const changes = game.changes(sets, within);
    app.edit(label, (draft) => Object.assign(draft, changes), { agreed: true, typing });
  };
  let untried = null; // the mark that was last turned on, until there is a roll: turning it off again spends nothing
  const mark = (key, { active, closed, use, drop }) => ({
    on: game.holds(active, scope),
    closed: game.reason(closed, scope),
    set(on) {
      if (!on && untried === key) app.undo();
      else change(t("builder_rolling", { name: title }), on ? use : drop, scope);
      untried = on ? key : null;
    },
  });
  let beforeResult = {}; // what the last result changed, in case some of its dice are thrown again
  const onResult = ({ total, replaces }) => {
    const label = t("builder_rolling", { name: title });
    if (replaces) app.edit(label, (draft) => Object.assign(draft, beforeResult), { agreed: true, typing: true });
    beforeResult = Object.fromEntries(Object.keys(merged("after")).map((key) => [key, app.character[key]]));
    untried = null;
    change(label, merged("after"), game.inner(scope, { total }), Boolean(replaces));
  };
  const turns = block.variants ? game.turns(block.variants, scope) : [];
  const option = (turn) => ({
    name: game.text(block.variants.option, turn),
    inputs: values(block.variants.inputs, turn),
  });

  const dialog = await load(new URL("../roll/dialog.js", import.meta.url)).catch(() =>
    app.say(t("builder_dice_not_loaded"), "bad"),
  );
  dialog?.openRoll({
    game: game.id,
    roll: id,
    title,
    once: block.once,
    inputs: values({ ...namesakes, ...merged("inputs") }, scope),
    hidden: setups.flatMap((setup) => game.value(setup.hidden, scope, [])),
    variants: block.variants && {
      name: block.variants.name,
      chosen: Math.max(
        turns.findIndex((turn) => game.holds(block.variants.chosen, turn)),
        0,
      ),
      options: turns.map(option),
    },
    marks: () => Object.fromEntries(Object.entries(merged("marks")).map(([key, each]) => [key, mark(key, each)])),
    onResult,
    ...more,
  });
}

export function rollButton(app, block, scope, text) {
  const [name, shows] = [text(block.roll), app.game.printed(text(block.shows))];
  const label = `${t("builder_roll", { name })} ${shows}`.trim();
  const onclick = () => openRoll(app, block, scope);
  return h("button", { class: "roll", "aria-label": label, onclick }, h("span", {}, name), " ", h("b", {}, shows));
}
