// The browser's twin of d6srd/games/d6lite/judging.py. It needs figures.js, loaded as a classic script.
import { find, fold } from "../../assets/js/builder/names.js";
import { count, sum } from "../../assets/js/numbers.js";

const fault = (path, message, rule) => ({ path, message, rule });

export const cost = (tables, rank) => tables.sheet.costs[Math.max(rank, 0)];

export const dice = (tables, number) => `${number}d${tables.die_sides}`;

export function skillNamed({ skills }, typed) {
  return Object.hasOwn(skills, typed) ? typed : Object.keys(skills).find((name) => fold(name) === fold(typed));
}

export function judge(tables, character) {
  const features = (key) => character[key].map((name) => find(tables[key], name)).filter(Boolean);
  const named = (key) =>
    features(key)
      .map((feature) => feature.name)
      .join(",");
  const ranks = Object.values(character.skills).map((rank, index) => [`rank_${index + 1}`, rank]);
  const derived = figures(tables.sheet, {
    ...Object.fromEntries(ranks),
    traits: named("traits"),
    equipment: named("equipment"),
  });
  const [spent, budget] = [Number(derived.cp_spent), (character.cp ?? tables.starting_cp) + character.earned_cp];
  const fighting = skillNamed(character, character.fights_with);
  return {
    faults: [
      ...skillFaults(tables, character),
      ...featureFaults(tables, character, "traits", "Traits"),
      ...featureFaults(tables, character, "equipment", "Equipment"),
      ...limitFaults(tables, character, spent, budget),
    ],
    figures: {
      cp_budget: budget,
      cp_spent: spent,
      cp_left: budget - spent,
      fight_rank: fighting === undefined ? tables.default_roll : character.skills[fighting],
    },
    initiative: {
      code: derived.initiative ?? "?",
      modifier: sum([...features("traits"), ...features("equipment")].map((feature) => feature.initiative)),
    },
  };
}

function* skillFaults(tables, character) {
  const names = Object.keys(character.skills);
  for (const name of names) {
    const [path, first] = [["skills", name], names.find((other) => fold(other) === fold(name))];
    if (!name) yield fault(path, "A skill has no name.", "skills");
    else if (first !== name) yield fault(path, `${name} is the same skill as ${first}; keep one.`, "skills");
    if (character.skills[name] < tables.free_rank) {
      yield fault(path, `${name} is below the lowest rank, which is ${tables.free_rank}.`, "skill-costs");
    }
  }
  if (character.fights_with && skillNamed(character, character.fights_with) === undefined) {
    yield fault(["fights_with"], `There is no skill “${character.fights_with}” to fight with.`, "attacks");
  }
}

function* featureFaults(tables, character, key, module) {
  const features = character[key].map((name) => find(tables[key], name));
  for (const [index, feature] of features.entries()) {
    const message = feature
      ? `${feature.name} is listed twice.`
      : `The ${module} module has no “${character[key][index]}”.`;
    if (!feature || features.indexOf(feature) < index) yield fault([key, index], message, `${key}-module`);
  }
}

function* limitFaults(tables, character, spent, budget) {
  if (spent > budget)
    yield fault(["skills"], `These skills cost ${spent} CP, and the budget is ${budget}.`, "character-points");
  let earned = character.earned_cp;
  for (const [name, rank] of Object.entries(character.skills)) {
    const needed = costPastLimit(tables, rank);
    const message = `${name} is past the starting limit of rank ${tables.starting_rank_limit}, which takes ${needed} earned CP.`;
    if (needed <= earned) earned -= needed;
    else yield fault(["skills", name], message, "starting-limit");
  }
  if (character.traits.length > tables.most_traits) {
    yield fault(["traits"], `A character has at most ${count(tables.most_traits, "Trait")}.`, "traits-module");
  }
  if (character.setbacks > tables.setback_limit) {
    yield fault(["setbacks"], `A character holds at most ${count(tables.setback_limit, "Setback")}.`, "setbacks");
  }
}

export const costPastLimit = (tables, rank) =>
  Math.max(0, cost(tables, rank) - cost(tables, tables.starting_rank_limit));
