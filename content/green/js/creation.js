// The browser's twin of d6srd/games/green/creation.py. A fault is `unfinished` if the player has only to carry on.
import { find } from "../../assets/js/builder/names.js";
import { count } from "../../assets/js/numbers.js";
import { fromPips, inWords, parseCode, toPips } from "./codes.js";

const LISTS = {
  domains: ["Domain", "domain"],
  characteristics: ["Characteristic", "characteristic"],
  weapons: ["weapon", "weapon"],
  armor: ["armor", "wearing-armor"],
};

export const fault = (path, message, rule, unfinished = false) => ({ path, message, rule, unfinished });

export const opposite = (entry, held) =>
  held.find((other) => entry.pair && other.pair === entry.pair && other !== entry);

export const byId = (entries, id) => entries.find((entry) => entry.id === id);

// The character before any purchase. Entries are given by id, and Traits as dice codes by id.
export function create(tables, character) {
  const faults = [];
  const ids = (entries) => entries.map((entry) => entry.id);
  const [domains, characteristics] = ["domains", "characteristics"].map((key) =>
    ids(paired(tables, character, key, faults)),
  );
  const traits = traitCodes(tables, character.traits, faults);
  const [weapons, armor] = ["weapons", "armor"].map((key) => lookedUp(tables, character, key, faults));
  for (const [index, piece] of armor) {
    const [at, first] = [...armor].find(([, other]) => other.slot === piece.slot);
    if (at < index)
      faults.push(fault(["armor", index], `${piece.name} can’t be worn with ${first.name}.`, "wearing-armor"));
  }
  const worn = { weapons: ids([...weapons.values()]), armor: ids([...armor.values()]) };
  return { startingTraits: traits, traits, domains, characteristics, ...worn, faults, skills: {}, boughtHitPoints: 0 };
}

// The entries that a list names, by their position in it.
function lookedUp(tables, character, key, faults) {
  const [[kind, rule], found] = [LISTS[key], new Map()];
  character[key].forEach((typed, index) => {
    const entry = find(tables[key], typed);
    if (entry) found.set(index, entry);
    else faults.push(fault([key, index], `There is no ${kind} “${typed}”.`, rule));
  });
  return found;
}

function paired(tables, character, key, faults) {
  const [wanted, given, chosen] = [tables.creation[key], character[key].length, []];
  const message = `Choose ${count(wanted, LISTS[key][0])}; you have ${given}.`;
  if (given !== wanted) faults.push(fault([key], message, "character-creation", given < wanted));
  for (const [index, entry] of lookedUp(tables, character, key, faults)) {
    const other = opposite(entry, chosen);
    if (chosen.includes(entry)) {
      faults.push(fault([key, index], `${entry.name} is listed twice.`, "character-creation"));
      continue;
    }
    if (other) faults.push(fault([key, index], `${entry.name} is the opposite of ${other.name}.`, "opposed-pairs"));
    chosen.push(entry);
  }
  return chosen;
}

function traitCodes(tables, written, faults) {
  const given = new Map();
  for (const [typed, code] of Object.entries(written)) {
    const [path, trait] = [["traits", typed], find(tables.traits, typed)];
    if (!trait) faults.push(fault(path, `There is no Trait “${typed}”.`, "trait-dice"));
    else if (given.has(trait)) faults.push(fault(path, `${trait.name} is listed twice.`, "trait-dice"));
    else {
      given.set(trait, code);
      const [why, rule] = codeFault(tables, code) ?? [];
      if (why) faults.push(fault(path, `${trait.name} is ${code}, but ${why}.`, rule));
    }
  }
  const [codes, left] = [Object.values(written), pipsLeft(tables, written)];
  if (codes.length < tables.traits.length) {
    faults.push(fault(["traits"], "Give every Trait its dice.", "trait-dice", true));
  } else if (codes.length === tables.traits.length && left) {
    const message = left > 0 ? `Share out the last ${inWords(tables, left)}.` : `Take away ${inWords(tables, -left)}.`;
    faults.push(fault(["traits"], message, "trait-dice", left > 0));
  }
  return Object.fromEntries(
    tables.traits.map((trait) => [trait.id, given.get(trait) ?? fromPips(tables, tables.trait_pips.least)]),
  );
}

function codeFault(tables, code) {
  const [pips, { least, most }] = [toPips(tables, code), tables.trait_pips];
  if (parseCode(tables, code).sides !== tables.sheet.sides)
    return [`a Trait’s dice are d${tables.sheet.sides}`, "trait-dice"];
  if (pips < least) return [`no Trait is below ${fromPips(tables, least)}`, "trait-dice"];
  if (pips > most) return [`no Trait starts above ${tables.creation.cap}`, "trait-dice"];
  return code === fromPips(tables, pips) ? null : [`that is written ${fromPips(tables, pips)}`, "pips"];
}

export function pipsLeft(tables, traits) {
  return Object.values(traits).reduce((left, code) => left - toPips(tables, code), tables.sheet.total_pips);
}
