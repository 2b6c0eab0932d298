// Shows a term's definition on hover, on keyboard focus and on a first tap. A second tap follows the link.
const MARGIN = 8;
const LINGER = 250; // milliseconds for the pointer to cross from the term to its definition

const box = document.getElementById("definition").content.firstElementChild.cloneNode(true);
const [text, link] = box.children;
let shown = null;
let leaving = 0;
let touched = false;

const termAt = (event) => event.target.closest?.('a.term:not([data-definition=""])');

function hide() {
  shown?.removeAttribute("aria-describedby");
  shown = null;
  box.remove();
}

function show(term) {
  hide();
  clearTimeout(leaving);
  shown = term;
  text.textContent = term.dataset.definition;
  link.href = term.href;
  term.setAttribute("aria-describedby", text.id);
  document.querySelector("main").append(box);

  const around = term.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - box.offsetWidth - MARGIN;
  const fitsBelow = around.bottom + box.offsetHeight + MARGIN < innerHeight;
  box.style.left = `${scrollX + Math.max(MARGIN, Math.min(around.left, furthest))}px`;
  box.style.top = `${scrollY + (fitsBelow ? around.bottom + MARGIN : around.top - box.offsetHeight - MARGIN)}px`;
}

addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse") return;
  clearTimeout(leaving);
  if (termAt(event)) show(termAt(event));
  else if (!box.contains(event.target) && shown !== document.activeElement) leaving = setTimeout(hide, LINGER);
});

addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));

addEventListener("click", (event) => {
  const term = termAt(event);
  if (term && touched && term !== shown) {
    event.preventDefault();
    show(term);
  } else if (event.target === link || !box.contains(event.target)) {
    setTimeout(hide); // after the click has followed its link
  }
});

addEventListener("focusin", (event) => {
  if (!event.target.matches(":focus-visible")) return;
  if (termAt(event)) show(event.target);
  else hide();
});

addEventListener("keydown", (event) => {
  touched = false;
  if (event.key === "Escape") hide();
});
