// d6Lite's roll panel: its controls, and its working in words and dice.
import { printed } from "../../assets/js/numbers.js";
import { offerPanel } from "../../assets/js/roll/panel.js";
import { ROLES, TIE_NOTES, tieFor } from "../../assets/js/roll/chances.js";
import { fields, group } from "../../assets/js/roll/controls.js";
import { face, hand, remark } from "../../assets/js/roll/faces.js";
import { odds } from "./roll-odds.js";
import { kept, pool, roll } from "./roll.js";

const pools = (tables, state) => [pool(tables, state.mine), pool(tables, state.theirs)];
const tooMany = (tables, state) => pools(tables, state).some(({ dice }) => Math.abs(dice) > tables.most_dice);

function start(tables, { label, rank, bonus = 0, penalty = 0, role = "acting" }) {
  const [usual, sides] = [tables.starting_rank_limit, tables.die_sides];
  const mine = { rank: rank ?? (label ? tables.default_roll : usual), bonus, penalty, sides };
  return { mine, theirs: { rank: Math.max(usual - 1, 1), bonus: 0, penalty: 0, sides }, role };
}

function controls({ most_dice: most, die_sizes }, _, control) {
  const sizes = die_sizes.map((sides) => [sides, `d${sides}`]);
  const side = ({ stepper, menu }) => [
    stepper("Rank", "rank", 1, most),
    stepper("Bonus dice", "bonus", 0, most),
    stepper("Penalty dice", "penalty", 0, most),
    menu("Die size", "sides", sizes),
  ];
  return fields(
    group("You", side(control.within("mine"))),
    group("The opposition", side(control.within("theirs", "Opposing "))),
    control.choice("You are", "role", Object.entries(ROLES), "wide"),
  );
}

function summary(tables, state) {
  const both = pools(tables, state);
  const title = both.map(({ dice, sides }) => printed(`${dice}d${sides}`)).join(" against ");
  if (tooMany(tables, state)) return { title, aside: `A pool holds at most ${tables.most_dice} dice.` };
  const { win, tie, lose, success } = odds(tables, ...both, state.role);
  const aside = tie && TIE_NOTES[tieFor(tables.ties, state.role)];
  return {
    title,
    chance: success,
    goal: "to succeed",
    more: { Win: win, ...(tie && { Tie: tie }), Lose: lose },
    aside,
  };
}

function dice(side, faces, deciding) {
  const dropped = side.dice < 0 ? faces.toSorted((one, other) => one - other).slice(1) : [];
  return [
    kept(side, faces).map((value, place) => face(value, side.sides, { decides: place === deciding && "decides" })),
    dropped.map((value) => face(value, side.sides, { dropped: "set aside" })),
  ];
}

function reading(hands, { outcome, deciding_pair: place }, tie) {
  if (place === null) return `Every die matches, and ${TIE_NOTES[tie]}.`;
  const [high, low] = (outcome === "win" ? hands : [...hands].reverse()).map((each) => each[place]);
  const [winner, loser] = outcome === "win" ? ["your", "their"] : ["their", "your"];
  const sentence = low ? `${winner} ${high} beats ${loser} ${low}.` : `${winner} ${high} has no die left to meet it.`;
  return place ? `Level at first, but ${sentence}` : `On the best dice, ${sentence}`;
}

function working(tables, state, die) {
  const [mine, theirs] = pools(tables, state);
  const { throws, success } = roll(tables, mine, theirs, die, state.role);
  const shown = throws.map((each) => [
    hand("You", dice(mine, each.mine, each.deciding_pair)),
    hand("Them", dice(theirs, each.theirs, each.deciding_pair), "theirs"),
    remark(reading([kept(mine, each.mine), kept(theirs, each.theirs)], each, tieFor(tables.ties, state.role))),
  ]);
  const verdict = success === null ? "Still level: roll again" : success ? "You succeed" : "You fail";
  return { verdict, good: success, working: shown };
}

export const openRoll = offerPanel({
  tables: new URL("../tables/dice.json", import.meta.url),
  start,
  controls,
  odds: summary,
  rolls: (tables, state) => (tooMany(tables, state) ? {} : { Roll: (die) => working(tables, state, die) }),
});
