// Project Green's roll panel: the question that it asks, and the odds and rolls that answer it.
import { TIE_NOTES, tieFor } from "../../assets/js/roll/chances.js";
import { offerPanel } from "../../assets/js/roll/panel.js";
import { codeOf, parseCode } from "./codes.js";
import { rollControls } from "./roll-controls.js";
import { cases, checkOdds, contestOdds } from "./roll-odds.js";
import { checkWorking, contestWorking, damageWorking } from "./roll-working.js";
import { contestPools, pool, target } from "./roll.js";

const NO_DRAWBACK = { dice: 0, points: 0 };

// A preset from the builder gives one `code`, or else `traits`: for each name, its code, skill and armor's drawback.
function start(tables, preset) {
  const { label, code, traits, trait, damage, modifier = 0, woundPenalty = 0, role, characteristics } = preset;
  const plain = { ...tables.usual_trait, domains: 0, skill: 0, extraDice: 0, modifier: 0 };
  const weapon = damage ? { name: label, damage: parseCode(tables, damage) } : null;
  const isHeld = (id) => characteristics?.includes(id) ?? true;
  return {
    mine: { ...plain, ...(code && parseCode(tables, code)), skill: (traits?.[trait] ?? preset).skill ?? 0, modifier },
    theirs: { ...plain },
    traits,
    trait,
    woundPenalty,
    wounded: true,
    armored: true,
    helps: Object.keys(tables.characteristics).filter(isHeld),
    focus: !weapon && !role && isHeld(tables.focus?.id) && tables.focus, // never in combat
    against: weapon || role ? "opponent" : "difficulty",
    number: tables.difficulties[0]?.target ?? 0,
    role: role ?? "acting",
    weapons: weapon ? [weapon] : tables.weapons,
    weapon,
    outfit: tables.outfits[0],
  };
}

/** The player's roll, with the chosen Trait, wounds and armor counted in. */
function myRoll(tables, { mine, traits, trait, wounded, woundPenalty, armored }) {
  const chosen = traits?.[trait];
  const { dice, points } = (armored && chosen?.drawback) || NO_DRAWBACK;
  return {
    ...mine,
    ...(chosen && parseCode(tables, chosen.code)),
    extraDice: mine.extraDice - dice,
    modifier: mine.modifier - points + (wounded ? woundPenalty : 0),
  };
}

/** The state, with the pools that it puts on the table. */
function question(tables, state) {
  const mine = myRoll(tables, state);
  const contest = state.against === "opponent";
  const weapon = contest && state.role === "acting" ? state.weapon : null;
  const outfit = weapon ? state.outfit : tables.outfits[0];
  const pools = contest ? contestPools(tables, mine, state.theirs, outfit) : [pool(tables, mine)];
  const tooMany = pools.some(({ dice }) => dice > tables.codes.most_dice);
  return { ...state, mine, weapon, outfit, contest, pools, tooMany, focus: !weapon && state.focus };
}

function odds(tables, state) {
  const { pools, contest, mine, number, weapon, outfit, tooMany, against, role } = question(tables, state);
  const goal = target(tables, number, mine);
  const title = `${codeOf(pools[0])} against ${contest ? codeOf(pools[1]) : goal}`;
  if (tooMany) return { title, aside: `A pool holds at most ${tables.codes.most_dice} dice.` };
  if (contest) {
    const { success, tie, strong, throughArmor } = contestOdds(tables, pools, role);
    const more = { Strong: strong, ...(outfit.pieces.length && { "Through armor": throughArmor }), Tie: tie };
    return {
      title,
      chance: success,
      goal: weapon ? "to hit" : "to win",
      more,
      aside: TIE_NOTES[tieFor(tables.options.ties, role)],
    };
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
    Roll: (die, replace) => (asked.contest ? contestWorking : checkWorking)(tables, asked, die, replace),
    ...(asked.weapon && { "Damage only": (die) => damageWorking(tables, asked, 0, die) }),
  };
}

export const openRoll = offerPanel({
  tables: new URL("../tables/dice.json", import.meta.url),
  start,
  controls: (tables, state, control) => rollControls(tables, state, question(tables, state), control),
  odds,
  rolls,
});
