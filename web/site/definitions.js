// Shows what a term or a badge means, on hover, on keyboard focus and on a first tap. A second tap follows its link.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { badge } from "./badge.js";

const MARGIN = 8;
const LINGER = 250; // milliseconds for the pointer to cross from the term to its definition
const EXPLAINED = 'a.term:not([data-definition=""]), a:has(> .badge[data-status]), :not(a) > .badge[data-status]';

const box = h("span", { class: "definition", role: "tooltip" });
let shown = null;
let leaving = 0;
let touched = false;

const explainedAt = (event) => event.target.closest?.(EXPLAINED);

function hide() {
  shown?.removeAttribute("aria-describedby");
  shown = null;
  box.remove();
}

function meaningOf(element) {
  const { definition, status } = (element.querySelector("[data-status]") ?? element).dataset;
  return definition ? [definition, status && " ", badge(status)] : t(`means_${status}`);
}

function show(element) {
  hide();
  clearTimeout(leaving);
  shown = element;
  box.replaceChildren(h("span", { id: "definition-text" }, meaningOf(element)));
  if (element.href) box.append(" ", h("a", { href: element.href, tabindex: -1 }, t("read_the_rule")));
  element.setAttribute("aria-describedby", "definition-text");
  document.querySelector("main").append(box);

  const around = element.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - box.offsetWidth - MARGIN;
  const fitsBelow = around.bottom + box.offsetHeight + MARGIN < innerHeight;
  box.style.left = `${scrollX + Math.max(MARGIN, Math.min(around.left, furthest))}px`;
  box.style.top = `${scrollY + (fitsBelow ? around.bottom + MARGIN : around.top - box.offsetHeight - MARGIN)}px`;
}

for (const each of document.querySelectorAll('.badge[data-status]:not([data-status="stated"], a *, summary *)')) {
  each.tabIndex = 0;
}

addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse") return;
  clearTimeout(leaving);
  if (explainedAt(event)) show(explainedAt(event));
  else if (!box.contains(event.target) && shown !== document.activeElement) leaving = setTimeout(hide, LINGER);
});

addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));

addEventListener("click", (event) => {
  const element = explainedAt(event);
  if (element && touched && element !== shown) {
    event.preventDefault();
    show(element);
  } else if (event.target.closest("a") || !(element || box.contains(event.target))) {
    setTimeout(hide); // after the click has followed its link
  }
});

addEventListener("focusin", (event) => {
  if (!event.target.matches(":focus-visible")) return;
  if (explainedAt(event)) show(event.target);
  else hide();
});

addEventListener("keydown", (event) => {
  touched = false;
  if (event.key === "Escape") hide();
});
