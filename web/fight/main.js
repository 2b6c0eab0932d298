// Starts the fight page in the page's #fight, which names its game.
import { h } from "../dom.js";
import { root } from "../root.js";
import { t } from "../strings.js";
import { FightApp } from "./app.js";

const element = document.getElementById("fight");
const folder = new URL(`${element.dataset.game}/`, root);

Promise.all(["builder", "enemies"].map((name) => import(new URL(`tables/${name}.js`, folder)))).then(
  ([table, enemies]) => new FightApp(table.default, new Map(enemies.default), folder, element).follow(),
  () => element.replaceChildren(h("p", { class: "message bad" }, t("fight_not_loaded"))),
);
