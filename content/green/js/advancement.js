// The browser's twin of d6srd/games/green/advancement.py. It needs figures.js, loaded as a classic script.
import { find } from "../../assets/js/builder/names.js";
import { codeText, parseCode, toPips } from "./codes.js";
import { byId, create, fault, opposite } from "./creation.js";

// The character after every purchase. `log` has those that could be made, each with its `index` in the file.
export function advance(tables, character) {
  const grown = { ...create(tables, character), log: [], xpSpent: 0 };
  character.purchases.forEach((purchase, index) => {
    const { refused, rule, label, price, changes } = offer(tables, grown, purchase);
    if (refused) grown.faults.push(fault(["purchases", index], refused, rule));
    else
      Object.assign(grown, changes, { log: [...grown.log, { label, price, index }], xpSpent: grown.xpSpent + price });
  });
  let left = tables.xp.starting + character.xp;
  const unpaid = grown.log.find(({ price }) => (left -= price) < 0);
  if (unpaid)
    grown.faults.push(fault(["purchases", unpaid.index], `The XP run out at “${unpaid.label}”.`, "experience"));
  grown.spent = character.spent.map((name) => find(tables.characteristics, name)?.id).filter(Boolean);
  return grown;
}

// What a purchase would do now, as { label, price, changes }, or why it can't be made, as { refused, rule }.
export function offer(tables, grown, purchase) {
  if (purchase.hit_points) return hitPoints(tables, grown, purchase.hit_points);
  if (purchase.move_die) return moveDie(tables, grown, purchase.move_die);
  if (purchase.swap) return swap(tables, grown, purchase.swap);
  return skillRank(tables, grown, purchase.skill);
}

const refuse = (refused, rule) => ({ refused, rule });

function skillRank(tables, grown, typed) {
  const skill = find(tables.learnable, typed);
  if (!skill && find(tables.with_families, typed))
    return refuse(`${typed} is bought one family at a time.`, "skill-families");
  if (!skill) return refuse(`There is no skill “${typed}”.`, "skill");
  const rank = Object.hasOwn(grown.skills, skill.id) ? grown.skills[skill.id] : 0;
  const price = tables.skill_prices[parseCode(tables, grown.traits[skill.trait]).dice][rank];
  if (price === undefined) return refuse(`${skill.name} is at the top rank.`, "skill-ranks");
  return {
    label: `${skill.name}, rank ${rank + 1}`,
    price,
    changes: { skills: { ...grown.skills, [skill.id]: rank + 1 } },
  };
}

function hitPoints(tables, grown, amount) {
  const { hit_points_gained: step, hit_point_bands: bands } = tables.xp;
  if (amount % step) return refuse(`Hit Points are bought ${step} at a time, not ${amount}.`, "buying-hit-points");
  const fields = Object.entries(grown.traits).map(([id, code]) => [tables.sheet.traits[id], code]);
  const before =
    asNumber(figures(tables.sheet, Object.fromEntries(fields), "sheet").hit_points_base) + grown.boughtHitPoints;
  let price = 0;
  for (let total = before + step; total <= before + amount; total += step) {
    price += bands.find((band) => total <= (band.up_to ?? Infinity)).price;
  }
  return {
    label: `+${amount} HP, to ${before + amount}`,
    price,
    changes: { boughtHitPoints: grown.boughtHitPoints + amount },
  };
}

// A figure as figures.js prints it.
export const asNumber = (figure = "") => Number(figure.replace("−", "-"));

function moveDie(tables, grown, { from, to }) {
  const [giver, taker] = [from, to].map((typed) => find(tables.traits, typed));
  if (!giver || !taker) return refuse(`There is no Trait “${giver ? to : from}”.`, "moving-a-die");
  if (giver === taker) return refuse("Choose two different Traits.", "moving-a-die");
  const moved = ({ id }, dice) => {
    const code = parseCode(tables, grown.traits[id]);
    const pips = toPips(tables, grown.traits[id]) + dice * tables.creation.pips_per_die;
    return { pips, code: codeText({ ...code, dice: code.dice + dice }) };
  };
  const [less, more] = [moved(giver, -1), moved(taker, 1)];
  if (less.pips < tables.trait_pips.least) return refuse(`${giver.name} has no die to spare.`, "moving-a-die");
  if (more.pips > tables.trait_pips.most) {
    return refuse(`${taker.name} would be ${more.code}, above the cap of ${tables.creation.cap}.`, "moving-a-die");
  }
  const traits = { ...grown.traits, [giver.id]: less.code, [taker.id]: more.code };
  return { label: `A die from ${giver.name} to ${taker.name}`, price: tables.xp.move_die, changes: { traits } };
}

function swap(tables, grown, { from, to }) {
  const key = ["domains", "characteristics"].find((each) => grown[each].includes(find(tables[each], from)?.id));
  if (!key) return refuse(`You have no “${from}” to swap.`, "swapping");
  const [old, fresh] = [from, to].map((typed) => find(tables[key], typed));
  if (!fresh) return refuse(`${old.name} can’t be swapped for “${to}”.`, "swapping");
  if (grown[key].includes(fresh.id)) return refuse(`You already have ${fresh.name}.`, "swapping");
  const other = opposite(
    fresh,
    grown[key].filter((id) => id !== old.id).map((id) => byId(tables[key], id)),
  );
  if (other) return refuse(`${fresh.name} is the opposite of ${other.name}.`, "opposed-pairs");
  const price = key === "domains" ? tables.xp.swap_domain : tables.xp.swap_characteristic;
  const changes = { [key]: grown[key].map((id) => (id === old.id ? fresh.id : id)) };
  return { label: `${old.name} swapped for ${fresh.name}`, price, changes };
}
