// The finished character, and every way to take it out of the builder.
import { h } from "../dom.js";
import { load } from "../loading.js";
import { t } from "../strings.js";
import { linkBox, share } from "./backup.js";
import { draw } from "./blocks.js";
import { nameOf } from "./cards.js";
import { actions, button, checkbox, select } from "./controls.js";
import { download, downloadJson, fileName } from "./files.js";
import { allProblems, toSettle } from "./problems.js";
import { remove } from "./shelf.js";

const PAPERS = ["a4", "letter"].map((paper) => [paper, t(`builder_paper_${paper}`)]);
const USUAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

export function sheetPage(app) {
  const { allowed, paper = USUAL_PAPER } = app.ui;
  const isIllegal = toSettle(app.verdict).length > 0;
  const closed = isIllegal && !allowed && t("builder_pdf_refused");
  const file = app.game.written(app.character);
  return [
    allProblems(app),
    app.game.hasForms && [
      isIllegal && checkbox(t("builder_gm_allows"), Boolean(allowed), (ticked) => app.set({ allowed: ticked })),
      h(
        "div",
        { class: "pdf" },
        button(app, t("builder_pdf"), () => downloadPdf(app, paper), { kind: "primary", closed }),
        select(t("builder_paper"), PAPERS, paper, (chosen) => app.set({ paper: chosen })),
      ),
    ],
    actions(
      button(app, t("builder_share"), () => share(app, file)),
      button(app, t("builder_export"), () => exportFile(app)),
      button(app, t("builder_print"), () => print()),
      button(app, t("builder_duplicate"), () => duplicate(app)),
      button(app, t("builder_delete"), () => remove(app, app.record)),
    ),
    linkBox(app, t("builder_link"), file),
  ];
}

export function printout(app) {
  const { character, game } = app;
  const last = ["gear", "description", "notes"].map((key) => ({
    section: game.label(key),
    show: [{ text: (scope) => scope(key) }],
  }));
  return [
    h(
      "header",
      {},
      h("h3", {}, nameOf(character)),
      h("p", {}, [character.concept, game.name].filter(Boolean).join(" · ")),
    ),
    h("div", {}, draw(app, [...game.layout.printout, ...last])),
  ];
}

function exportFile(app) {
  const { character } = app.store.get(app.id);
  downloadJson(character.name, app.game.written(character));
  app.store.note(app.id, { backedUp: true });
  app.say(t("builder_exported"), "good");
}

function duplicate(app) {
  app.go(app.store.add({ ...app.character, name: t("builder_copy_name", { name: nameOf(app.character) }) }), "sheet");
  app.say(t("builder_duplicated"), "good");
}

/** `leftOut` are symbols that the sheet's font lacks. */
async function downloadPdf(app, paper, leftOut = []) {
  const { game, character } = app;
  const without = (_, value) =>
    typeof value === "string" ? [...value].filter((symbol) => !leftOut.includes(symbol)).join("") : value;
  app.say(t("builder_pdf_filling"));
  try {
    const modules = ["../pdf-fill.js", "../play/sheets.js", new URL("tables/system.js", game.folder)];
    const [{ fillPdf }, { sheetValues }, system] = await Promise.all(
      modules.map((path) => load(new URL(path, import.meta.url))),
    );
    const sheets = sheetValues(system.default, character);
    const pdf = await fillPdf(new URL("forms/", game.folder), JSON.parse(JSON.stringify(sheets), without), paper);
    download(fileName(character.name, "pdf"), pdf);
    app.say(t("builder_pdf_made"), "good");
  } catch (error) {
    if (error.characters) return offerWithout(app, paper, error.characters);
    app.say(t("builder_pdf_not_fetched"), "bad", () =>
      button(app, t("builder_print"), () => print(), { kind: "small" }),
    );
  }
}

function offerWithout(app, paper, symbols) {
  const holdsOne = ([, value]) => symbols.some((symbol) => JSON.stringify(value).includes(symbol));
  const fields = Object.entries(app.character)
    .filter(holdsOne)
    .map(([key]) => app.game.label(key));
  const values = { symbols: symbols.join(" "), n: symbols.length, fields: fields.length ? fields : app.game.name };
  app.say(t("builder_pdf_lacks", values), "bad", () =>
    button(app, t("builder_pdf_without", values), () => downloadPdf(app, paper, symbols), { kind: "small" }),
  );
}
