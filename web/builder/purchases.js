// What can be bought, and what has been.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { button, hint, row, section } from "./controls.js";
import { inputControl } from "./inputs.js";
import { defaultOf } from "./reading.js";

/** The value of each input, as a file gives it, and a control for each that the block does not fix. */
function chooseInputs(app, block, outer) {
  const { game } = app;
  const { inputs, variables } = game.declared.purchases[block.buy];
  const typed = Object.fromEntries(Object.entries(inputs).map(([id, declared]) => [id, defaultOf(declared)]));
  const controls = [];
  let scope = outer; // it gains each input that the player chooses
  for (const [id, declared] of Object.entries(inputs)) {
    const soFar = game.judging.readFields(app.scope, inputs, typed, variables);
    if (id in block.inputs) {
      typed[id] = game.asWritten(declared, game.value(block.inputs[id], outer), soFar);
      continue;
    }
    const [field, key] = [game.resolved(declared, soFar), `${block.buy} ${id}`];
    const names = (game.value(block.menus[id], scope) ?? field.entries)?.map((entry) => game.runtime.shown(entry));
    const isOne = names && declared.type === "choice";
    typed[id] = isOne ? (names.find((name) => name === app.ui[key]) ?? names[0]) : (app.ui[key] ?? field.start);
    if (typed[id] === undefined) return null;
    controls.push(inputControl(app, { ...field, names }, typed[id], (value) => app.set({ [key]: value })));
    if (isOne) typed[id] = game.asWritten(declared, typed[id], soFar);
    scope = game.inner(scope, { [id]: game.judging.readFields(app.scope, inputs, typed, variables)(id) });
  }
  return { typed, controls, scope };
}

export function offer(app, block, outer) {
  const { game, verdict, character } = app;
  const { typed, controls, scope } = chooseInputs(app, block, outer) ?? {};
  if (!typed) return hint(t("builder_nothing_to_choose"));

  const index = character.purchases.length;
  const after = game.judging.after(verdict.standing, index, block.buy, typed);
  const refusal = after.refused.at(-1)?.path[1] === index && game.worded(after.refused.at(-1));
  const { label, price, total } = refusal ? {} : after.purchases.at(-1);
  const budget = game.value(game.declared.budget?.has, app.scope, Infinity);
  const cost = !refusal && game.priced(price);
  const tooDear =
    total > budget && price > 0 && t("builder_too_dear", { cost, left: Math.max(budget - total + price, 0) });

  const given = Object.values(typed);
  const line = { [block.buy]: given.length > 1 ? typed : (given[0] ?? true) };
  const buy = () => {
    const changes = game.changes(block.sets, scope);
    const record = (draft) => Object.assign(draft, changes, { purchases: [...draft.purchases, line] });
    app.edit(t("builder_buying", { name: label }), record, { message: t("builder_bought", { cost, name: label }) });
  };
  const words = cost || t("builder_closed");
  const closed = refusal || tooDear;
  const pay = button(app, words, buy, { closed, kind: "price", label: `${words}: ${label ?? refusal}` });

  const text = (formula) => game.text(formula, game.inner(scope, { reason: refusal || "" }));
  const note = block.note ? text(block.note) : refusal || game.declared.purchases[block.buy].text;
  const lead = text(block.lead);
  if (controls.length)
    return [h("div", { class: "one-line" }, controls, pay), note && hint(lead && h("b", {}, lead, " "), note)];
  return row(text(block.name) || game.declared.purchases[block.buy].name, [lead && h("b", {}, lead, " "), note], pay);
}

export function purchaseLog(app) {
  const { purchases, refused } = app.verdict.standing;
  const line = (_, index) => {
    const bought = purchases.find((each) => each.index === index);
    const name = bought?.label ?? t("builder_purchase", { n: index + 1 });
    const note = bought
      ? app.game.priced(bought.price)
      : app.game.worded(refused.find(({ path }) => path[1] === index));
    const remove = () => app.edit(t("builder_taking_back", { name }), (draft) => draft.purchases.splice(index, 1));
    return row(name, note, button(app, "×", remove, { label: t("builder_take_back", { name }) }));
  };
  const lines = app.character.purchases.map(line);
  return lines.length > 0 && section(t("builder_bought_so_far"), h("div", { class: "rows" }, lines));
}
