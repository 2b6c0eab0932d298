// A Project Green character at the table: wounds, rolls, Characteristics and rest.
import * as ui from "../../assets/js/builder/controls.js";
import { find } from "../../assets/js/builder/names.js";
import { count, sum } from "../../assets/js/numbers.js";
import { fairDie } from "../../assets/js/play/dice.js";
import { parseCode } from "./codes.js";
import { byId } from "./creation.js";
import { held } from "./judging.js";
import { rollList, traitRoll } from "./play-rolls.js";
import { isDead, psychicPoints, wounds } from "./tracks.js";

const spendable = ({ tables, verdict }) => held(tables, verdict.grown, "characteristics").filter((each) => each.spent);

const isSpent = (app, entry) => app.verdict.grown.spent.includes(entry.id);

function restore({ tables }, draft, entries) {
  draft.spent = draft.spent.filter((name) => !entries.includes(find(tables.characteristics, name)));
}

function characteristics(app) {
  const card = (entry) => {
    const spent = isSpent(app, entry);
    const toggle = (draft) => (spent ? restore(app, draft, [entry]) : draft.spent.push(entry.name));
    const look = {
      name: entry.name,
      text: `${spent ? "Spent. " : ""}${entry.brief || entry.text}`,
      chosen: spent,
      kind: "spendable",
    };
    return ui.option(app, look, () => app.edit(`${spent ? "restoring" : "spending"} ${entry.name}`, toggle));
  };
  const earners = held(app.tables, app.verdict.grown, "characteristics").filter((each) => each.tokens);
  return ui.section(
    "Characteristics",
    ui.hint("Tap one to spend it."),
    ui.options(spendable(app).map(card)),
    earners.map((each) => tokens(app, each)),
    kismet(app),
  );
}

function tokens(app, { name, brief, tokens: most }) {
  const { tokens_earned: earned, tokens_held: holding } = app.character;
  const earn = (draft) =>
    Object.assign(draft, { tokens_earned: draft.tokens_earned + 1, tokens_held: draft.tokens_held + 1 });
  const use = (draft) => (draft.tokens_held -= 1);
  return ui.row(
    name,
    `${count(holding, "token")} held, ${earned} of ${most} earned. ${brief}`,
    ui.button(app, "Earn", () => app.edit("earning a token", earn), {
      closed: earned >= most && "You have earned all of this session’s tokens.",
    }),
    ui.button(app, "Use", () => app.edit("using a token", use), { closed: !holding && "You hold no tokens." }),
  );
}

// The skill that is paid for with a Characteristic. The player heals by what the roll shows.
function kismet(app) {
  const skill = app.tables.learnable.find(({ id, uses }) => uses && app.verdict.grown.skills[id]);
  if (!skill) return null;
  const closed =
    (app.character.kismet_used && `${skill.name} has been used this session.`) ||
    (isDead(app) && "It is too late for that.");
  const pay =
    ({ name }) =>
    () => {
      const tick = (draft) => Object.assign(draft, { kismet_used: true, spent: [...draft.spent, name] });
      app.edit(`using ${skill.name}`, tick, { message: "Heal as many HP as you roll." });
      ui.openRoll(app, { ...traitRoll(app, skill.trait, skill.id), label: skill.name, woundPenalty: 0, against: "nothing" });
    };
  const offers = spendable(app)
    .filter((each) => !isSpent(app, each))
    .map((each) => ui.button(app, `Pay with ${each.name}`, pay(each), { closed }));
  return [
    ui.row(skill.name, closed || (offers.length ? skill.text : "You have no Characteristic left to pay with.")),
    ui.buttons(offers),
  ];
}

function shortRest(app) {
  const { short_restores: most } = app.tables.rest;
  const spent = spendable(app).filter((each) => isSpent(app, each));
  const bringBack = (entries, choicesLeft) => {
    app.ui.choicesLeft = choicesLeft;
    app.edit("a short rest", (draft) => restore(app, draft, entries), {
      message: `Rested: ${entries.map((each) => each.name).join(" and ")} restored.`,
    });
  };
  const begin = () => (spent.length <= most ? bringBack(spent, 0) : app.set({ choicesLeft: most }));
  const choice = (entry) =>
    ui.button(app, `Restore ${entry.name}`, () => bringBack([entry], app.ui.choicesLeft - 1), { kind: "primary" });
  return {
    button: ui.button(app, "Short rest", begin, { closed: !spent.length && "No Characteristic is spent." }),
    choices: app.ui.choicesLeft > 0 && ui.buttons(spent.map(choice)),
  };
}

// Recovery is a plain roll of a Trait.
function recovery({ tables, verdict }, key, trait, unit) {
  const { dice, pips, sides } = parseCode(tables, verdict.grown.traits[trait]);
  const parts = [...Array.from({ length: dice }, () => fairDie(sides)), pips].filter(Boolean);
  const total = sum(parts);
  return {
    key,
    total,
    working: `${byId(tables.traits, trait).name} rolls ${parts.join(" + ")} = ${total} for ${unit}.`,
  };
}

function sleep(app) {
  const { tables, character } = app;
  const rolled = [
    character.damage && recovery(app, "damage", tables.healing.night_trait, "HP"),
    character.ppp_spent && recovery(app, "ppp_spent", tables.powers.trait, "PPP"),
  ].filter(Boolean);
  const wake = (draft) => {
    draft.spent = [];
    for (const { key, total } of rolled) draft[key] = Math.max(draft[key] - total, 0);
  };
  app.edit("a night’s sleep", wake, {
    message: ["Every Characteristic is back.", ...rolled.map((each) => each.working)].join(" "),
  });
}

function rest(app) {
  const short = shortRest(app);
  const afresh = (draft) => Object.assign(draft, { kismet_used: false, tokens_earned: 0, tokens_held: 0 });
  const newSession = () =>
    app.edit("starting a session", afresh, { message: "What you may use each session has been reset." });
  return ui.section(
    "Rest",
    ui.buttons(
      short.button,
      ui.button(app, "Night’s sleep", () => sleep(app), { closed: isDead(app) && "Sleep does nothing for the dead." }),
      (app.character.kismet_used || app.character.tokens_earned > 0) && ui.button(app, "New session", newSession),
    ),
    short.choices,
    ui.explain(app, "resting"),
  );
}

const view = (app) => [
  wounds(app),
  psychicPoints(app),
  rollList(app),
  characteristics(app),
  rest(app),
  ui.textField(app, "Notes", "notes", { rows: 3 }),
];

export const play = {
  id: "play",
  title: "Play",
  keys: ["damage", "ppp_spent", "tokens_earned", "tokens_held", "spent"],
  view,
};
