// The switch between languages keeps the reader's place. Every language has the same anchors.
const menu = document.querySelector(".languages");

/** The rule in the address if it is still in view, else the last heading that the reader has reached. */
function place() {
  const top = (element) => element.getBoundingClientRect().top;
  const target = document.querySelector(":target");
  if (location.hash && (!target || (top(target) >= 0 && top(target) < innerHeight))) return location.hash;
  const reached = [...document.querySelectorAll("article :is(h2, h3, h4)[id]")].filter((each) => top(each) < innerHeight / 3);
  return scrollY > 0 && reached.length > 0 ? `#${reached.at(-1).id}` : "";
}

menu.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link) Object.assign(link, { search: location.search, hash: place() });
});
addEventListener("click", ({ target }) => {
  if (!target.closest(".languages summary")) menu.open = false;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Escape") menu.open = false;
});
