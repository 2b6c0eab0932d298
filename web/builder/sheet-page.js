// The finished character, and every way to take it out of the builder.
import { actions, button, checkbox, field, hint, select } from "./controls.js";
import { h } from "../dom.js";
import { download, downloadJson, fileName } from "./files.js";
import { linkTo } from "./links.js";
import { nameOf } from "./names.js";
import { written } from "./reading.js";
import { remove } from "./shelf.js";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
];
const USUAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

export function sheetPage(app, problems) {
  const { link, allowed, paper = USUAL_PAPER } = app.ui;
  const refused = problems && !allowed && "Settle the problems above first, or tick “The GM allows it”.";
  const stored = app.store.get(app.id);
  return [
    problems || h("p", { class: "message good" }, "Legal, and ready to play."),
    problems &&
      app.game.hasForms &&
      checkbox("The GM allows it", Boolean(allowed), (ticked) => app.set({ allowed: ticked })),
    app.game.hasForms &&
      h(
        "div",
        { class: "pdf" },
        button(app, "Download PDF", () => downloadPdf(app, paper), { kind: "primary", closed: refused }),
        select("Paper", PAPERS, paper, (chosen) => app.set({ paper: chosen })),
      ),
    actions(
      button(app, "Share a link", () => share(app)),
      button(app, "Export a file", () => exportFile(app)),
      button(app, "Print", () => print()),
      button(app, "Duplicate", () => duplicate(app)),
      button(app, "Delete", () => remove(app, stored, nameOf(app.character))),
    ),
    link &&
      field(
        "Link to a copy of this character",
        h("input", { readonly: true, value: link, onfocus: ({ target }) => target.select() }),
      ),
    !stored.backedUp && hint("A browser may clear what a site stores, so export a file as a backup."),
  ];
}

// The game gives [title, content] pairs, where content is text or a list of [label, value] pairs.
export function printout(app) {
  const { character } = app;
  const fact = ([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  const part = ([title, content]) => {
    const facts = Array.isArray(content) && content.filter((each) => each && each[1] !== "").map(fact);
    const body = facts ? facts.length > 0 && h("dl", {}, facts) : content && h("p", {}, content);
    return body && h("section", {}, h("h4", {}, title), body);
  };
  const last = [
    ["Gear", character.gear.join(", ")],
    ["Description", character.description],
    ["Notes", character.notes],
  ];
  return [
    h(
      "header",
      {},
      h("h3", {}, nameOf(character)),
      h("p", {}, [character.concept, app.tables.name].filter(Boolean).join(" · ")),
    ),
    h("div", {}, [...app.game.printout(app), ...last].map(part)),
  ];
}

function exportFile(app) {
  const { character } = app.store.get(app.id);
  downloadJson(character.name, written(app.game, character));
  app.store.put(app.id, character, { backedUp: true });
  app.say("The file is in your downloads. The builder and the d6srd command both read it.", "good");
}

function duplicate(app) {
  app.go(app.store.add({ ...app.character, name: `${nameOf(app.character)} (copy)` }), "sheet");
  app.say("You are now looking at the copy.", "good");
}

async function share(app) {
  const link = await linkTo(app.game, app.character);
  app.set({ link });
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  app.say(
    copied ? "The link is copied. Whoever opens it gets a copy of their own." : "Copy the link from the box.",
    "good",
  );
}

async function downloadPdf(app, paper) {
  const { game, character, verdict } = app;
  app.say("Filling the sheet…");
  try {
    const [{ fillPdf }, { sheetValues }] = await Promise.all([
      import("../pdf-fill.js"),
      import(new URL("js/sheet.js", game.folder)),
    ]);
    const sheets = sheetValues(game.tables.sheet, character, verdict.grown);
    download(fileName(character.name, "pdf"), await fillPdf(new URL("forms/", game.folder), sheets, paper));
    app.say("The sheet is in your downloads. It stays fillable.", "good");
  } catch (error) {
    const why = error.characters
      ? `The sheet’s font lacks ${error.characters.join(" ")}`
      : "The blank sheet could not be fetched";
    app.say(`${why}, so no PDF was made. You can print from this page instead.`, "bad", () =>
      button(app, "Print", () => print(), { kind: "small" }),
    );
  }
}
