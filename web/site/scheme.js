// Light or dark: the device's setting, until the reader picks the other. masthead.html applies it before first paint.
import { home } from "../root.js";
import { attempt } from "../storing.js";

const KEY = `${home.pathname}scheme`;
const device = matchMedia("(prefers-color-scheme: dark)");
const button = document.querySelector(".switch-scheme");
const ofDevice = () => (device.matches ? "slate" : "default");
let chosen = null;

function show() {
  document.body.dataset.mdColorScheme = chosen ?? ofDevice();
  button.setAttribute("aria-pressed", document.body.dataset.mdColorScheme === "slate");
}

// With storage blocked or full, a choice lasts for this page.
function withStorage(action) {
  attempt(action);
  show();
}

const recall = () => withStorage(() => (chosen = localStorage.getItem(KEY)));

button.addEventListener("click", () => {
  const other = document.body.dataset.mdColorScheme === "slate" ? "default" : "slate";
  chosen = other === ofDevice() ? null : other;
  withStorage(() => (chosen ? localStorage.setItem(KEY, chosen) : localStorage.removeItem(KEY)));
});
device.addEventListener("change", show);
addEventListener("pageshow", recall); // Back may bring a page out of memory, as it was
addEventListener("storage", recall);
recall();
