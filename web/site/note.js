// The one small box that opens beside a word: a definition, a roll, or a message.
import { h } from "../dom.js";

const MARGIN = 8;

export const note = h("span", { class: "definition" });
let anchor = null;

/** The element that the box is open for. */
export const noted = () => anchor;

export function hideNote() {
  anchor?.removeAttribute("aria-describedby");
  anchor = null;
  note.remove();
}

/** `role` is "tooltip", or "alert" for what a screen reader should say at once. */
export function showNote(element, role, words, ...more) {
  hideNote();
  anchor = element;
  note.setAttribute("role", role);
  note.replaceChildren(h("span", { id: "definition-text" }, words), ...more);
  element.setAttribute("aria-describedby", "definition-text");
  note.style.left = 0;
  document.querySelector("main").append(note);

  const around = element.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - note.offsetWidth - MARGIN;
  const fitsBelow = around.bottom + note.offsetHeight + MARGIN < innerHeight;
  note.style.left = `${scrollX + Math.max(MARGIN, Math.min(around.left, furthest))}px`;
  note.style.top = `${scrollY + (fitsBelow ? around.bottom + MARGIN : around.top - note.offsetHeight - MARGIN)}px`;
}

addEventListener("click", ({ target }) => anchor?.contains(target) || note.contains(target) || hideNote(), true);
addEventListener("keydown", ({ key }) => key === "Escape" && hideNote());
addEventListener("hashchange", hideNote);
addEventListener("pagehide", hideNote);
