// The steps of making a Project Green character.
import * as ui from "../../assets/js/builder/controls.js";
import { whoStep } from "../../assets/js/builder/who.js";
import { h } from "../../assets/js/dom.js";
import { count, printed } from "../../assets/js/numbers.js";
import { deduction } from "./codes.js";
import { byId, opposite } from "./creation.js";
import { traitPage } from "./trait-page.js";

function who(app) {
  const { psychic, powers } = app.character;
  return [
    h("div", { class: "fields" }, ui.textField(app, "Age", "age"), ui.textField(app, "Player", "player")),
    ui.checkbox("This is the party’s psychic", psychic, (ticked) =>
      app.edit("changing who is psychic", (draft) => (draft.psychic = ticked)),
    ),
    psychic && ui.explain(app, "psychic"),
    (psychic || powers.length > 0) && ui.listField(app, "Powers", "powers"),
  ];
}

// The page for Domains or for Characteristics.
function pairs(key, kind, rule, describe) {
  const view = (app) => {
    const wanted = app.tables.creation[key];
    const why = (entry, chosen) => {
      const other = opposite(entry, chosen);
      if (other) return `The opposite of ${other.name}.`;
      return app.character[key].length >= wanted && `You have your ${wanted}; drop one first.`;
    };
    return [ui.explain(app, rule), ui.picker(app, key, { describe, why }), laterChanges(app, "swap")];
  };
  return {
    id: key,
    title: `${kind}s`,
    heading: ({ tables: { creation } }) => `Choose ${count(creation[key], kind)}`,
    keys: [key],
    view,
    done: () => true,
  };
}

function laterChanges(app, kind) {
  return (
    app.character.purchases.some((purchase) => purchase[kind]) &&
    ui.hint("These are your choices at creation. What XP have changed since is under Advance.")
  );
}

function armorEffect(tables, { id, reduction, reduction_dice, bonus, pool }) {
  const { drawback } = tables.sheet.armor[id];
  const effects = [
    (reduction || reduction_dice) && `Damage ${deduction(tables, reduction_dice, reduction)}.`,
    pool && `Defend with ${pool}.`,
    bonus && `Defence +${bonus}.`,
    drawback && `${drawback.name} ${deduction(tables, drawback.dice, drawback.points)}.`,
  ];
  return effects.filter(Boolean).join(" ");
}

function gear(app) {
  const { tables, character } = app;
  const weaponEffect = ({ damage, skill }) =>
    [`Damage ${printed(damage)}.`, skill && `${byId(tables.learnable, skill).name}.`].filter(Boolean).join(" ");
  const slotTaken = (piece, worn) => {
    const other = worn.find((each) => each.slot === piece.slot);
    return other && `It can’t be worn with ${other.name}.`;
  };
  const listed = (key) => character[key].join(", ") || "none";
  return [
    ui.hint("Agree with the GM on what you start with. All of this is optional."),
    ui.folded(["Weapons", listed("weapons")], ui.picker(app, "weapons", { describe: weaponEffect })),
    ui.folded(
      ["Armor", listed("armor")],
      ui.picker(app, "armor", { describe: (piece) => armorEffect(tables, piece), why: slotTaken }),
    ),
    ui.listField(app, "Gear", "gear"),
    ui.textField(app, "Cash", "cash"),
    ui.textField(app, "Notes", "notes", { rows: 3 }),
  ];
}

export const steps = [
  whoStep(who),
  pairs("domains", "Domain", "domain"),
  pairs("characteristics", "Characteristic", "characteristic", (entry) => entry.brief || entry.text),
  {
    id: "traits",
    title: "Traits",
    heading: ({ tables: { creation } }) => `Share out ${count(creation.dice, "die", "dice")}`,
    keys: ["traits"],
    view: (app) => [traitPage(app), laterChanges(app, "move_die")],
    done: () => true,
  },
  {
    id: "gear",
    title: "Gear",
    heading: () => "Pack your things",
    keys: ["weapons", "armor"],
    view: gear,
    done: ({ character }) => character.gear.length + character.weapons.length + character.armor.length,
  },
];
