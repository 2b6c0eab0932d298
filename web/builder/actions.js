// Buttons, cards and ticks that change the character by formulas: rests, awards, spending.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { button, buttons, checkbox, option } from "./controls.js";
import { openRoll, throwDice } from "./rolling.js";

function perform(app, action, outer, title) {
  const { game } = app;
  const throws = Object.entries(action.throws).map(([name, dice]) => [name, throwDice(game.text(dice, outer))]);
  const scope = game.inner(outer, Object.fromEntries(throws));
  const [changes, message] = [game.changes(action.sets, scope), game.text(action.say, scope)];
  app.edit(game.text(action.undo, scope) || title, (draft) => Object.assign(draft, changes), { message });
  if (action.then) openRoll(app, action.then, scope);
}

/** What a tap does, why it is closed, and the buttons with which the player is picking for it. */
function behaviour(app, action, scope, title) {
  const { game } = app;
  const closed = game.reason(action.closed, scope);
  if (!action.pick) return { closed, tap: () => perform(app, action, scope, title) };

  const [choices, count] = [game.value(action.pick, scope, []), game.value(action.count, scope, 1)];
  const choose = (places) => {
    const isDone = places.length >= Math.min(count, choices.length);
    app.set({ picking: isDone ? null : { title, places } });
    if (isDone) perform(app, action, game.inner(scope, { picked: places.map((at) => choices[at]) }), title);
  };
  const places = app.ui.picking?.title === title && app.ui.picking.places;
  const choice = (entry, at) => {
    const words = game.text(action.each, game.inner(scope, { entry })) || game.printed(entry);
    return !places.includes(at) && button(app, words, () => choose([...places, at]), { kind: "primary" });
  };
  return {
    closed,
    tap: () => choose(choices.length <= count ? [...choices.keys()] : []),
    picker:
      places &&
      !closed &&
      h("div", { class: "picks", role: "group", "aria-label": title }, buttons(choices.map(choice))),
  };
}

export function actionButton(app, block, scope, text) {
  const [title, unit] = [text(block.button), text(block.unit)];
  const { closed, tap, picker } = behaviour(app, block, scope, text(block.label) || title);
  const words = [title, unit && h("small", {}, unit)];
  return [button(app, words, tap, { closed, label: text(block.label), "data-repeats": Boolean(unit) }), picker];
}

export function actionCard(app, block, scope, text) {
  const name = text(block.card);
  const { closed, tap, picker } = behaviour(app, block, scope, t("builder_choosing", { name }));
  const chosen = block.chosen ? app.game.holds(block.chosen, scope) : null;
  return [
    option(app, { name, text: text(block.note), chosen, closed, kind: block.fades ? "spendable" : "" }, tap),
    picker,
  ];
}

export function actionTick(app, block, scope, text) {
  const name = text(block.tick);
  const { closed, tap, picker } = behaviour(app, block, scope, t("builder_changing", { name }));
  return [checkbox(name, app.game.holds(block.chosen, scope), closed ? () => app.say(closed) : tap), picker];
}
