// The controls of Project Green's roll panel. `asked` is the state with all that follows from it.
import { h } from "../../assets/js/dom.js";
import { printed, signed } from "../../assets/js/numbers.js";
import { ROLES, percent } from "../../assets/js/roll/chances.js";
import { fields, group } from "../../assets/js/roll/controls.js";
import { codeOf, deduction, parseCode } from "./codes.js";
import { cases, checkOdds } from "./roll-odds.js";
import { BOTH_DOMAINS, target } from "./roll.js";

const AGAINST = { difficulty: "Difficulty", opponent: "Opponent", fear: "Fear" };
const DOMAINS = [
  [0, "None"],
  [1, "One"],
  [BOTH_DOMAINS, "Both"],
];
const MOST_POINTS = 999;

function diceControls(tables, side, { stepper, choice }) {
  const read = (typed) => {
    const code = parseCode(tables, typed);
    return code?.sides === tables.codes.usual_sides && Math.abs(code.pips) <= MOST_POINTS && code;
  };
  const pips = [...new Set([...Array(tables.pips_per_die).keys(), side.pips])]; // a typed code may have any
  return [
    stepper("Dice, or a code", "dice", 1, tables.codes.most_dice, read),
    choice(
      "Pips",
      "pips",
      pips.map((each) => [each, signed(each)]),
    ),
  ];
}

const training = (tables, { choice }) => [
  choice("Domains", "domains", DOMAINS),
  choice(
    "Skill rank",
    "skill",
    tables.ranks.map((_, rank) => [rank, `${rank}`]),
  ),
];

const toggles = (buttons) => buttons.length > 0 && h("div", { class: "roll-choice wide" }, buttons);

const circumstances = (tables, helps, { stepper, toggle }) => [
  stepper("Extra dice", "extraDice", -tables.codes.most_dice, tables.codes.most_dice),
  stepper("Modifier", "modifier", -MOST_POINTS, MOST_POINTS),
  toggles(helps.map((id) => toggle(tables.characteristics[id].name, id))),
];

function traitMenu(state, { menu }) {
  const traits = Object.entries(state.traits).map(([name, { code }]) => [name, `${name} ${printed(code)}`]);
  const takeItsSkill = (name) => (state.mine.skill = state.traits[name].skill);
  return h("div", { class: "wide" }, menu("Trait", "trait", traits, takeItsSkill));
}

function burdens(tables, { traits, trait, woundPenalty }, { toggle }) {
  const drawback = traits?.[trait].drawback;
  const armor = drawback && deduction(tables, drawback.dice, drawback.points);
  const wounds = woundPenalty < 0 && toggle(`Wounds ${signed(woundPenalty)}`, "wounded");
  return toggles([wounds, armor && toggle(`Armor ${armor}`, "armored")].filter(Boolean));
}

function numberControls(tables, asked, control) {
  const totals = !asked.tooMany && cases(tables, asked.pools[0]);
  const option = ({ name, target: number }) => {
    const chance = totals && percent(checkOdds(tables, totals, target(tables, number, asked.mine)).success);
    return [number, [h("span", {}, `${name} ${number}`), " ", h("small", {}, chance)]];
  };
  return [
    control.choice(
      asked.against === "fear" ? "Its rating" : "How hard",
      "number",
      tables.difficulties.map(option),
      "wide roll-ladder",
    ),
    control.stepper("Or any number", "number", 0, MOST_POINTS),
  ];
}

function opponentControls(tables, asked, control) {
  const theirs = control.within("theirs", "Opponent’s ");
  const weapons = asked.weapons.map((each) => [each, `${each.name} (${codeOf(each.damage)})`]);
  const outfits = tables.outfits.map((each) => [each, each.pieces.join(", ") || "None"]);
  const more = fields(training(tables, theirs), circumstances(tables, Object.keys(tables.characteristics), theirs));
  return [
    diceControls(tables, asked.theirs, theirs),
    control.menu("You are", "role", Object.entries(ROLES)),
    asked.role === "acting" && control.menu("Your weapon", "weapon", [[null, "Not an attack"], ...weapons]),
    asked.weapon && control.menu("Their armor", "outfit", outfits),
    h("details", { class: "wide" }, h("summary", {}, "More about the opponent"), more),
  ];
}

export function rollControls(tables, state, asked, control) {
  const mine = control.within("mine");
  const dice = state.traits ? traitMenu(state, control) : diceControls(tables, state.mine, mine);
  const opposition = (asked.contest ? opponentControls : numberControls)(tables, asked, control);
  return [
    group("You", dice, training(tables, mine), burdens(tables, state, control)),
    group("Against", control.choice("Kind of roll", "against", Object.entries(AGAINST), "wide"), opposition),
    group("Help and hindrance", circumstances(tables, state.helps, mine)),
  ];
}
