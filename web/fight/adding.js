// The page on which fighters join: characters from the shelf, a link or the ready-made list, and enemies.
import { adopt, importCharacters } from "../builder/importing.js";
import { linkForm } from "../builder/backup.js";
import { nameOf, stateOf } from "../builder/cards.js";
import { button, buttons, counter, folded, heading, hint, option, pageHead, row } from "../builder/controls.js";
import { searched } from "../builder/fields.js";
import { readLink } from "../builder/links.js";
import { whyUnreadable } from "../builder/reading.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { doneBar } from "./board.js";
import { MOST_FIGHTERS } from "./stored.js";

const part = (title, ...children) => h("section", { "data-key": title }, h("h3", {}, title), children);

export function addingPage(app) {
  const { game, store } = app;
  const records = store.readable();
  const copyOf = ({ name }) => records.findLast((record) => record.origin === name && record.character.name === name);
  const copies = game.readyMade.map(copyOf);
  const own = records.filter((record) => !copies.includes(record));
  const cards = (options) => h("div", { class: "options" }, options);
  const body = h(
    "div",
    { class: "editor page", "data-key": "add" },
    pageHead(heading(t("fight_add")), "#/", t("fight_back")),
    own.length > 0 && part(t("builder_yours"), cards(own.map((record) => toggle(app, record.character, record)))),
    copies.length > 0 &&
      part(
        t("fight_ready_made"),
        cards(game.readyMade.map((file, at) => toggle(app, file, copies[at]))),
        hint(t("fight_ready_made_hint")),
      ),
    folded(
      t("fight_from_link"),
      hint(t("fight_from_link_hint")),
      linkForm((link) => receive(app, link)),
    ),
    part(t("fight_side_enemy"), buttons(button(app, t("fight_make_up"), () => makeUp(app))), enemies(app)),
  );
  return [body, doneBar(app, t("fight_count", { n: app.fighters.length }))];
}

/** A ready-made character has no `record` until it has been put on the shelf. */
function toggle(app, file, record) {
  const name = nameOf(file);
  const fighter = record && app.fighters.find(({ entry }) => entry.character === record.id);
  const join = () => app.join([name], [{ character: record?.id ?? adopt(app, file.name) }]);
  const text = record ? stateOf(app.game, record.character) : file.concept;
  return option(app, { name, text, chosen: Boolean(fighter) }, fighter ? () => app.remove(name, [fighter.key]) : join);
}

async function receive(app, link) {
  try {
    importCharacters(app, await readLink(app.game, link), {}, (ids) => {
      const names = ids.map((id) => nameOf(app.store.get(id).character));
      const newcomers = ids.map((character) => ({ character }));
      app.join(names, newcomers, { message: t("fight_added", { names }) });
    });
  } catch (error) {
    app.say(t("builder_link_refused", { why: whyUnreadable(error) }), "bad");
  }
}

function enemies(app) {
  const all = [...app.enemies].map(([id, { name, concept }]) => ({ id, name, text: concept }));
  const line = ({ id, name, text }) => {
    const keys = app.fighters.filter(({ entry }) => entry.enemy === id).map(({ key }) => key);
    const change = (count) =>
      count < keys.length
        ? app.remove(name, keys.sort((one, other) => one - other).slice(count))
        : app.join([name], Array(count - keys.length).fill({ enemy: id }));
    return row(name, text, counter(app, name, keys.length, change, { least: 0, most: MOST_FIGHTERS }));
  };
  const [search, entries] = searched(app, { key: "enemies", name: t("fight_side_enemy"), entries: all });
  return [search, h("div", { class: "rows" }, entries.map(line))];
}

function makeUp(app) {
  const kinds = app.fight.fighters.map((entry) => entry.made_up ?? 0);
  const [key] = app.join(
    [t("fight_made_up")],
    [{ made_up: Math.max(0, ...kinds) + 1, state: app.games.enemy.madeUp() }],
  );
  if (key) app.go(key, "figures");
}
