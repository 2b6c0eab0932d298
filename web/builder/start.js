// Starts the builder of a game that gives `blank`, `judge`, `meters` and `printout`, its creation `steps`, and its
// `advance` and `play` pages. A page is { id, title, keys, view }, where `keys` are the parts of the file whose faults it shows.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { App } from "./app.js";
import { useSpellings } from "./names.js";
import { readCharacter, written } from "./reading.js";

// `folder` is the URL of the game's part of the site.
export async function start(own, folder) {
  const element = document.getElementById("builder");
  const tables = await loadTables(folder).catch(() => null);
  if (!tables) return element.replaceChildren(h("p", { class: "message bad" }, t("builder_not_loaded")));
  const game = {
    ...own,
    ...{ tables, folder, id: tables.id, name: tables.name, readyMade: tables.ready_made, random: tables.random },
    hasForms: "forms" in element.dataset,
    blank: () => own.blank(tables),
    read: (data) => readCharacter(game, data),
    written: (character) => written(game, character),
    judge: (character) => own.judge(tables, character),
    meters: (app, page) => own.meters(app, page).filter(Boolean),
    label: (key) => tables.schema.properties[key].title,
    sheets: async (character, verdict) =>
      (await import(new URL("js/sheet.js", folder))).sheetValues(tables.sheet, character, verdict.grown),
  };
  return new App(game, element).follow();
}

async function loadTables(folder) {
  const table = async (name) => (await fetch(new URL(`tables/${name}.json`, folder))).json();
  const figures = new Promise((onload, onerror) => {
    document.head.append(h("script", { src: new URL("js/figures.js", folder), onload, onerror }));
  });
  const [tables, sheet] = await Promise.all([table("builder"), table("sheet"), figures]);
  useSpellings(tables.spellings);
  return { ...tables, sheet };
}
