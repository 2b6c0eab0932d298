// Light or dark: the device's setting, until the reader picks the other. masthead.html applies it before first paint.
import { root } from "../root.js";

const KEY = `${root.pathname}scheme`;
const device = matchMedia("(prefers-color-scheme: dark)");
const button = document.querySelector(".switch-scheme");
const isDark = () => document.body.dataset.mdColorScheme === "slate";

function show(dark) {
  document.body.dataset.mdColorScheme = dark ? "slate" : "default";
  button.ariaPressed = dark;
}

let isChosen = isDark() !== device.matches;

function choose(dark) {
  show(dark);
  isChosen = dark !== device.matches;
  try {
    if (isChosen) localStorage.setItem(KEY, document.body.dataset.mdColorScheme);
    else localStorage.removeItem(KEY);
  } catch {
    // With storage blocked or full, the choice lasts for this page.
  }
}

show(isDark());
button.addEventListener("click", () => choose(!isDark()));
device.addEventListener("change", () => isChosen || show(device.matches));
