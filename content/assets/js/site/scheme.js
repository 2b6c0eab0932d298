// Light or dark: the device's setting, until the reader picks the other. masthead.html applies it before first paint.
import { root } from "../root.js";

const KEY = `${root.pathname}scheme`;
const device = matchMedia("(prefers-color-scheme: dark)");
const button = document.querySelector(".switch-scheme");
const isDark = () => document.body.dataset.mdColorScheme === "slate";

function choose(dark) {
  document.body.dataset.mdColorScheme = dark ? "slate" : "default";
  button.ariaPressed = dark;
  try {
    if (dark === device.matches) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, document.body.dataset.mdColorScheme);
  } catch {
    // With storage blocked or full, the choice lasts for this page.
  }
}

button.ariaPressed = isDark();
button.addEventListener("click", () => choose(!isDark()));
device.addEventListener("change", () => choose(device.matches));
