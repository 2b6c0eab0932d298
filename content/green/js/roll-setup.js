// Opens the roll dialog for the builder's buttons.
import * as dialog from "../../assets/js/roll/dialog.js";
import system from "../tables/rolls.js";

const { attribute, printed } = system.runtime.builtIn;

const diceOf = ({ code, skill, drawback }) => ({
  dice: attribute(code, "dice"),
  pips: attribute(code, "pips"),
  skill,
  ...(drawback && { armor_dice: drawback.dice, armor_points: drawback.points }),
});

export function openRoll(preset) {
  const { label, traits, trait, damage, modifier = 0, woundPenalty = 0, role, characteristics, against } = preset;
  const weapon = damage ? system.runtime.find(system.library("rules").weapons, label).id : "";
  const option = ([name, each]) => ({ name: `${name} ${printed(each.code)}`, inputs: diceOf(each) });
  const lacks = (id) => !characteristics.includes(id) || (id === "focused" && role);
  return dialog.openRoll({
    game: "green",
    roll: "trait",
    title: label,
    inputs: {
      ...(!traits && diceOf(preset)),
      ...{ modifier, wounds: woundPenalty, weapon, role: role ?? "acting" },
      against: against ?? (weapon || role ? "opponent" : "difficulty"),
    },
    variants: traits && {
      name: "Trait",
      chosen: Object.keys(traits).indexOf(trait),
      options: Object.entries(traits).map(option),
    },
    hidden: ["lucky", "heroic", "focused"].filter(lacks),
  });
}
