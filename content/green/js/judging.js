// The browser's twin of d6srd/games/green/judging.py. The derived figures are those of the sheet.
import { find } from "../../assets/js/builder/names.js";
import { Unreadable } from "../../assets/js/builder/reading.js";
import { sum } from "../../assets/js/numbers.js";
import { advance, asNumber } from "./advancement.js";
import { codeText, parseCode } from "./codes.js";
import { byId, fault } from "./creation.js";
import { sheetValues } from "./sheet.js";

// What the schema can't say about a file.
export function tidy(tables, character) {
  if (character.purchases.some((purchase) => Object.values(purchase).filter((part) => part !== null).length !== 1)) {
    throw new Unreadable("a purchase is one of skill, hit_points, move_die or swap");
  }
  const traits = Object.entries(character.traits).map(([name, typed]) => {
    const code = parseCode(tables, typed);
    if (!code) throw new Unreadable(`${name} is “${typed}”, which is not a dice code like ${tables.creation.cap}`);
    return [name, codeText(code)];
  });
  return { ...character, traits: Object.fromEntries(traits) };
}

// Besides the faults and figures, the verdict has `grown`, and the fields of the `sheet` and of a psychic's `card`.
export function judge(tables, character) {
  const grown = advance(tables, character);
  const [sheet, card] = sheetValues(tables.sheet, character, grown).map((form) => form.fields);
  const boxes = ({ names, size }, fields) => names.map((_, box) => asNumber(fields[`${size}_${box + 1}`]));
  const figures = {
    hit_points: asNumber(sheet.hit_points),
    wound_boxes: boxes(tables.sheet.wounds, sheet),
    psychic_points: character.psychic ? asNumber(card.psychic_points) : 0,
    psychic_boxes: character.psychic ? boxes(tables.sheet.psychic, card) : [],
    penalty: asNumber(card && !character.psychic ? card.wound_penalty : sheet.total_penalty),
    xp_spent: grown.xpSpent,
    xp_left: tables.xp.starting + character.xp - grown.xpSpent,
  };
  const verdict = { grown, sheet, card, figures };
  return { ...verdict, faults: [...grown.faults, ...playFaults(tables, character, verdict)] };
}

export const held = (tables, grown, key) => grown[key].map((id) => byId(tables[key], id));

// For each count that play changes: the most that it can be, what it counts, and the rule.
function playLimits(tables, character, { grown, figures }) {
  const tokens = sum(held(tables, grown, "characteristics").map((each) => each.tokens ?? 0));
  return {
    damage: [Math.max(figures.hit_points, 0), "Hit Points lost", "wound-boxes"],
    ppp_spent: [Math.max(figures.psychic_points, 0), "PPP spent", "psychic-power-points"],
    tokens_earned: [tokens, "Tokens earned", "characteristic"],
    tokens_held: [character.tokens_earned, "Tokens held", "characteristic"],
  };
}

function* playFaults(tables, character, verdict) {
  for (const [key, [most, what, rule]] of Object.entries(playLimits(tables, character, verdict))) {
    if (character[key] > most) yield fault([key], `${what} can be at most ${most}, not ${character[key]}.`, rule);
  }
  for (const [index, name] of character.spent.entries()) {
    if (!canSpend(tables, verdict.grown, name))
      yield fault(["spent", index], `${name} is not yours to tick off.`, "characteristic");
  }
}

function canSpend(tables, grown, name) {
  const entry = find(tables.characteristics, name);
  return entry?.spent && grown.characteristics.includes(entry.id);
}

// Keeps the state of play possible when a choice that it rests on changes.
export function settle(tables, draft) {
  const verdict = judge(tables, draft);
  for (const [key, [most]] of Object.entries(playLimits(tables, draft, verdict)))
    draft[key] = Math.min(draft[key], most);
  draft.tokens_held = Math.min(draft.tokens_held, draft.tokens_earned);
  draft.spent = draft.spent.filter((name) => canSpend(tables, verdict.grown, name));
}
