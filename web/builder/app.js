// Runs a character builder: the shelf of characters at #/, and one character at #/<id>/<page>. A ready-made
// character's own page leads here with ?play=<name>.
//
// A game gives `blank`, `judge`, `meters` and `printout`, its creation `steps`, and its `advance` and `play` pages. It
// may give `tidy`, which finishes reading a file, and `settle`, which follows every edit. A page is { id, title, keys,
// view }, where `keys` are the parts of the file whose faults it shows. A view is a function of `app`, which holds the
// open `character`, its `verdict`, and `ui` for what is not worth saving.
import { h, patch } from "../dom.js";
import { editor, pageToOpen } from "./editor.js";
import { readLink, SHARED } from "./links.js";
import { useSpellings } from "./names.js";
import { readCharacter, Unreadable, written } from "./reading.js";
import { shelf } from "./shelf.js";
import { Store } from "./storage.js";
import { Changes } from "./undo.js";

const NOT_SAVED =
  "Not saved: this browser’s storage is full or switched off. Your changes are safe while this tab stays open, " +
  "so export them now, or delete a character to make room.";

// `folder` is the URL of the game's part of the site.
export async function start(game, folder) {
  const element = document.getElementById("builder");
  const tables = await loadTables(folder).catch(() => null);
  if (tables) return new App({ ...game, tables, folder, hasForms: "forms" in element.dataset }, element).follow();
  const failure = "The builder could not load. Check your connection and reload; your characters are unharmed.";
  return element.replaceChildren(h("p", { class: "message bad" }, failure));
}

async function loadTables(folder) {
  const table = async (name) => (await fetch(new URL(`tables/${name}.json`, folder))).json();
  const figures = new Promise((onload, onerror) => {
    document.head.append(h("script", { src: new URL("js/figures.js", folder), onload, onerror }));
  });
  const [tables, sheet] = await Promise.all([table("builder"), table("sheet"), figures]);
  useSpellings(tables.spellings);
  return { ...tables, sheet };
}

class App {
  ui = {};
  #element;
  #changes = new Changes();
  #message = null;

  constructor(game, element) {
    Object.assign(this, { game, tables: game.tables, store: new Store(game, () => this.draw()) });
    this.#element = element;
    addEventListener("hashchange", () => {
      const anchor = document.querySelector(":target");
      if (!anchor) this.follow(true);
      else if (!anchor.offsetParent) this.follow().then(() => anchor.scrollIntoView()); // it shows only on the shelf
    });
  }

  // Shows what the address names.
  async follow(moved = false) {
    [, this.id, this.page] = location.hash.split("/");
    const readyMade = new URLSearchParams(location.search).get("play");
    if (readyMade !== null) return this.#adopt(readyMade);
    if (this.id === SHARED) return this.#receive(this.page ?? "");
    [this.ui, this.#message] = [{}, null];
    this.draw();
    if (moved) {
      this.#focusHeading();
      if (this.id) this.#element.scrollIntoView();
      else scrollTo(0, 0);
    }
  }

  go(id = "", page = "") {
    history.pushState(null, "", id ? `#/${id}/${page}` : "#/");
    this.follow(true);
  }

  // Adds a character to the shelf, unless its exact twin is there already, and gives its id.
  keep(character, options) {
    const text = JSON.stringify(written(this.game, character));
    const isTwin = (record) => record.character && JSON.stringify(written(this.game, record.character)) === text;
    return this.store.all().find(isTwin)?.id ?? this.store.add(character, options);
  }

  // Changes the open character, as it is stored now: another tab may have changed it since it was drawn.
  edit(label, change, { typing = false, message = "" } = {}) {
    const before = this.store.get(this.id)?.character;
    if (!before) return this.draw();
    try {
      const draft = structuredClone(before);
      change(draft);
      this.game.settle?.(this.tables, draft);
      const after = readCharacter(this.game, draft);
      this.store.put(this.id, after);
      this.#changes.record(this.id, { label, before, after, typing });
      return this.say(message);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return this.say(`That can’t be kept: ${error.message}.`, "bad");
    }
  }

  get lastChange() {
    return this.#changes.last(this.id, this.character)?.label;
  }

  undo() {
    const step = this.#changes.takeBack(this.id, this.store.get(this.id)?.character);
    if (step) this.store.put(this.id, step.before);
    this.say(step ? `Undone: ${step.label}.` : "There is nothing to undo.");
  }

  set(choices) {
    Object.assign(this.ui, choices);
    this.draw();
  }

  // `extra` makes what follows the words, such as a button.
  say(text, kind = "", extra = () => null) {
    this.#message = text && { text, kind, extra };
    this.draw();
  }

  draw() {
    this.character = this.id && this.store.get(this.id)?.character;
    this.verdict = this.character && this.game.judge(this.tables, this.character);
    if (this.id && !this.character) {
      this.#message = { text: "That character is not in this browser. To pass one on, use Share a link.", kind: "bad" };
      this.id = "";
      history.replaceState(null, "", "#/");
    }
    const [body, bar] = this.character ? editor(this) : [shelf(this)];
    const focused = document.activeElement;
    patch(this.#element, h("div", {}, body, h("div", { class: "dock", "data-key": "dock" }, this.#notices(), bar)));
    if (!focused.isConnected) this.#focusHeading();
  }

  #focusHeading() {
    this.#element.querySelector("[data-start]").focus({ preventScroll: true });
  }

  #notices() {
    const { text, kind, extra } = this.#message || {};
    const dismiss = h("button", { class: "dismiss", "aria-label": "Dismiss", onclick: () => this.say("") }, "×");
    return [
      h("div", { role: "alert" }, this.store.hasUnsaved && h("p", { class: "message bad" }, NOT_SAVED)),
      h(
        "div",
        { role: "status" },
        text && h("p", { class: `message ${kind}` }, h("span", {}, text), extra?.(), dismiss),
      ),
    ];
  }

  // A player who comes back for more gets the copy that they have been playing.
  #adopt(name) {
    const data = this.tables.ready_made.find((each) => each.name === name);
    const played = this.store.all().find((record) => record.character?.name === name)?.id;
    const id = played ?? (data && this.store.add(readCharacter(this.game, data)));
    history.replaceState(null, "", location.pathname + (id ? `#/${id}/play` : ""));
    return this.follow();
  }

  async #receive(code) {
    history.replaceState(null, "", "#/");
    try {
      const character = await readLink(this.game, code);
      this.go(this.keep(character), pageToOpen(this.game, character, "sheet"));
      this.say("This is your own copy of a shared character.", "good");
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.go();
      this.say(`That link can’t be opened: ${error.message}. Nothing was changed.`, "bad");
    }
  }
}
