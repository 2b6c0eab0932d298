// The builder's front page: ways to start, the characters in this browser, and those lately deleted.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { isTwin, importCharacters } from "./importing.js";
import { backup, carryOver } from "./backup.js";
import { card, dated, nameOf, people, stateOf } from "./cards.js";
import { actions, button, buttons, folded, heading, hint } from "./controls.js";
import { download, fileName, readFile } from "./files.js";
import { pageToOpen, toSettle } from "./problems.js";
import { Unreadable, whyUnreadable } from "./reading.js";
import { DAYS_KEPT } from "./storage.js";

export function shelf(app) {
  const { game, store } = app;
  const records = store.all();
  const readable = records.filter((record) => record.character);
  const begin = (data, page) => app.go(store.add(game.read(data)), page);
  const file = h("input", {
    type: "file",
    hidden: true,
    multiple: true,
    onchange: ({ target }) => bringIn(app, target),
  });
  const readyMade = (data) => {
    const onclick = () => importCharacters(app, [game.read(data)], { origin: data.name }, ([id]) => app.go(id, "sheet"));
    return card(data, [data.concept], { onclick });
  };
  return h(
    "div",
    { class: "shelf", "data-key": "shelf" },
    actions(
      button(app, t("builder_new"), () => begin(game.blank(), game.steps[0].id), { kind: "primary" }),
      game.random.length > 0 && button(app, t("builder_random"), () => begin(randomCharacter(game, readable), "sheet")),
      button(app, t("builder_import"), ({ target }) => target.nextSibling.click()),
      file,
    ),
    heading(t("builder_yours")),
    records.length
      ? people(records.map((record) => (record.damage ? damaged : saved)(app, record)))
      : hint(t("builder_none_yet")),
    backup(app, readable),
    recentlyDeleted(app),
    carryOver(app, readable),
    game.readyMade.length > 0 && [h("h2", {}, t("builder_ready_made")), people(game.readyMade.map(readyMade))],
  );
}

function saved({ game }, { id, character, changed }) {
  const verdict = game.judge(character);
  const n = toSettle(verdict).length;
  const badge = n > 0 && h("span", { class: "badge badge-house" }, t("builder_to_settle", { n }));
  const notes = [character.concept, stateOf(game, character, verdict), dated("builder_changed", changed)];
  return card(character, notes, { href: `#/${id}/${pageToOpen(game, verdict, "play")}`, "data-key": id }, badge);
}

function damaged(app, record) {
  const why = record.damage instanceof Unreadable ? record.damage.message : t("builder_data_damaged");
  const save = () => download(fileName(t("builder_damaged_name"), "txt"), new Blob([record.text]));
  return h(
    "div",
    { class: "card" },
    h("p", {}, t("builder_damaged", { why })),
    buttons(
      button(app, t("builder_damaged_save"), save),
      button(app, t("builder_damaged_delete"), () => remove(app, record)),
    ),
  );
}

const nameIn = (record) => (record.character ? nameOf(record.character) : t("builder_damaged_name"));

export function restoreButton(app, record, text, label) {
  const restore = () => {
    app.store.restore(record.id);
    app.say(t("builder_restored", { name: nameIn(record) }), "good");
  };
  return button(app, text, restore, { kind: "small", label });
}

export function remove(app, record) {
  app.store.remove(record.id);
  app.go();
  app.say(t("builder_deleted", { name: nameIn(record) }), "", () => restoreButton(app, record, t("builder_undo")));
}

function recentlyDeleted(app) {
  const line = (record) => {
    const name = nameIn(record);
    const erase = () => {
      app.store.erase(record.id);
      app.say(t("builder_erased", { name }));
    };
    const ask = () => app.ask(t("builder_erase_warning", { name }), erase);
    const notes = [
      record.character && stateOf(app.game, record.character),
      dated("builder_deleted_at", record.deleted),
    ];
    return h(
      "div",
      { class: "row", "data-key": record.id },
      h(
        "div",
        {},
        h("strong", {}, name),
        notes.map((note) => note && h("small", {}, note)),
      ),
      h(
        "div",
        { class: "row-controls" },
        restoreButton(app, record, t("builder_restore"), t("builder_restore_named", { name })),
        button(app, t("builder_erase"), ask, { kind: "small", label: t("builder_erase_named", { name }) }),
      ),
    );
  };
  const records = app.store.deleted();
  const summary = [t("builder_recently_deleted"), t("builder_days_kept", { n: DAYS_KEPT })];
  return records.length > 0 && folded(summary, h("div", { class: "rows" }, records.map(line)));
}

// Drawn from those with a name that is not on the shelf yet, or else from those who are not, while there are any.
function randomCharacter(game, records) {
  const taken = new Set(records.map((record) => record.character.name));
  const unseen = game.random.filter((each) => !records.some((record) => isTwin(game, record, game.read(each))));
  const fresh = unseen.some((each) => !taken.has(each.name)) ? unseen.filter((each) => !taken.has(each.name)) : unseen;
  const pool = fresh.length ? fresh : game.random;
  return pool[Math.floor(Math.random() * pool.length)];
}

async function bringIn(app, input) {
  const files = [...input.files];
  input.value = ""; // so that the same file can be chosen again
  const [characters, refusals] = [[], []];
  for (const file of files) {
    try {
      characters.push(...(await readFile(app.game, file)));
    } catch (error) {
      refusals.push(t("builder_import_refused", { file: file.name, why: whyUnreadable(error) }));
    }
  }
  importCharacters(app, characters, { backedUp: true }, (ids, added) => {
    if (ids.length === 1 && !refusals.length) app.go(ids[0], "sheet");
    app.say([...refusals, importOutcome(ids, added)].join(" "), refusals.length ? "bad" : "good");
  });
}

export function importOutcome(ids, added) {
  const had = ids.length - added;
  const parts = [added > 0 && t("builder_imported", { n: added }), had > 0 && t("builder_already_here", { n: had })];
  return parts.filter(Boolean).join(" ") || t("builder_nothing_changed");
}
