// Starts the fight page in the page's #fight, which names its game.
import "../builder/wording.js";
import "./wording.js";
import { h } from "../dom.js";
import { root } from "../root.js";
import { t } from "../strings.js";
import { FightApp } from "./app.js";

const element = document.getElementById("fight");
const folder = new URL(`${element.dataset.game}/`, root);

import(new URL("tables/fight.js", folder)).then(
  ({ default: table }) => new FightApp(table, folder, element).follow(),
  () => element.replaceChildren(h("p", { class: "message bad" }, t("fight_not_loaded"))),
);
