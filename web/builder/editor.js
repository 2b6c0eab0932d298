// The frame around one character: its tabs, the steps of creation, and the bar that keeps its figures in view.
import { button, ruleLink } from "./controls.js";
import { h } from "../dom.js";
import { nameOf } from "./names.js";
import { printout, sheetPage } from "./sheet-page.js";

const faultsOn = (page, verdict) => verdict.faults.filter((fault) => page.keys.includes(fault.path[0]));

// The first page that needs attention, or else the one that is asked for.
export function pageToOpen(game, character, otherwise) {
  const verdict = game.judge(game.tables, character);
  return [...game.steps, game.advance].find((page) => faultsOn(page, verdict).length)?.id ?? otherwise;
}

export function editor(app) {
  const { steps, advance, play } = app.game;
  const sheet = {
    id: "sheet",
    title: "Sheet",
    keys: [],
    view: () => sheetPage(app, problems(app, [...steps, advance, play], true)),
  };
  const page = [...steps, advance, play, sheet].find((each) => each.id === app.page) ?? steps[0];
  const step = steps.indexOf(page);
  const body = h(
    "div",
    { class: "editor", "data-key": app.id },
    h("div", { class: "editor-head" }, h("h2", {}, nameOf(app.character)), h("a", { href: "#/" }, "All characters")),
    h(
      "nav",
      { class: "tabs", "aria-label": "Parts of the builder" },
      link(app, step < 0 ? steps[0] : page, step >= 0, "Build"),
      [advance, play, sheet].map((each) => link(app, each, each === page, each.title)),
    ),
    step >= 0 && stepList(app, page),
    h(
      "div",
      { class: "page", "data-key": page.id },
      h(
        "h3",
        { class: step < 0 && "visually-hidden", tabindex: -1, "data-start": true },
        page.heading?.(app.tables) ?? page.title,
      ),
      page.view(app),
      problems(app, [page], false),
    ),
    h("div", { class: page === sheet ? "printout" : "printout print-only" }, printout(app)),
  );
  return [body, bar(app, page, step >= 0 && (steps[step + 1] ?? sheet))];
}

function link(app, page, current, ...children) {
  return h("a", { href: `#/${app.id}/${page.id}`, "aria-current": current ? "page" : null }, children);
}

function stepList(app, current) {
  const item = (page, index) => {
    const unfinished = faultsOn(page, app.verdict).length > 0;
    const done = !unfinished && page.done(app);
    const state = h("span", { class: "visually-hidden" }, done ? " (done)" : unfinished && " (to do)");
    const mark = h("span", { class: done ? "mark done" : "mark", "aria-hidden": true }, done ? "✓" : index + 1);
    return link(app, page, page === current, mark, page.title, state);
  };
  return h("nav", { class: "steps", "aria-label": "Steps" }, app.game.steps.map(item));
}

// What is merely unfinished shows in the bar, so a step lists only what is wrong; the sheet lists both.
function problems(app, pages, everything) {
  const item = (page) => (fault) =>
    (everything || !fault.unfinished) &&
    h(
      "li",
      {},
      `${fault.message} `,
      everything ? link(app, page, false, `Go to ${page.title}`) : ruleLink(app, fault.rule),
    );
  const items = pages.flatMap((page) => faultsOn(page, app.verdict).map(item(page))).filter(Boolean);
  return items.length > 0 && h("ul", { class: "problems" }, items);
}

function bar(app, page, next) {
  const meter = ([label, figure, kind]) => h("div", { class: kind }, h("dt", {}, label), h("dd", {}, figure));
  const change = app.lastChange;
  return h(
    "div",
    { class: "bar" },
    h("dl", { class: "meters", "aria-live": "polite" }, app.game.meters(app, page.id).filter(Boolean).map(meter)),
    button(app, "Undo", () => app.undo(), {
      label: change && `Undo ${change}`,
      closed: !change && "There is nothing to undo.",
    }),
    next && button(app, "Next", () => app.go(app.id, next.id), { kind: "primary", label: `Next: ${next.title}` }),
  );
}
