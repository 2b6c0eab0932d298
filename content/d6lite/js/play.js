// A d6Lite character at the table: Setbacks, lasting Conditions, and a roll for every skill.
import * as ui from "../../assets/js/builder/controls.js";
import { h } from "../../assets/js/dom.js";
import { printed, signed, sum, wholeNumber } from "../../assets/js/numbers.js";
import { dice } from "./judging.js";

// Bonus and penalty dice as the roll panel takes them.
function conditions(modifiers) {
  const total = (sign) => sum(modifiers.map((each) => Math.max(each * sign, 0)));
  return { bonus: total(1), penalty: total(-1) };
}

function setbacks(app) {
  const { character, tables } = app;
  const token = (_, index) => {
    const marked = index < character.setbacks;
    const toggle = () =>
      app.edit(marked ? "clearing a Setback" : "taking a Setback", (draft) => (draft.setbacks = index + !marked));
    const properties = {
      class: "token",
      "aria-label": `Setback ${index + 1}`,
      "aria-pressed": marked,
      onclick: toggle,
    };
    return h("button", properties, index + 1);
  };
  const recover = (draft) => Object.assign(draft, { setbacks: 0, setback_note: "" });
  const rest = () => app.edit("resting", recover, { message: "Rested. Your Setbacks are cleared." });
  return ui.section(
    "Setbacks",
    ui.buttons(
      Array.from({ length: tables.setback_limit }, token),
      ui.button(app, "Rest", rest, { closed: !character.setbacks && "You have no Setbacks to clear." }),
    ),
    character.setbacks >= tables.setback_limit &&
      h("p", { class: "message bad" }, "Out of action. ", ui.ruleLink(app, "out-of-action", "What happens now?")),
    (character.setbacks > 0 || character.setback_note) && ui.textField(app, "What happened", "setback_note"),
  );
}

// Each Initiative Roll that the rules can give, as its number of dice, its code and the modifier that leads to it.
const initiativeRolls = ({ sheet }) =>
  Object.entries(sheet.initiative)
    .map(([modifier, code]) => ({ size: wholeNumber(code.split("d")[0]), code, modifier: Number(modifier) }))
    .sort((one, other) => one.size - other.size);

const initiativeButton = (app, name, { code, modifier }) =>
  ui.rollButton(app, name, code, { ...conditions([modifier]), rank: app.tables.default_roll, role: "racing" });

function partyInitiative(app) {
  const { tables, character } = app;
  const chosen = character.party_initiative ?? "";
  const sizes = new Set(["", ...initiativeRolls(tables).map(({ size }) => size), chosen]);
  const options = [...sizes].map((size) => [`${size}`, size === "" ? "Not worked out" : printed(dice(tables, size))]);
  const choose = (size) =>
    app.edit("changing the party’s initiative", (draft) => (draft.party_initiative = wholeNumber(size)));
  return ui.select("Party’s average initiative", options, `${chosen}`, choose);
}

function skillRolls(app) {
  const { character, tables, verdict } = app;
  const lasting = character.conditions.map((condition) => condition.dice);
  const net = sum(lasting);
  const party = initiativeRolls(tables).find(({ size }) => size === character.party_initiative);
  return ui.section(
    "Tap to roll",
    ui.rolls(
      Object.entries(character.skills).map(([name, rank]) =>
        ui.rollButton(app, name, dice(tables, rank), { rank, ...conditions(lasting) }),
      ),
      ui.rollButton(app, "Default Roll", dice(tables, tables.default_roll), {
        rank: tables.default_roll,
        ...conditions(lasting),
      }),
      initiativeButton(app, "Initiative", verdict.initiative),
      party && initiativeButton(app, "Party’s initiative", party),
    ),
    net !== 0 &&
      ui.hint(
        `Your Conditions give ${signed(net)} ${Math.abs(net) === 1 ? "die" : "dice"}; you can change that for any roll.`,
      ),
  );
}

function lastingConditions(app) {
  const condition = ({ cause, dice: amount }, index) => {
    const change = (values, typing) =>
      app.edit("changing a Condition", (draft) => Object.assign(draft.conditions[index] ?? {}, values), { typing });
    const remove = () => app.edit("removing a Condition", (draft) => draft.conditions.splice(index, 1));
    const name = `Condition ${index + 1}`;
    const oninput = ({ target }) => change({ cause: target.value }, true);
    return h(
      "div",
      { class: "row" },
      h("div", {}, h("input", { "aria-label": `Cause of ${name}`, placeholder: "Cause", value: cause, oninput })),
      h(
        "div",
        { class: "row-controls" },
        ui.counter(app, `dice of ${name}`, amount, (number) => change({ dice: number }), { least: -Infinity }),
        ui.button(app, "×", remove, { label: `Remove ${name}` }),
      ),
    );
  };
  const add = (amount) => () => app.edit("adding a Condition", (draft) => draft.conditions.push({ dice: amount }));
  return ui.section(
    "Lasting Conditions",
    h("div", { class: "rows" }, app.character.conditions.map(condition)),
    ui.buttons(ui.button(app, "Add a bonus", add(1)), ui.button(app, "Add a penalty", add(-1))),
  );
}

const view = (app) => [
  setbacks(app),
  skillRolls(app),
  lastingConditions(app),
  partyInitiative(app),
  ui.textField(app, "Notes", "notes", { rows: 3 }),
];

export const play = { id: "play", title: "Play", keys: ["setbacks"], view };
