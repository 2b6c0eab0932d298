// The builder's front page: ways to start, the characters in this browser, and their backup.
import { actions, button, buttons, hint } from "./controls.js";
import { h } from "../dom.js";
import { count } from "../numbers.js";
import { pageToOpen } from "./editor.js";
import { download, downloadJson, readFile } from "./files.js";
import { nameOf } from "./names.js";
import { readCharacter, Unreadable, written } from "./reading.js";

export function shelf(app) {
  const records = app.store.all();
  const open = (data, page) => () => app.go(app.store.add(readCharacter(app.game, data)), page);
  const file = h("input", {
    type: "file",
    hidden: true,
    multiple: true,
    onchange: ({ target }) => bringIn(app, target),
  });
  const readyMade = (data) => card(data, data.concept, null, { onclick: open(data, "sheet") });
  return h(
    "div",
    { class: "shelf", "data-key": "shelf" },
    actions(
      button(app, "New character", open(app.game.blank(app.tables), app.game.steps[0].id), { kind: "primary" }),
      button(app, "Random character", () => open(randomCharacter(app), "sheet")()),
      button(app, "Import a file", ({ target }) => target.nextSibling.click()),
      file,
    ),
    h("h2", { tabindex: -1, "data-start": true }, "Your characters"),
    records.length
      ? people(records.map((record) => (record.damage ? damaged : saved)(app, record)))
      : hint("None yet. They are kept in this browser, and sent nowhere."),
    backup(
      app,
      records.filter((record) => record.character),
    ),
    app.tables.ready_made.length > 0 && [
      h("h2", {}, "Start from a ready-made character"),
      people(app.tables.ready_made.map(readyMade)),
    ],
  );
}

const people = (cards) => h("div", { class: "people" }, cards);

function card(character, note, badge, action) {
  const initial = h("span", { class: "initial", "aria-hidden": true }, [...nameOf(character)][0]);
  const words = h("span", {}, h("strong", {}, nameOf(character)), " ", note && h("small", {}, note), " ", badge);
  return h(action.href ? "a" : "button", { class: "person", ...action }, initial, words);
}

function saved(app, { id, character }) {
  const { faults } = app.game.judge(app.tables, character);
  const badge =
    faults.length > 0 && h("span", { class: "badge badge-house" }, `${count(faults.length, "thing")} to settle`);
  return card(character, character.concept, badge, { href: `#/${id}/${pageToOpen(app.game, character, "play")}` });
}

function damaged(app, record) {
  const why = record.damage instanceof Unreadable ? record.damage.message : "its data is damaged";
  return h(
    "div",
    { class: "card" },
    h("p", {}, `A stored character can’t be read: ${why}. It has been left as it is.`),
    buttons(
      button(app, "Download its data", () => download("damaged-character.txt", new Blob([record.text]))),
      button(app, "Delete it", () => remove(app, record, "The damaged character")),
    ),
  );
}

export function remove(app, record, name) {
  const bringBack = () => {
    app.store.restore(record);
    app.say(`${name} is back.`, "good");
  };
  app.store.remove(record.id);
  app.go();
  app.say(`${name} was deleted.`, "", () => button(app, "Undo", bringBack, { kind: "small" }));
}

// Drawn from those whose names are not on the shelf yet, while there are any.
function randomCharacter(app) {
  const taken = new Set(app.store.all().map((record) => record.character?.name));
  const fresh = app.tables.random.filter((each) => !taken.has(each.name));
  const pool = fresh.length ? fresh : app.tables.random;
  return pool[Math.floor(Math.random() * pool.length)];
}

async function bringIn(app, input) {
  const files = [...input.files];
  input.value = ""; // so that the same file can be chosen again
  const [ids, refusals] = [[], []];
  for (const file of files) {
    try {
      ids.push(...(await readFile(app.game, file)).map((character) => app.keep(character, { backedUp: true })));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refusals.push(`${file.name} can’t be imported: ${error.message}.`);
    }
  }
  if (ids.length === 1 && !refusals.length) app.go(ids[0], "sheet");
  const outcome = ids.length ? `Imported ${count(ids.length, "character")}.` : "Nothing was changed.";
  app.say([...refusals, outcome].join(" "), refusals.length ? "bad" : "good");
}

function backup(app, records) {
  const behind = records.filter((record) => !record.backedUp).length;
  const save = () => {
    const current = app.store.all().filter((record) => record.character);
    downloadJson(
      `${app.tables.id} characters`,
      current.map((record) => written(app.game, record.character)),
    );
    for (const { id, character } of current) app.store.put(id, character, { backedUp: true });
    app.say("The backup is in your downloads. Import it to bring every character back.", "good");
  };
  const words = behind
    ? `A browser may clear what a site stores, and ${count(behind, "character has", "characters have")} changes with no backup.`
    : "Every character is backed up.";
  return (
    records.length > 0 &&
    h("div", { class: behind ? "backup due" : "backup" }, h("p", {}, words), button(app, "Back up all", save))
  );
}
