// The browser's twin of sheet_values in d6srd/games/green/sheets.py. It needs figures.js, loaded as a classic script.
import { signed, sum } from "../../assets/js/numbers.js";
import { filled } from "../../assets/js/sheet-parts.js";

const AS_TYPED = ["name", "player", "age", "concept", "description", "cash", "notes", "kismet_used"];

/** The forms that a character file fills. `tables` is tables/sheet.json, and `grown` comes from advancement.js. */
export function sheetValues(tables, character, grown) {
  const choices = { ...chosen(tables, character, grown), ...traits(tables, grown.traits) };
  const inputs = marked(tables, "sheet", tables.wounds, choices, character.damage);
  const { psychic, powers = [], ppp_spent: spent } = character;
  if (!psychic && !powers.length && !spent) return [sheet(tables, character, grown, inputs)];

  const sources = traits(tables, Object.fromEntries(tables.psychic.traits.map((id) => [id, grown.traits[id]])));
  const own = { name: character.name, wound_penalty: figures(tables, inputs, "sheet").total_penalty, ...sources };
  const rows = [tables.rows.powers, powers.map((power) => [power])];
  const card = filled(tables, "psychic", marked(tables, "psychic", tables.psychic, own, spent), rows);
  return [sheet(tables, character, grown, { ...inputs, ppp_penalty: card.fields.ppp_penalty }), card];
}

function sheet(tables, character, grown, inputs) {
  const { characteristics, weapons, purchases } = tables.rows;
  const held = grown.characteristics.map((id) => tables.characteristics[id]);
  return filled(
    tables,
    "sheet",
    inputs,
    [characteristics, held.map(([name, effect]) => [name, effect, character.spent?.includes(name)])],
    [weapons, (grown.weapons.length ? grown.weapons : [tables.unarmed]).map((id) => tables.weapons[id].row)],
    [purchases, grown.log.map(({ label, price }) => [label, price])],
  );
}

function chosen(tables, character, grown) {
  const inputs = {
    ...traits(tables, grown.startingTraits, "_start"),
    gear: character.gear?.join(", "),
    tokens_held: character.tokens_held || null,
    hit_points_bought: grown.boughtHitPoints,
    xp_earned: tables.starting_xp + (character.xp ?? 0),
    other_xp: sum(grown.log.slice(tables.rows.purchases.room).map(({ price }) => price)) || null,
  };
  for (const key of AS_TYPED) inputs[key] = character[key];
  for (const id of grown.domains) inputs[tables.domains[id]] = true;
  for (const [id, rank] of Object.entries(grown.skills)) inputs[`${tables.skills[id].field}_rank`] = rank;
  for (let token = 1; token <= tables.tokens; token++) inputs[`token_${token}`] = token <= character.tokens_earned;
  for (const [slot, field] of Object.entries(tables.slots)) {
    const worn = grown.armor.map((id) => tables.armor[id]).filter((piece) => piece.slot === slot);
    inputs[field] = worn.map((piece) => piece.name).join(", ");
  }
  return inputs;
}

function traits(tables, codes, suffix = "") {
  const fields = Object.entries(codes).map(([id, code]) => [tables.traits[id] + suffix, code.replace("-", "−")]);
  return Object.fromEntries(fields);
}

/** `inputs` with a track's penalties and marks. Each box fills before the next, and the last takes what is left. */
function marked(tables, form, track, inputs, total = 0) {
  const sizes = figures(tables, inputs, form);
  const fields = { ...inputs };
  track.penalties.forEach((penalty, box) => (fields[`${track.penalty}_${box + 1}`] = signed(penalty)));
  for (let box = 1; total > 0; box++) {
    const marks = box < track.names.length ? Math.min(total, Number(sizes[`${track.size}_${box}`]) || 0) : total;
    fields[`${track.marks}_${box}`] = marks || null;
    total -= marks;
  }
  return fields;
}
