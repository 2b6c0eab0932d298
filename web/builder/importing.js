// Characters that come from a file, a link or the ready-made list. One that looks like a character on the shelf waits
// until the player has said which to keep.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { card, dated, nameOf, people, stateOf } from "./cards.js";
import { actions, button, buttons, heading, hint } from "./controls.js";
import { same } from "./undo.js";

export const isTwin = (game, record, character) =>
  record.character && same(game.written(record.character), game.written(character));

/**
 * The id on the shelf of a ready-made character, if there is one of that name. A player who comes back for more gets
 * the copy that they have been playing, and never a namesake of their own.
 */
export function adopt({ game, store }, name) {
  const data = game.readyMade.find((each) => each.name === name);
  const fresh = data && game.read(data);
  const isCopy = (record) => (record.origin === name && record.character?.name === name) || isTwin(game, record, fresh);
  const id = fresh && (store.all().findLast(isCopy)?.id ?? store.add(fresh));
  if (id) store.note(id, { origin: name });
  return id;
}

/**
 * Shelves `characters`, each with the `details` of its record. `done` is then called with each one's id on the shelf,
 * and with how many of them are new.
 */
export function importCharacters(app, characters, details, done) {
  const { fold } = app.game.runtime;
  const shelved = app.store.readable();
  const twins = characters.map((character) => shelved.find((record) => isTwin(app.game, record, character)));
  const unclaimed = shelved.filter((record) => !twins.includes(record));
  const arrivals = { details, done, ids: [], added: 0, waiting: [] };
  characters.forEach((character, index) => {
    const alike = unclaimed.findLastIndex((record) => fold(record.character.name) === fold(character.name));
    if (twins[index]) arrivals.ids.push(twins[index].id);
    else if (character.name && alike >= 0) arrivals.waiting.push({ character, yours: unclaimed.splice(alike, 1)[0] });
    else add(app, arrivals, character);
  });
  carryOn(app, arrivals);
}

function add(app, arrivals, character) {
  arrivals.ids.push(app.store.add(character, arrivals.details));
  arrivals.added += 1;
}

function carryOn(app, arrivals) {
  app.set({ arrivals: arrivals.waiting.length > 0 && arrivals });
  if (app.ui.arrivals) app.showStart();
  else arrivals.done(arrivals.ids, arrivals.added);
}

const CHOICES = {
  keep: (app, arrivals, { yours }) => arrivals.ids.push(yours.id),
  replace(app, arrivals, { character, yours }) {
    app.store.remove(yours.id);
    add(app, arrivals, character);
  },
  both: (app, arrivals, { character }) => add(app, arrivals, character),
};

/** Asks about the first character that is waiting. */
export function lookAlike(app) {
  const { arrivals } = app.ui;
  const [{ character, yours }] = arrivals.waiting;
  const many = arrivals.waiting.length;
  const choice = (id, text, count, kind) => {
    const choose = () => {
      for (const each of arrivals.waiting.splice(0, count)) CHOICES[id](app, arrivals, each);
      carryOn(app, arrivals);
    };
    return button(app, text, choose, { kind });
  };
  const isAlone = many + arrivals.ids.length === 1;
  return h(
    "div",
    { class: "shelf", "data-key": "look-alike" },
    heading(t("builder_alike", { name: nameOf(yours.character) })),
    people(
      card(yours.character, [
        t("builder_alike_yours"),
        stateOf(app.game, yours.character),
        dated("builder_changed", yours.changed),
      ]),
      card(character, [t("builder_alike_new"), stateOf(app.game, character)]),
    ),
    actions(
      choice("keep", t(isAlone ? "builder_alike_open" : "builder_alike_keep"), 1, "primary"),
      choice("replace", t("builder_alike_replace"), 1),
      choice("both", t("builder_alike_both"), 1),
    ),
    hint(t("builder_alike_hint")),
    many > 1 &&
      buttons(
        choice("keep", t("builder_alike_keep_all", { n: many }), many, "small"),
        choice("replace", t("builder_alike_replace_all", { n: many }), many, "small"),
      ),
  );
}
