// Every roll that a character can make, set up for the roll panel with its skill, armor and wound penalty.
import * as ui from "../../assets/js/builder/controls.js";
import { printed, signed, sum } from "../../assets/js/numbers.js";
import { codeText } from "./codes.js";
import { byId } from "./creation.js";
import { held } from "./judging.js";

const total = (things, key) => sum(things.map((thing) => thing[key]));

// The best rank among a skill and those that cover the whole Trait.
function rank({ tables, verdict }, trait, skill) {
  const fitting = tables.learnable.filter((each) => each.id === skill || (each.whole_trait && each.trait === trait));
  return Math.max(0, ...fitting.map(({ id }) => verdict.grown.skills[id] ?? 0));
}

const woundPenalty = (app) => (app.ui.unhindered ? 0 : app.verdict.figures.penalty);

const bearing = (app) => ({ woundPenalty: woundPenalty(app), characteristics: app.verdict.grown.characteristics });

// The player may roll another Trait instead, so each comes with its own skill rank and drawback.
export function traitRoll(app, trait, skill) {
  const { tables, verdict } = app;
  const drawbacks = held(tables, verdict.grown, "armor").flatMap((piece) => piece.drawback ?? []);
  const withTrait = ({ id, name }) => {
    const felt = drawbacks.filter((each) => [id, skill].includes(each.rolls));
    const drawback = { dice: total(felt, "dice"), points: total(felt, "points") };
    return [name, { code: verdict.grown.traits[id], skill: rank(app, id, skill), drawback }];
  };
  const traits = Object.fromEntries(tables.traits.map(withTrait));
  return { ...bearing(app), traits, trait: byId(tables.traits, trait).name };
}

// Armor's drawbacks never touch defence, and no skill helps armor that has a pool of its own.
function defenseRoll(app, skills) {
  const { sheet } = app.tables;
  const worn = app.verdict.grown.armor.map((id) => sheet.armor[id]);
  const worth = ({ dice, pips }) => (dice * (sheet.sides + 1)) / 2 + pips;
  const [pool] = worn
    .map((piece) => piece.pool)
    .filter(Boolean)
    .sort((one, other) => worth(other) - worth(one));
  return {
    code: pool ? codeText({ ...pool, sides: sheet.sides }) : app.verdict.grown.traits[sheet.defense_trait],
    skill: pool ? 0 : Math.max(0, ...skills.map((skill) => rank(app, sheet.defense_trait, skill))),
    ...bearing(app),
    modifier: total(worn, "bonus"),
    role: "defending",
  };
}

function combat(app) {
  const { tables, verdict } = app;
  const { attack_trait, initiative, unarmed } = tables.sheet;
  const weapons = [...new Set([...verdict.grown.weapons, unarmed])].map((id) => byId(tables.weapons, id));
  const parries = weapons.filter(({ id }) => tables.sheet.weapons[id].parries).map((weapon) => weapon.skill);
  const attack = ({ name, skill, damage }) =>
    ui.rollButton(app, name, `${printed(damage)} damage`, { ...traitRoll(app, attack_trait, skill), damage });
  const { defense_unarmed = "", defense_armed = "", initiative_roll = "" } = verdict.sheet;
  return [
    weapons.map(attack),
    ui.rollButton(app, "Defence", defense_unarmed, defenseRoll(app, [])),
    defense_armed &&
      defense_armed !== defense_unarmed &&
      ui.rollButton(app, "Armed defence", defense_armed, defenseRoll(app, parries)),
    ui.rollButton(app, "Initiative", initiative_roll, {
      ...traitRoll(app, initiative.trait, initiative.skill),
      role: "racing",
    }),
  ];
}

function penaltyNote(app) {
  const { tables, verdict } = app;
  const shrug = held(tables, verdict.grown, "characteristics").find(
    (each) => each.actions && verdict.grown.spent.includes(each.id),
  );
  return [
    ui.hint(`Rolls start with your penalty of ${signed(woundPenalty(app))}.`),
    (shrug || app.ui.unhindered) &&
      ui.checkbox(`Ignore it${shrug ? `, for ${shrug.name}` : ""}`, Boolean(app.ui.unhindered), (unhindered) =>
        app.set({ unhindered }),
      ),
  ];
}

export function rollList(app) {
  const { tables, verdict } = app;
  const trait = ({ id, name }) => ui.rollButton(app, name, verdict.grown.traits[id], traitRoll(app, id));
  const skill = (id) => {
    const { name, field, trait: own } = tables.sheet.skills[id];
    return ui.rollButton(app, name, verdict.sheet[`${field}_roll`], traitRoll(app, own, id));
  };
  const skills = Object.keys(verdict.grown.skills).map(skill);
  return [
    ui.section(
      "Tap to roll",
      verdict.figures.penalty < 0 && penaltyNote(app),
      ui.rolls(tables.traits.map(trait), skills),
      skills.length > 0 && ui.hint("W marks a Wild Die."),
    ),
    ui.section("Combat", ui.rolls(combat(app))),
  ];
}
