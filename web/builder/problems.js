// What is wrong with a character, and what is left to do. Each page shows the problems of its own `keys`.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { ruleLink } from "./controls.js";

export const pagesOf = (game) => [...game.steps, game.advance, game.play].filter(Boolean);

export const problemsOn = (page, problems) => problems.filter((problem) => page.keys.includes(problem.path[0]));

/** The problems that make a character illegal, without the mere advice. */
export const toSettle = (verdict) => verdict.faults.filter((problem) => !problem.advice);

/** The first page that needs attention, or else the one that is asked for. */
export function pageToOpen(game, verdict, otherwise) {
  const pages = pagesOf(game);
  const first = pages.find((page) => page !== game.play && problemsOn(page, toSettle(verdict)).length);
  return first?.id ?? (pages.some((page) => page.id === otherwise) ? otherwise : "sheet");
}

const list = (kind, items) => items.length > 0 && h("ul", { class: `problems ${kind}` }, items);

/** What is merely unfinished shows in the bar, so a page lists only what is wrong. */
export function pageProblems(app, page) {
  const wrong = problemsOn(page, toSettle(app.verdict)).filter((problem) => !problem.unfinished);
  return list(
    "",
    wrong.map((problem) =>
      h("li", {}, problem.message, " ", ruleLink(app, problem.rule), " ", app.game.remedy?.(app, problem)),
    ),
  );
}

/** The verdict at the head of the Sheet tab. */
export function allProblems(app) {
  const pages = pagesOf(app.game);
  const place = (problem) => pages.findIndex((page) => problemsOn(page, [problem]).length);
  const item = (problem) => {
    const page = pages[place(problem)];
    const way = page && h("a", { href: `#/${app.id}/${page.id}` }, t("builder_go_to", { page: page.title }));
    return h("li", {}, problem.message, " ", way ?? ruleLink(app, problem.rule));
  };
  const items = (problems) => problems.sort((one, other) => place(one) - place(other)).map(item);
  const nameless = app.character.name ? [] : [{ path: ["name"], message: t("builder_needs_name") }];
  const [faults, advice] = [toSettle(app.verdict), [...nameless, ...app.verdict.faults.filter((each) => each.advice)]];
  if (!faults.length && !advice.length) return h("p", { class: "message good" }, t("builder_legal"));
  return [
    list("", items(faults)),
    advice.length > 0 && h("p", { class: "group" }, t(faults.length ? "builder_to_do" : "builder_legal_so_far")),
    list("to-do", items(advice)),
  ];
}
