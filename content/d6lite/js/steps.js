// The steps of making a d6Lite character, and the page on which earned CP are spent.
import * as ui from "../../assets/js/builder/controls.js";
import { whoStep } from "../../assets/js/builder/who.js";
import { count, signed } from "../../assets/js/numbers.js";
import { skillNamed } from "./judging.js";
import { skillList } from "./skill-list.js";

const who = (app) => [ui.textField(app, "Player", "player"), ui.textField(app, "Campaign", "campaign")];

function budget(app) {
  const { tables, character } = app;
  const starting = character.cp ?? tables.starting_cp;
  const genre = ({ name, text, extra_cp, earned_cp }) => {
    const cp = Math.max(tables.starting_cp + extra_cp, 0);
    const choose = (draft) => Object.assign(draft, { cp: extra_cp ? cp : null, earned_cp });
    const chosen = cp === starting && earned_cp === character.earned_cp;
    const points = `${cp} CP${earned_cp ? `, and ${earned_cp} earned` : ""}.`;
    return ui.option(app, { name, text: `${points} ${text}`, chosen }, () => app.edit(`choosing ${name}`, choose));
  };
  return [
    ui.explain(app, "character-points"),
    ui.countRow(app, "Starting CP", "cp", { value: starting, note: "Your GM sets this." }),
    tables.genres.length > 0 && ui.section("Or take a budget that we suggest", ui.options(tables.genres.map(genre))),
  ];
}

function extras(app) {
  const { tables, character } = app;
  const skills = [["", "No skill (Default Roll)"], ...Object.keys(character.skills).map((name) => [name, name])];
  const fightWith = (name) => app.edit("choosing a fighting skill", (draft) => (draft.fights_with = name));
  const fighting = skillNamed(character, character.fights_with) ?? character.fights_with;
  const lost = !skills.some(([name]) => name === fighting);
  const describe = ({ initiative, helps, hinders }) =>
    [`Initiative ${signed(initiative)}.`, helps && `Helps with ${helps}.`, hinders && `Hinders ${hinders}.`]
      .filter(Boolean)
      .join(" ");
  const full = (_, chosen) =>
    chosen.length >= tables.most_traits && `The limit is ${count(tables.most_traits, "Trait")}.`;
  const module = (title, key, why) =>
    tables[key].length + character[key].length > 0 &&
    ui.folded(
      [`${title} (optional house rule)`, character[key].join(", ")],
      ui.explain(app, `${key}-module`),
      ui.picker(app, key, { describe, why }),
    );
  return [
    ui.select("Fights with", lost ? [...skills, [fighting, fighting]] : skills, fighting, fightWith),
    ui.listField(app, "Gear", "gear"),
    ui.textField(app, "Notes", "notes", { rows: 3 }),
    module("Traits", "traits", full),
    module("Equipment", "equipment"),
  ];
}

export const steps = [
  whoStep(who),
  {
    id: "budget",
    title: "Budget",
    heading: () => "Agree on a budget",
    keys: [],
    view: budget,
    done: ({ verdict }) => verdict.figures.cp_spent,
  },
  {
    id: "skills",
    title: "Skills",
    heading: () => "Invent your skills",
    keys: ["skills"],
    view: (app) => [ui.explain(app, "skills"), skillList(app)],
    done: ({ verdict }) => verdict.figures.cp_left === 0,
  },
  {
    id: "extras",
    title: "Extras",
    heading: () => "Finishing touches",
    keys: ["fights_with", "traits", "equipment"],
    view: extras,
    done: ({ character }) => character.fights_with || character.gear.length,
  },
];

function advanceView(app) {
  const earned = app.tables.session_cp;
  const award = () => app.edit("a session’s CP", (draft) => (draft.earned_cp += earned));
  return [
    ui.countRow(app, "Earned CP", "earned_cp", { note: "In all, spent or not." }),
    earned > 0 && ui.buttons(ui.button(app, `Add a session’s ${earned} CP`, award)),
    ui.section("Skills", skillList(app)),
  ];
}

export const advance = { id: "advance", title: "Advance", keys: [], view: advanceView };
