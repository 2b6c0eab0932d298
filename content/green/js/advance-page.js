// Earning XP and spending them.
import * as ui from "../../assets/js/builder/controls.js";
import { h } from "../../assets/js/dom.js";
import { find } from "../../assets/js/builder/names.js";
import { offer } from "./advancement.js";
import { held } from "./judging.js";

// The button that makes a purchase, and the reason if it is closed.
function shop(app, purchase, alsoChange = () => {}) {
  const { refused, label, price } = offer(app.tables, app.verdict.grown, purchase);
  const left = app.verdict.figures.xp_left;
  const closed = refused || (price > left && `That costs ${price} XP, and you have ${Math.max(left, 0)}.`);
  const record = (draft) => {
    draft.purchases.push(purchase);
    alsoChange(draft);
  };
  const buy = () => app.edit(`buying ${label}`, record, { message: `Bought for ${price} XP: ${label}.` });
  const text = refused ? "Closed" : `${price} XP`;
  return {
    refused,
    button: ui.button(app, text, buy, { closed, kind: "price", label: `${text}: ${label ?? refused}` }),
  };
}

function skills(app) {
  const { tables, verdict } = app;
  const skillRow = (skill) => {
    const rank = verdict.grown.skills[skill.id];
    const { refused, button } = shop(app, { skill: skill.name });
    const roll = verdict.sheet[`${tables.sheet.skills[skill.id].field}_roll`];
    return ui.row(skill.name, [rank && h("b", {}, `Rank ${rank}, ${roll}. `), refused ?? skill.text], button);
  };
  return tables.traits.map((trait) => {
    const own = tables.learnable.filter((skill) => skill.trait === trait.id);
    const names = own.map(({ id, name }) =>
      verdict.grown.skills[id] ? `${name} at rank ${verdict.grown.skills[id]}` : name,
    );
    return own.length > 0 && ui.folded([trait.name, names.join(", ")], h("div", { class: "rows" }, own.map(skillRow)));
  });
}

// Two lists and a price, for a purchase that turns one thing into another.
function exchange(app, kind, labels, givers, takersFor, alsoChange) {
  const chosen = (part, names) => names.find((name) => name === app.ui[`${kind} ${part}`]) ?? names[0];
  const list = (part, label, names, value) =>
    ui.select(
      label,
      names.map((name) => [name, name]),
      value,
      (name) => app.set({ [`${kind} ${part}`]: name }),
    );
  const from = chosen("from", givers);
  const takers = from ? takersFor(from) : [];
  const to = chosen("to", takers);
  if (!to) return ui.hint("There is nothing to choose from yet.");
  const { refused, button } = shop(app, { [kind]: { from, to } }, (draft) => alsoChange?.(draft, from, to));
  return [
    h("div", { class: "one-line" }, list("from", labels[0], givers, from), list("to", labels[1], takers, to), button),
    refused && ui.hint(refused),
  ];
}

const names = (entries) => entries.map((entry) => entry.name);

function moveDie(app) {
  const traits = names(app.tables.traits);
  return exchange(app, "move_die", ["From", "To"], traits, (from) => traits.filter((name) => name !== from));
}

function swap(app) {
  const { tables } = app;
  const own = names(["characteristics", "domains"].flatMap((key) => held(tables, app.verdict.grown, key)));
  const others = (from) =>
    names(find(tables.domains, from) ? tables.domains : tables.characteristics).filter((name) => !own.includes(name));
  const passOnTheTick = (draft, from, to) => {
    draft.spent = draft.spent.map((name) => (find(tables.characteristics, name)?.name === from ? to : name));
  };
  return exchange(app, "swap", ["Give up", "Take"], own, others, passOnTheTick);
}

function log(app) {
  const line = (_, index) => {
    const bought = app.verdict.grown.log.find((each) => each.index === index);
    const label = bought?.label ?? `Purchase ${index + 1}`;
    const note = bought
      ? `${bought.price} XP`
      : app.verdict.faults.find(({ path }) => path[0] === "purchases" && path[1] === index).message;
    const remove = () => app.edit(`taking back ${label}`, (draft) => draft.purchases.splice(index, 1));
    return ui.row(label, note, ui.button(app, "×", remove, { label: `Take back ${label}` }));
  };
  const lines = app.character.purchases.map(line);
  return lines.length > 0 && ui.section("Bought so far", h("div", { class: "rows" }, lines));
}

function view(app) {
  const { per_session: session, hit_points_gained: gained } = app.tables.xp;
  const hitPoints = ui.row(
    `+${gained} Hit Points`,
    `You have ${app.verdict.figures.hit_points}.`,
    shop(app, { hit_points: gained }).button,
  );
  return [
    ui.countRow(app, "XP earned", "xp", { note: "In all, spent or not." }),
    ui.buttons(
      ui.button(app, `Add a session’s ${session} XP`, () =>
        app.edit("a session’s XP", (draft) => (draft.xp += session)),
      ),
    ),
    ui.section("Skills", ui.explain(app, "buying-skills"), skills(app)),
    ui.section("Hit Points", hitPoints),
    ui.section("Move a die", moveDie(app)),
    ui.section("Swap a Characteristic or Domain", swap(app)),
    log(app),
  ];
}

export const advancePage = { id: "advance", title: "Advance", keys: ["purchases"], view };
