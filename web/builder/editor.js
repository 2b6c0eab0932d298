// The frame around one character: its tabs, the steps of creation, and the bar that keeps its figures in view.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { reminder } from "./backup.js";
import { draw } from "./blocks.js";
import { nameOf } from "./cards.js";
import { button, hint, pageHead } from "./controls.js";
import { pageProblems, problemsOn, toSettle } from "./problems.js";
import { printout, sheetPage } from "./sheet-page.js";
import { same, undoButtons } from "./undo.js";

const SHEET = { id: "sheet", title: t("builder_sheet"), keys: [] };

/** The open character's page, and the bar for the dock. */
export function editor(app) {
  const { steps } = app.game;
  const pages = [...app.game.layout.pages, SHEET];
  const page = pages.find((each) => each.id === app.page) ?? steps[0];
  const step = steps.indexOf(page);
  const body = h(
    "div",
    { class: "editor", "data-key": app.id },
    pageHead(h("h2", {}, nameOf(app.character)), "#/", t("builder_all")),
    h(
      "nav",
      { class: "tabs", "aria-label": t("builder_tabs") },
      link(app, step < 0 ? steps[0] : page, step >= 0, t("builder_build")),
      pages.slice(steps.length).map((each) => link(app, each, each === page, each.title)),
    ),
    step >= 0 && steps.length > 1 && stepList(app, page),
    h(
      "div",
      { class: "page", "data-key": page.id },
      h(
        "h3",
        { class: step < 0 && "visually-hidden", tabindex: -1, "data-start": true },
        app.game.text(page.heading, app.scope) || page.title,
      ),
      page === SHEET ? sheetPage(app) : draw(app, page.show),
      step >= 0 && laterChanges(app, page),
      pageProblems(app, page),
      reminder(app, step >= 0),
    ),
    h("div", { class: page === SHEET ? "printout" : "printout print-only" }, printout(app)),
  );
  return [body, bar(app, page, step >= 0 && (steps[step + 1] ?? SHEET))];
}

function laterChanges({ game, verdict: { standing } }, page) {
  const hasChanged = (key) => key in standing.changed && !same(standing.changed[key], standing.start(key));
  return page.keys.some(hasChanged) && hint(t("builder_later_changes", { page: game.advance.title }));
}

function link(app, page, current, ...children) {
  return h("a", { href: `#/${app.id}/${page.id}`, "aria-current": current ? "page" : null }, children);
}

function stepList(app, current) {
  const item = (page, index) => {
    const unfinished = problemsOn(page, toSettle(app.verdict)).length > 0;
    const done =
      !unfinished && (page.done ? app.game.holds(page.done, app.scope) : !problemsOn(page, app.verdict.faults).length);
    const state = (done || unfinished) && ` ${t(done ? "builder_step_done" : "builder_step_to_do")}`;
    const mark = h("span", { class: done ? "mark done" : "mark", "aria-hidden": true }, done ? "✓" : index + 1);
    return link(app, page, page === current, mark, page.title, h("span", { class: "visually-hidden" }, state));
  };
  return h("nav", { class: "steps", "aria-label": t("builder_steps") }, app.game.steps.map(item));
}

function bar(app, page, next) {
  const meter = ([label, figure, kind]) => h("div", { class: kind }, h("dt", {}, label), h("dd", {}, figure || "–"));
  return h(
    "div",
    { class: "bar" },
    h("dl", { class: "meters", "aria-live": "polite" }, app.game.meters(page, app.scope).map(meter)),
    undoButtons(app, app.character),
    next &&
      button(app, t("builder_next"), () => app.go(app.id, next.id), {
        kind: "primary",
        label: t("builder_next_named", { page: next.title }),
        "data-key": "next",
      }),
  );
}
