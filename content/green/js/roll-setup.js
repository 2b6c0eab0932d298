// Project Green's roll panel: its controls, and the question that they ask.
import { h } from "../../assets/js/builder/dom.js";
import { offerPanel } from "../../assets/js/roll-panel.js";
import { ROLES, TIE_NOTES, percent, tieFor } from "../../assets/js/roll/chances.js";
import { fields, group } from "../../assets/js/roll/controls.js";
import { signed } from "../../assets/js/sheet-parts.js";
import { cases, checkOdds, contestOdds } from "./roll-odds.js";
import { checkWorking, codeOf, contestWorking, damageWorking } from "./roll-working.js";
import { BOTH_DOMAINS, contestPools, pool, target } from "./roll.js";

const AGAINST = { difficulty: "Difficulty", opponent: "Opponent", fear: "Fear" };
const DOMAINS = { 0: "None", 1: "One", [BOTH_DOMAINS]: "Both" };
const MOST_POINTS = 999;

function parse(code) {
  const [, dice, sides, pips = 0] = code.replace("−", "-").match(/(\d+)d(\d+)([+-]\d+)?/);
  return { dice: Number(dice), sides: Number(sides), pips: Number(pips) };
}

function start(tables, preset) {
  const { label, code, traits, trait, damage, skill = 0, lucky, extraDice = 0, modifier = 0, woundPenalty = 0, role } = preset;
  const plain = { ...tables.usual_trait, domains: 0, skill: 0, extraDice: 0, modifier: 0 };
  const weapon = damage ? { name: label ?? "Weapon", damage: parse(damage) } : null;
  return {
    mine: { ...plain, ...(code && parse(code)), skill: Math.min(skill, tables.ranks.length - 1), lucky, extraDice, modifier },
    theirs: { ...plain },
    traits,
    trait: trait ?? Object.keys(traits ?? {})[0],
    woundPenalty,
    wounded: true,
    against: weapon || role ? "opponent" : "difficulty",
    number: tables.difficulties[0]?.target ?? 0,
    role: role ?? "acting",
    weapons: weapon ? [weapon] : tables.weapons,
    weapon,
    outfit: tables.outfits[0],
  };
}

/** The state, with the chosen Trait and any wounds counted in, and the pools that it puts on the table. */
function question(tables, state) {
  const modifier = state.mine.modifier + (state.wounded ? state.woundPenalty : 0);
  const mine = { ...state.mine, ...(state.traits && parse(state.traits[state.trait])), modifier };
  const contest = state.against === "opponent";
  const weapon = contest && state.role === "acting" ? state.weapon : null;
  const outfit = weapon ? state.outfit : tables.outfits[0];
  const pools = contest ? contestPools(tables, mine, state.theirs, outfit) : [pool(tables, mine)];
  return { ...state, mine, weapon, outfit, contest, pools, tooMany: pools.some(({ dice }) => dice > tables.most_dice) };
}

function diceControls(tables, { stepper, choice }) {
  const pips = Array.from({ length: tables.pips_per_die }, (_, each) => [each, signed(each)]);
  return [stepper("Dice", "dice", 1, tables.most_dice), choice("Pips", "pips", pips)];
}

function helpControls(tables, { stepper, choice, toggle }, more) {
  const toggles = Object.entries(tables.characteristics).map(([key, { name }]) => toggle(name, key));
  return [
    choice("Domains", "domains", Object.entries(DOMAINS).map(([count, text]) => [Number(count), text])),
    choice("Skill rank", "skill", tables.ranks.map((_, rank) => [rank, `${rank}`])),
    stepper("Extra dice", "extraDice", -tables.most_dice, tables.most_dice),
    stepper("Modifier", "modifier", -MOST_POINTS, MOST_POINTS),
    h("div", { class: "roll-choice wide" }, toggles, more),
  ];
}

function numberControls(tables, asked, control) {
  const totals = !asked.tooMany && cases(tables, asked.pools[0]);
  const option = ({ name, target: number }) => {
    const chance = totals && percent(checkOdds(tables, totals, target(tables, number, asked.mine)).success);
    return [number, [h("span", {}, `${name} ${number}`), " ", h("small", {}, chance)]];
  };
  return [
    control.choice(asked.against === "fear" ? "Its rating" : "How hard", "number", tables.difficulties.map(option), "wide roll-ladder"),
    control.stepper("Or any number", "number", 0, MOST_POINTS),
  ];
}

function opponentControls(tables, asked, control) {
  const theirs = control.within("theirs", "Opponent’s ");
  const weapons = asked.weapons.map((each) => [each, `${each.name} (${codeOf(each.damage)})`]);
  const outfits = tables.outfits.map((each) => [each, each.pieces.join(", ") || "None"]);
  return [
    diceControls(tables, theirs),
    control.menu("You are", "role", Object.entries(ROLES)),
    asked.role === "acting" && control.menu("Your weapon", "weapon", [[null, "Not an attack"], ...weapons]),
    asked.weapon && control.menu("Their armor", "outfit", outfits),
    h("details", { class: "wide" }, h("summary", {}, "More about the opponent"), fields(helpControls(tables, theirs))),
  ];
}

function controls(tables, state, control) {
  const [asked, mine] = [question(tables, state), control.within("mine")];
  const traits = Object.entries(state.traits ?? {}).map(([name, code]) => [name, `${name} ${code}`]);
  const wounds = state.woundPenalty < 0 && control.toggle(`Wounds ${signed(state.woundPenalty)}`, "wounded");
  const dice = state.traits ? h("div", { class: "wide" }, control.menu("Trait", "trait", traits)) : diceControls(tables, mine);
  const opposition = (asked.contest ? opponentControls : numberControls)(tables, asked, control);
  return [
    group("You", dice, helpControls(tables, mine, wounds)),
    group("Against", control.choice("Kind of roll", "against", Object.entries(AGAINST), "wide"), opposition),
  ];
}

function odds(tables, state) {
  const { pools, contest, mine, number, weapon, outfit, tooMany, against, role } = question(tables, state);
  const goal = target(tables, number, mine);
  const title = `${codeOf(pools[0])} against ${contest ? codeOf(pools[1]) : goal}`;
  if (tooMany) return { title, aside: `A pool holds at most ${tables.most_dice} dice.` };
  if (contest) {
    const { success, tie, strong, throughArmor } = contestOdds(tables, pools, role);
    const more = { Strong: strong, ...(outfit.pieces.length && { "Through armor": throughArmor }), Tie: tie };
    return { title, chance: success, goal: weapon ? "to hit" : "to win", more, aside: TIE_NOTES[tieFor(tables.options.ties, role)] };
  }
  const { success, strong, flees } = checkOdds(tables, cases(tables, pools[0]), goal);
  if (against === "fear") return { title, chance: success, goal: "to stay calm", more: { Flight: flees } };
  const aside = `a total of ${goal} ${tables.options.meeting_succeeds ? "is enough" : "is not enough"}`;
  return { title, chance: success, goal: "to succeed", more: strong ? { Strong: strong } : {}, aside };
}

function rolls(tables, state) {
  const asked = question(tables, state);
  if (asked.tooMany) return {};
  return {
    Roll: (die) => (asked.contest ? contestWorking(tables, asked, asked.pools, die) : checkWorking(tables, asked, asked.pools[0], die)),
    ...(asked.weapon && { "Damage only": (die) => damageWorking(tables, asked, 0, die) }),
  };
}

export const openRoll = offerPanel({ tables: new URL("../tables/dice.json", import.meta.url), start, controls, odds, rolls });
