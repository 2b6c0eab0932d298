// What is wrong with a character, and what is left to do. Each page shows the problems of its own `keys`.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { button, ruleLink } from "./controls.js";
import { defaultOf } from "./reading.js";

export const problemsOn = (page, problems) => problems.filter((problem) => page.keys.includes(problem.path[0]));

/** The problems that make a character illegal, without the mere advice. */
export const toSettle = (verdict) => verdict.faults.filter((problem) => !problem.advice);

/** The first page that needs attention, or else the one that is asked for. */
export function pageToOpen(game, verdict, otherwise) {
  const { pages } = game.layout;
  const first = pages.find((page) => page !== game.play && problemsOn(page, toSettle(verdict)).length);
  return first?.id ?? (pages.some((page) => page.id === otherwise) ? otherwise : "sheet");
}

const list = (kind, items) => items.length > 0 && h("ul", { class: `problems ${kind}` }, items);

// An edit to the build never touches the state of play, so the player may be left with marks that have no control.
function remedy(app, { path: [key, at] }) {
  if (!app.game.declared.fields[key]?.play) return null;
  const [field, held] = [app.game.field(key, app.scope), app.character[key]];
  const capped = field.type === "number" && field.most !== null && held > field.most ? Math.max(field.most, 0) : null;
  const value = Number.isInteger(at) ? held.toSpliced(at, 1) : (capped ?? defaultOf(field));
  const mend = () => app.edit(t("builder_changing", field), (draft) => (draft[key] = value));
  return button(app, capped ? t("builder_set_to", { n: capped }) : t("builder_clear"), mend, { kind: "small" });
}

/** What is merely unfinished shows in the bar, so a page lists only what is wrong, unless its bar can't say. */
export function pageProblems(app, page) {
  const found = problemsOn(page, app.verdict.faults);
  const isToDo = (problem) => problem.unfinished || problem.advice;
  const item = (problem) => h("li", {}, problem.message, " ", ruleLink(app, problem.rule), " ", remedy(app, problem));
  const toDo = found.filter((problem) => page.listsToDo && isToDo(problem) && problem.kind in app.game.declared.checks);
  return [list("", found.filter((problem) => !isToDo(problem)).map(item)), list("to-do", toDo.map(item))];
}

/** The verdict at the head of the Sheet tab. */
export function allProblems(app) {
  const { pages } = app.game.layout;
  const place = (problem) => pages.findIndex((page) => problemsOn(page, [problem]).length);
  const item = (problem) => {
    const page = pages[place(problem)];
    const way = page && h("a", { href: `#/${app.id}/${page.id}` }, t("builder_go_to", { page: page.title }));
    return h("li", {}, problem.message, " ", way ?? ruleLink(app, problem.rule));
  };
  const items = (problems) => problems.sort((one, other) => place(one) - place(other)).map(item);
  const [faults, advice] = [toSettle(app.verdict), app.verdict.faults.filter((problem) => problem.advice)];
  if (!faults.length && !advice.length) return h("p", { class: "message good" }, t("builder_legal"));
  return [
    list("", items(faults)),
    advice.length > 0 && h("p", { class: "group" }, t(faults.length ? "builder_to_do" : "builder_legal_so_far")),
    list("to-do", items(advice)),
  ];
}
