// Shows what a term or a badge means, on hover, on keyboard focus and on a first tap. A second tap follows its link.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { badge } from "./badge.js";
import { hideNote, note, noted, showNote } from "./note.js";

const LINGER = 250; // milliseconds for the pointer to cross from the term to its definition
const EXPLAINED = 'a.term:not([data-definition=""]), a:has(> .badge[data-status]), :not(a) > .badge[data-status]';

let leaving = 0;
let touched = false;

const explainedAt = (event) => event.target.closest?.(EXPLAINED);
const hide = () => noted()?.matches(EXPLAINED) && hideNote();

function show(element) {
  clearTimeout(leaving);
  const { definition, status } = (element.querySelector("[data-status]") ?? element).dataset;
  const meaning = definition ? [definition, status && " ", badge(status)] : t(`means_${status}`);
  const link = element.href ? [" ", h("a", { href: element.href, tabindex: -1 }, t("read_the_rule"))] : [];
  showNote(element, "tooltip", meaning, ...link);
}

for (const each of document.querySelectorAll('.badge[data-status]:not([data-status="stated"], a *, summary *)')) {
  each.tabIndex = 0;
}

addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse") return;
  clearTimeout(leaving);
  if (explainedAt(event)) show(explainedAt(event));
  else if (!note.contains(event.target) && noted() !== document.activeElement) leaving = setTimeout(hide, LINGER);
});

addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
addEventListener("keydown", () => (touched = false));

addEventListener("click", (event) => {
  const element = explainedAt(event);
  if (element && touched && element !== noted()) {
    event.preventDefault();
    show(element);
  } else if (event.target.closest("a")) {
    setTimeout(hide); // after the click has followed its link
  }
});

addEventListener("focusin", (event) => {
  if (!event.target.matches(":focus-visible")) return;
  if (explainedAt(event)) show(event.target);
  else hide();
});
