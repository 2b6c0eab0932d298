// What every page runs. Each page is readable without it.
import "./scheme.js";
