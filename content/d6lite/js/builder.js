// d6Lite's character builder.
import { start } from "../../assets/js/builder/start.js";
import { printed, signed } from "../../assets/js/numbers.js";
import { dice, judge } from "./judging.js";
import { play } from "./play.js";
import { advance, steps } from "./steps.js";

function meters({ tables, character, verdict }, page) {
  const { cp_left, cp_spent } = verdict.figures;
  if (page === play.id) {
    return [
      [
        "Setbacks",
        `${character.setbacks} of ${tables.setback_limit}`,
        character.setbacks >= tables.setback_limit && "bad",
      ],
    ];
  }
  return [
    ["CP left", printed(cp_left), cp_left < 0 && "bad"],
    ["Spent", cp_spent],
    ["Initiative", verdict.initiative.code],
  ];
}

function printout({ tables, character, verdict }) {
  const { cp_spent, cp_budget } = verdict.figures;
  const party = character.party_initiative;
  return [
    ["Skills", Object.entries(character.skills).map(([name, rank]) => [name, dice(tables, rank)])],
    [
      "In play",
      [
        ["Fights with", character.fights_with || "Default Roll"],
        ["Initiative", verdict.initiative.code],
        party !== null && ["Party’s initiative", printed(dice(tables, party))],
        ["Setbacks", `${character.setbacks} of ${tables.setback_limit}`],
        ["What happened", character.setback_note],
        ["Traits", character.traits.join(", ")],
        ["Equipment", character.equipment.join(", ")],
      ],
    ],
    ["Conditions", character.conditions.map(({ cause, dice: amount }) => [cause || "Condition", signed(amount)])],
    [
      "Record",
      [
        ["CP spent", `${cp_spent} of ${cp_budget}`],
        ["Earned CP", character.earned_cp || ""],
        ["Player", character.player],
        ["Campaign", character.campaign],
      ],
    ],
  ];
}

const blank = (tables) => ({ game: tables.id, name: "" });

start({ blank, judge, meters, printout, steps, advance, play }, new URL("../", import.meta.url));
