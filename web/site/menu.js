// The menu's drawer. As a popover it needs no script to open; a browser that has none gets a class instead.
import { guardDoubleTaps } from "../play/double-taps.js";

const menu = document.querySelector(".menu");
const hasPopovers = Boolean(menu.hidePopover);

function close() {
  menu.classList.remove("open");
  if (hasPopovers && menu.matches(":popover-open")) menu.hidePopover();
}

function showCurrentPage() {
  const below = menu.querySelector("[aria-current]")?.offsetTop;
  if (below > menu.clientHeight * 0.75) menu.scrollTop = below - menu.clientHeight / 2;
}

for (const button of document.querySelectorAll("[popovertarget=menu]")) {
  if (!hasPopovers) button.addEventListener("click", () => menu.classList.toggle("open") && showCurrentPage());
  guardDoubleTaps(button);
}
addEventListener("keydown", ({ key }) => key === "Escape" && close());
menu.addEventListener("click", ({ target }) => target.closest("a") && close());
menu.addEventListener("toggle", showCurrentPage);
requestAnimationFrame(showCurrentPage);
