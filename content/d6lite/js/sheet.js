// The browser's twin of sheet_values in d6srd/games/d6lite/sheets.py. It needs figures.js, loaded as a classic script.
import { printed, signed, sum } from "../../assets/js/numbers.js";
import { filled } from "../../assets/js/sheet-parts.js";

const AS_TYPED = ["name", "player", "campaign", "concept", "description", "notes", "fights_with", "setback_note"];
const LISTS = ["traits", "equipment", "gear"];

/** The forms that a character file fills. `tables` is tables/sheet.json. */
export function sheetValues(tables, character) {
  const { skills: skillRows, conditions: conditionRows } = tables.rows;
  const skills = Object.entries(character.skills ?? {}).map(([name, rank]) => [name, rank, tables.costs[rank] ?? 0]);
  const conditions = (character.conditions ?? []).map(({ cause = "", dice = 0 }) => [cause, signed(dice)]);
  const party = character.party_initiative ?? null;
  const inputs = {
    cp: character.cp ?? tables.starting_cp,
    earned_cp: character.earned_cp ?? 0,
    other_cp: sum(skills.slice(skillRows.room).map(([, , cost]) => cost)) || null,
    capacity: tables.capacity,
    party_initiative: party !== null && printed(`${party}d${tables.sides}`),
  };
  for (const key of AS_TYPED) inputs[key] = character[key];
  for (const key of LISTS) inputs[key] = character[key]?.join(", ");
  for (let box = 1; box <= tables.capacity; box++) inputs[`setback_${box}`] = box <= character.setbacks;
  return [filled(tables, "sheet", inputs, [skillRows, skills], [conditionRows, conditions])];
}
