// One fighter's own page: its track and conditions to change by hand, its rolls, and its place in the fight.
import { draw } from "../builder/blocks.js";
import { button, buttons, heading, hint, pageHead } from "../builder/controls.js";
import { pageProblems } from "../builder/problems.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { doneBar, moveButton, state } from "./board.js";
import { SIDES } from "./stored.js";

export function fighterPage(app, fighter) {
  const { game, side, entry, key } = fighter;
  const isMaking = app.page === "figures" && !entry.character;
  const body = h(
    "div",
    { class: "editor page", "data-key": `${key} ${isMaking}` },
    pageHead(heading(fighter.name), "#/", t("fight_back")),
    h("div", { class: "fighter-summary" }, state(app, fighter)),
    h("h3", { class: "visually-hidden" }, t(isMaking ? "fight_figures" : "builder_play")),
    isMaking ? draw(fighter, side.make) : [!entry.character && statBlock(fighter), draw(fighter, side.show)],
    pageProblems(fighter, { keys: Object.keys(game.declared.fields), listsToDo: isMaking }),
    place(app, fighter, isMaking),
  );
  return [body, doneBar(app)];
}

function statBlock({ game, scope, character }) {
  const fact = ([name, value]) => value && h("div", {}, h("dt", {}, name), h("dd", {}, game.printed(value)));
  return [h("dl", { class: "facts" }, game.statBlock(scope).map(fact)), character.tactics && hint(character.tactics)];
}

function place(app, fighter, isMaking) {
  const { entry, key, name } = fighter;
  const link = (href, words) => h("a", { class: "button", href }, words);
  const changeSide = ({ fight }) => {
    for (const each of fight.fighters) if (each.key === key) each.side = SIDES.find((side) => side !== entry.side);
  };
  const another = () => {
    const unhurt = Object.entries(entry.state).filter(([id]) => !fighter.game.declared.fields[id]?.play);
    const message = t("fight_added", { names: [fighter.character.name] });
    app.join([name], [{ ...entry, state: Object.fromEntries(unhurt) }], { message });
  };
  const remove = () => {
    app.go();
    app.remove(name, [key]);
  };
  return h(
    "div",
    { class: "fighter-place" },
    buttons(
      entry.character
        ? link(new URL(`builder/#/${entry.character}/play`, app.game.folder), t("fight_in_builder"))
        : [!isMaking && link(`#/${key}/figures`, t("fight_figures")), button(app, t("fight_another"), another)],
      app.turns.way.order === "each" && [
        moveButton(app, fighter, -1, t("fight_earlier")),
        moveButton(app, fighter, 1, t("fight_later")),
      ],
      button(app, t("fight_change_side"), () => app.change(t("fight_change_side_of", { name }), changeSide)),
      button(app, t("fight_remove"), remove),
    ),
  );
}
