// A character's skills: adding, naming, raising and lowering them, at creation and afterwards.
import { button, buttons, field, folded, hint } from "../../assets/js/builder/controls.js";
import { h } from "../../assets/js/dom.js";
import { cost, costPastLimit, skillNamed } from "./judging.js";

// The CP to lift a skill from this rank to the next, and why that can't be done, if it can't.
function nextRank({ tables, character, verdict }, rank) {
  const price = cost(tables, rank + 1) - cost(tables, rank);
  const earnedLeft = Object.values(character.skills).reduce(
    (left, each) => left - costPastLimit(tables, each),
    character.earned_cp,
  );
  const left = Math.max(verdict.figures.cp_left, 0);
  if (Number.isNaN(price)) return { closed: "There is no higher rank." };
  if (rank >= tables.starting_rank_limit && price > earnedLeft) {
    return {
      price,
      closed: `Past the starting limit, rank ${rank + 1} takes ${price} earned CP; you have ${Math.max(earnedLeft, 0)} to spare.`,
    };
  }
  return { price, closed: price > left && `Rank ${rank + 1} costs ${price} CP; you have ${left} left.` };
}

// Puts `replacement`, a [name, rank] pair, in a skill's place, or with none removes the skill.
function replaceSkill(draft, name, replacement) {
  if (skillNamed(draft, draft.fights_with) === name) draft.fights_with = replacement?.[0] ?? "";
  const skills = Object.entries(draft.skills).map((skill) => (skill[0] === name ? replacement : skill));
  draft.skills = Object.fromEntries(skills.filter(Boolean));
}

function nameRefused(character, name, renamed) {
  const same = skillNamed(character, name);
  if (!name) return "Type a name for the skill first.";
  return same !== undefined && same !== renamed && `You already have ${same}.`;
}

function skillRow(app, [name, rank]) {
  const { price, closed } = nextRank(app, rank);
  const to = (label, replacement) => app.edit(`${label} ${name}`, (draft) => replaceSkill(draft, name, replacement));
  const rename = ({ target }) => {
    const refused = nameRefused(app.character, target.value.trim(), name);
    return refused ? app.say(refused, "bad") : to("renaming", [target.value, rank]);
  };
  const lower =
    rank > app.tables.free_rank + 1
      ? button(app, "−", () => to("lowering", [name, rank - 1]), { label: `Lower ${name}` })
      : button(app, "×", () => to("removing", null), { label: `Remove ${name}` });
  return h(
    "div",
    { class: "row" },
    h("div", {}, h("input", { "aria-label": `Name of the skill ${name}`, value: name, onchange: rename })),
    h(
      "div",
      { class: "row-controls" },
      lower,
      h("b", { class: "figure" }, h("span", { class: "visually-hidden" }, "Rank "), rank),
      button(app, "+", () => to("raising", [name, rank + 1]), { label: `Raise ${name}`, closed, "data-repeats": true }),
    ),
    h("small", {}, `${cost(app.tables, rank)} CP spent. ${closed || `The next rank costs ${price}.`}`),
  );
}

function learn(app, name) {
  const refused = nameRefused(app.character, name) || nextRank(app, app.tables.free_rank).closed;
  if (refused) return app.say(refused);
  if (name === app.draft("skills").trim()) app.setDraft("skills", "");
  return app.edit(`adding ${name}`, (draft) => (draft.skills = { ...draft.skills, [name]: app.tables.free_rank + 1 }));
}

function ideas(app, closed) {
  const idea = (name) =>
    button(app, name, () => learn(app, name), { kind: "small", closed: nameRefused(app.character, name) || closed });
  const groups = [...app.tables.callings, { name: "Pastimes", skills: app.tables.pastimes }].filter(
    ({ skills }) => skills.length,
  );
  return folded(
    "Need ideas?",
    groups.map(({ name, skills }) => [h("p", { class: "group" }, name), buttons(skills.map(idea))]),
  );
}

export function skillList(app) {
  const { price, closed } = nextRank(app, app.tables.free_rank);
  const onsubmit = (event) => {
    event.preventDefault();
    app.ui.adding = null;
    learn(app, app.draft("skills").trim());
  };
  const name = h("input", {
    autocomplete: "off",
    value: app.draft("skills"),
    oninput: ({ target }) => app.setDraft("skills", target.value, target.form),
  });
  return [
    h(
      "div",
      { class: "rows", "data-key": "skills" },
      Object.entries(app.character.skills).map((skill) => skillRow(app, skill)),
    ),
    h(
      "form",
      { class: "one-line", onsubmit },
      field("New skill", name),
      h("button", { class: "button primary", "aria-disabled": closed && true }, "Add"),
    ),
    hint(closed || `A new skill starts at rank ${app.tables.free_rank + 1}, for ${price} CP.`),
    ideas(app, closed),
  ];
}
