// d6Lite's roll panel: its controls, and its working in words and dice.
import { offerPanel } from "../../assets/js/roll-panel.js";
import { ROLES, TIE_NOTES, tieFor } from "../../assets/js/roll/chances.js";
import { fields, group, printed } from "../../assets/js/roll/controls.js";
import { face, hand, remark } from "../../assets/js/roll/faces.js";
import { kept, odds, pool, roll } from "./roll.js";

const pools = (tables, state) => [pool(tables, state.mine), pool(tables, state.theirs)];
const code = (tables, dice) => `${printed(dice)}d${tables.die_sides}`;
const tooMany = (tables, state) => pools(tables, state).some((dice) => Math.abs(dice) > tables.most_dice);

function start(tables, { label, rank, bonus = 0, penalty = 0, role = "acting" }) {
  const usual = tables.starting_rank_limit;
  const mine = { rank: rank ?? (label ? tables.default_roll : usual), bonus, penalty };
  return { mine, theirs: { rank: Math.max(usual - 1, 1), bonus: 0, penalty: 0 }, role };
}

function controls({ most_dice: most }, _, control) {
  const side = ({ stepper }) => fields(stepper("Bonus dice", "bonus", 0, most), stepper("Penalty dice", "penalty", 0, most));
  const [mine, theirs] = [control.within("mine"), control.within("theirs", "Opposing ")];
  return [
    group("You", mine.stepper("Rank", "rank", 1, most), control.menu("You are", "role", Object.entries(ROLES)), side(mine)),
    group("The opposition", theirs.stepper("Rank", "rank", 1, most), side(theirs)),
  ];
}

function summary(tables, state) {
  const dice = pools(tables, state);
  const title = dice.map((each) => code(tables, each)).join(" against ");
  const found = odds(tables, ...dice, state.role);
  if (tooMany(tables, state)) return { title, aside: `A pool holds at most ${tables.most_dice} dice.` };
  if (!found) return { title, aside: `This page has odds from ${code(tables, tables.pools[0])} to ${code(tables, tables.pools.at(-1))}. You can still roll.` };
  const more = { Win: found.win, ...(found.tie && { Tie: found.tie }), Lose: found.lose };
  return { title, chance: found.success, goal: "to succeed", more, aside: found.tie && TIE_NOTES[tieFor(tables.ties, state.role)] };
}

function dice(tables, size, faces, deciding) {
  const counted = kept(size, faces);
  const dropped = size < 0 ? kept(faces.length, faces).reverse().slice(1) : [];
  return [
    counted.map((value, place) => face(value, tables.die_sides, { decides: place === deciding && "decides" })),
    dropped.map((value) => face(value, tables.die_sides, { dropped: "set aside" })),
  ];
}

function reading(hands, { outcome, deciding_pair: place }, tie) {
  if (place === null) return `Every die matches, and ${TIE_NOTES[tie]}.`;
  const [high, low] = (outcome === "win" ? hands : [...hands].reverse()).map((each) => each[place]);
  const winner = outcome === "win" ? "your" : "their";
  const sentence = low ? `${winner} ${high} beats a ${low}.` : `${winner} ${high} has no die left to meet it.`;
  return place ? `Level at first, but ${sentence}` : `On the best dice, ${sentence}`;
}

function working(tables, state, die) {
  const [mine, theirs] = pools(tables, state);
  const { throws, success } = roll(tables, mine, theirs, die, state.role);
  const shown = throws.map((each) => [
    hand("You", dice(tables, mine, each.mine, each.deciding_pair)),
    hand("Them", dice(tables, theirs, each.theirs, each.deciding_pair), "theirs"),
    remark(reading([kept(mine, each.mine), kept(theirs, each.theirs)], each, tieFor(tables.ties, state.role))),
  ]);
  return { verdict: success ? "You succeed" : "You fail", good: success, working: shown };
}

export const openRoll = offerPanel({
  tables: new URL("../tables/dice.json", import.meta.url),
  start,
  controls,
  odds: summary,
  rolls: (tables, state) => (tooMany(tables, state) ? {} : { Roll: (die) => working(tables, state, die) }),
});
