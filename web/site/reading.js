// Small helps for a reader: folded text opens when it is linked to or printed, and the keyboard can scroll wide tables.
const all = (selector) => [...document.querySelectorAll(selector)];

function unfoldTarget() {
  const fold = document.querySelector(":target")?.closest("details");
  if (fold) fold.open = true;
}
addEventListener("load", unfoldTarget);
addEventListener("hashchange", unfoldTarget);

addEventListener("beforeprint", () => {
  const folds = all("details:not([open])");
  for (const fold of folds) fold.open = true;
  addEventListener("afterprint", () => folds.forEach((fold) => (fold.open = false)), { once: true });
});

const widths = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.scrollWidth > target.clientWidth + 1) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});
for (const box of all("article :is(.table, table, pre > code)")) widths.observe(box);

// <button data-copy="id"> copies that element's text, and shows its `data-copied`.
for (const button of all("button[data-copy]")) {
  button.addEventListener("click", async () => {
    const source = document.getElementById(button.dataset.copy);
    getSelection().selectAllChildren(source); // to copy by hand, if the browser refuses
    const copied = await navigator.clipboard?.writeText(source.textContent.trim()).then(
      () => true,
      () => false,
    );
    if (copied) button.textContent = button.dataset.copied;
  });
}
