// Fetches what a game's rolls need, and says so when it can't.
import { h } from "../dom.js";
import { load } from "../loading.js";
import { Roll } from "../play/rolls.js";
import { root } from "../root.js";
import { t } from "../strings.js";

function styles() {
  const { href } = new URL("assets/roll.css", root);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return null;
  return new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href, onload: resolve, onerror: () => reject(link.remove()) });
    document.head.append(link);
  });
}

const tables = new Map();

/** For a game's script: the table of this name if it has arrived, and otherwise a promise of it. */
function table(folder, name) {
  const { href } = new URL(`tables/${name}.json`, folder);
  const arriving = async () => tables.set(href, await (await fetch(href)).json());
  if (!tables.has(href)) {
    const promise = arriving();
    tables.set(href, promise);
    promise.catch(() => tables.delete(href));
  }
  return tables.get(href);
}

async function rollsOf(game) {
  const folder = new URL(`${game}/`, root);
  const [module] = await Promise.all([load(new URL("tables/rolls.js", folder)), styles()]);
  const { runtime, rolls } = module.default;
  const made = async (id) => {
    const { script } = rolls[id].declared.panel;
    const own = script ? await load(new URL(script, folder)) : null;
    return new Roll(module, id, own, (name) => module.tables[name] ?? table(folder, name));
  };
  return Promise.all(runtime.keys(rolls).map(made));
}

/** Gives `use` a game's rolls. If they can't be had, `container` says so, and offers another try. */
export async function withRolls(container, game, use) {
  const rolls = await rollsOf(game).catch(() => null);
  if (rolls) return use(rolls);
  const again = h("button", { class: "button", onclick: () => withRolls(container, game, use) }, t("roll_try_again"));
  return container.replaceChildren(
    h("p", { class: "message bad", role: "alert" }, t("roll_not_loaded")),
    h("p", { class: "buttons" }, again),
  );
}
