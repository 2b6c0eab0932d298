// What every page runs. Each page is readable without it.
import "./definitions.js";
import "./menu.js";
import "./reading.js";
import "./scheme.js";
import { root } from "../root.js";

async function search(words) {
  (await import("./finder.js")).open(words);
}

document.querySelector(".open-search").addEventListener("click", () => {
  document.querySelector(".finder").showModal(); // at once, or a phone would not raise its keyboard
  search();
});

addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, select, textarea, [contenteditable]");
  if (typing || event.key !== "/" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  document.querySelector(".open-search").click();
});

if (document.querySelector(".roll-holder")) import("../roll/page.js");

const asked = new URLSearchParams(location.search).get("q");
if (asked) search(asked);

const savedNote = document.querySelector(".offline-ready"); // absent where the build keeps nothing offline

async function keepOffline() {
  await navigator.serviceWorker.register(new URL("service-worker.js", root));
  await navigator.serviceWorker.ready;
  savedNote.hidden = false;
}

// Where a browser refuses the worker, as in private windows, the site still works online.
if (savedNote) addEventListener("load", () => keepOffline().catch(() => {}));
