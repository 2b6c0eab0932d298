// Starts the builder in the page's #builder, which names its game.
import "./wording.js";
import { h } from "../dom.js";
import { root } from "../root.js";
import { t } from "../strings.js";
import { App } from "./app.js";
import { Game } from "./game.js";

const element = document.getElementById("builder");
const folder = new URL(`${element.dataset.game}/`, root);

import(new URL("tables/builder.js", folder)).then(
  ({ default: table }) => new App(new Game(table, folder, "forms" in element.dataset), element).follow(),
  () => element.replaceChildren(h("p", { class: "message bad" }, t("builder_not_loaded"))),
);
