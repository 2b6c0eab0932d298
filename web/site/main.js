// What every page runs. Each page is readable without it.
import "./definitions.js";
import "./finder.js";
import "./menu.js";
import "./reading.js";
import "./scheme.js";
import { root } from "../root.js";

if (document.querySelector(".roll-holder")) import("../roll/page.js");

const savedNote = document.querySelector(".offline-ready"); // absent where the build keeps nothing offline

async function keepOffline() {
  await navigator.serviceWorker.register(new URL("service-worker.js", root));
  await navigator.serviceWorker.ready;
  savedNote.hidden = false;
}

// Where a browser refuses the worker, as in private windows, the site still works online.
if (savedNote) addEventListener("load", () => keepOffline().catch(() => {}));
