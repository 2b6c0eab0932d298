// What the builder and the fight page share: a view for each address after the #, and a dock for messages and a bar.
//
// A subclass has `follow(moved)`, which shows what the address names, `draw()`, and `unsaved()`, which gives what to say
// while the browser refuses to store something. Its `changes` are steps between what `read()` gives, which
// `write(from, to)` stores. `ui` is for what is not worth saving.
import { h, patch } from "../dom.js";
import { guardDoubleTaps } from "../play/double-taps.js";
import { t } from "../strings.js";
import { button } from "./controls.js";
import { Store } from "./storage.js";

export class Shell {
  ui = {};
  message = null;

  constructor(game, element) {
    // Before the store listens, since its redraw would wipe a box that is being typed in.
    for (const leaving of ["visibilitychange", "pagehide"]) addEventListener(leaving, () => this.#keepTyping());
    Object.assign(this, { game, element, store: new Store(game, () => this.draw()) });
    guardDoubleTaps(element);
    addEventListener("beforeunload", (event) => this.unsaved() && event.preventDefault());
    addEventListener("hashchange", () => {
      const anchor = document.querySelector(":target");
      if (!anchor) this.follow(true);
      else if (!anchor.offsetParent) this.follow().then(() => anchor.scrollIntoView()); // it shows only on the front page
    });
  }

  go(id = "", page = "") {
    history.pushState(null, "", id ? `#/${id}/${page}` : "#/");
    this.follow(true);
  }

  /** Adds what was typed and not yet added, and forgets the page, but for any message about that. */
  leavePage() {
    const earlier = this.message;
    this.#keepTyping();
    this.ui.adding?.requestSubmit();
    [this.ui, this.message] = [{}, this.message === earlier ? null : this.message];
  }

  showStart() {
    this.#focusHeading();
    if (this.id || this.ui.arrivals) this.element.scrollIntoView();
    else scrollTo(0, 0);
  }

  set(choices) {
    Object.assign(this.ui, choices);
    this.draw();
  }

  /** `extra` makes what follows the words, such as a button. */
  say(text, kind = "", extra = () => null) {
    this.message = text && { text, kind, extra };
    this.draw();
  }

  /** Warns, and acts only if the player goes ahead. */
  ask(warning, action) {
    this.say(warning, "bad", () => button(this, t("builder_go_ahead"), action, { kind: "small" }));
  }

  get lastStep() {
    return this.changes.toUndo(this.read());
  }

  undo() {
    const step = this.changes.undo(this.read());
    if (step) this.write(step.after, step.before);
    this.say(step ? t("builder_undone", { change: step.label }) : t("builder_nothing_to_undo"));
  }

  redo() {
    const step = this.changes.redo(this.read());
    if (step) this.write(step.before, step.after);
    this.say(step && t("builder_redone", { change: step.label }));
  }

  render(body, bar) {
    const focused = document.activeElement;
    patch(this.element, h("div", {}, body, h("div", { class: "dock", "data-key": "dock" }, this.#notices(), bar)));
    if (!focused.isConnected) this.#focusHeading();
  }

  #keepTyping() {
    if (this.element.contains(document.activeElement) && document.activeElement.type === "text") {
      document.activeElement.dispatchEvent(new Event("change"));
    }
  }

  #focusHeading() {
    this.element.querySelector("[data-start]").focus({ preventScroll: true });
  }

  #notices() {
    const { text, kind = "", extra } = this.message || {};
    const unsaved = this.unsaved();
    const dismiss = h(
      "button",
      { class: "dismiss", "aria-label": t("builder_dismiss"), onclick: () => this.say("") },
      "×",
    );
    return [
      h("div", { role: "alert" }, unsaved && h("p", { class: "message bad" }, unsaved)),
      h(
        "div",
        { role: "status" },
        text && h("p", { class: `message ${kind}` }, h("span", {}, text), extra?.(), dismiss),
      ),
    ];
  }
}
