// The character as the builder shows and prints it.
import { printed, signed } from "../../assets/js/numbers.js";
import { held } from "./judging.js";

export function printout({ tables, character, verdict: { grown, figures, sheet } }) {
  const names = (key) =>
    held(tables, grown, key)
      .map((entry) => entry.name)
      .join(", ");
  const skill = ([id, rank]) => [
    `${tables.sheet.skills[id].name}, rank ${rank}`,
    sheet[`${tables.sheet.skills[id].field}_roll`],
  ];
  const characteristic = ({ id, name, brief, text }) =>
    `${name}${grown.spent.includes(id) ? " (spent)" : ""}: ${brief || text}`;
  const weapon = ({ name, damage }) => [name, `${printed(damage)} damage`];
  const fields = (labels) => Object.entries(labels).map(([label, field]) => [label, sheet[field] ?? ""]);
  return [
    ["Traits", tables.traits.map(({ id, name }) => [name, printed(grown.traits[id])])],
    ["Skills", Object.entries(grown.skills).map(skill)],
    ["Domains", names("domains")],
    ["Characteristics", held(tables, grown, "characteristics").map(characteristic).join("\n")],
    [
      "Health",
      [
        ["Hit Points", figures.hit_points],
        ["Wound boxes", figures.wound_boxes.join(", ")],
        ["HP lost", character.damage || ""],
        character.psychic && ["PPP", figures.psychic_points],
        ["PPP boxes", figures.psychic_boxes.join(", ")],
        ["PPP spent", character.ppp_spent || ""],
        figures.penalty < 0 && ["Penalty", signed(figures.penalty)],
      ],
    ],
    ["Powers", character.powers.join("\n")],
    [
      "Combat",
      [
        ...fields({ Initiative: "initiative_roll", Defence: "defense_unarmed", "Armed defence": "defense_armed" }),
        ...held(tables, grown, "weapons").map(weapon),
        ["Armor", names("armor")],
        ...fields({ "Damage taken": "armor_reduction", Drawbacks: "armor_drawbacks" }),
      ],
    ],
    ["Purchases", grown.log.map(({ label, price }) => [label, `${price} XP`])],
    [
      "Record",
      [
        ["XP spent", `${figures.xp_spent} of ${figures.xp_spent + figures.xp_left}`],
        character.tokens_earned > 0 && ["Tokens", `${character.tokens_held} held, ${character.tokens_earned} earned`],
        character.kismet_used && ["Kismet", "used"],
        ["Age", character.age],
        ["Cash", character.cash],
        ["Player", character.player],
      ],
    ],
  ];
}
