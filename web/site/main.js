// What every page runs. Each page is readable without it.
import "./definitions.js";
import "./dice.js";
import "./finder.js";
import "./menu.js";
import "./offline.js";
import "./reading.js";
import "./scheme.js";

if (navigator.standalone) import("./home-screen.js");
if (document.querySelector(".languages")) import("./languages.js").catch(() => {}); // its links work without it
if (document.querySelector(".roll-holder")) import("../roll/page.js").catch(() => {}); // the holder says so
