// Runs a character builder: the shelf of characters at #/, and one character at #/<id>/<page>. A ready-made
// character's own page leads here with ?play=<name>.
//
// A view is a function of `app`, which holds the open `character`, its `verdict`, and `ui` for what is not worth saving.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { adopt, lookAlike, importCharacters } from "./importing.js";
import { backUpButton } from "./backup.js";
import { nameOf } from "./cards.js";
import { harmOf } from "./consequences.js";
import { editor } from "./editor.js";
import { readLink, SHARED } from "./links.js";
import { pageToOpen } from "./problems.js";
import { whyUnreadable } from "./reading.js";
import { importOutcome, restoreButton, shelf } from "./shelf.js";
import { Shell } from "./shell.js";
import { UndoHistory, same } from "./undo.js";

export class App extends Shell {
  scope = (name) => this.verdict.scope(name); // it follows the character, so that an open roll does too
  #changes = new Map();

  /** Shows what the address names. */
  async follow(moved = false) {
    this.leavePage();
    [, this.id, this.page] = location.hash.split("/");
    this.page = this.game.layout.pages.find(({ id }) => encodeURI(id) === this.page)?.id ?? this.page;
    const readyMade = new URLSearchParams(location.search).get("play");
    if (readyMade !== null) return this.#adopt(readyMade);
    if (this.id === SHARED) return this.receive(this.page ?? "");
    this.draw();
    if (moved) this.showStart();
  }

  /** The open character's undo history. */
  get changes() {
    if (!this.#changes.has(this.id)) this.#changes.set(this.id, new UndoHistory(`${this.store.prefix}changes:${this.id}`));
    return this.#changes.get(this.id);
  }

  /**
   * Changes the open character, as it is stored now: another tab may have changed it since it was drawn. Away from
   * the Play page, a change that would do the character harm waits until the player has `agreed`.
   */
  edit(label, change, { typing = false, message = "", agreed = this.page === "play" } = {}) {
    const before = this.read();
    if (!before) return this.draw();
    try {
      const draft = structuredClone(before);
      change(draft);
      const after = this.game.read(draft);
      const harm = !agreed && !typing && harmOf(this.game, before, after);
      if (harm) return this.ask(harm, () => this.edit(label, change, { message, agreed: true }));
      if (!same(before, after)) {
        this.write(before, after);
        this.changes.record({ label, before, after, typing });
      }
      return this.say(message);
    } catch (error) {
      return this.say(t("builder_cannot_keep", { why: whyUnreadable(error) }), "bad");
    }
  }

  read() {
    return this.store.get(this.id)?.character;
  }

  write(_, character) {
    this.store.put(this.id, character);
  }

  /** What is typed in a box that adds something, which is kept until it has been added. */
  draft(key) {
    return this.store.get(this.id)?.drafts?.[key] ?? "";
  }

  /** Leaving the page submits `form`, unless the player already has. */
  setDraft(key, text, form) {
    this.ui.adding = text.trim() ? form : null;
    const record = this.store.get(this.id);
    if (record) this.store.note(this.id, { drafts: { ...record.drafts, [key]: text || undefined } });
  }

  draw() {
    this.record = this.id && this.store.get(this.id);
    this.character = this.record?.character;
    this.verdict = this.character && this.game.judge(this.character);
    if (this.id && !this.character) this.#explainAbsence();
    const [body, bar] = this.character ? editor(this) : [this.ui.arrivals ? lookAlike(this) : shelf(this)];
    this.render(body, bar);
  }

  unsaved() {
    return this.store.hasUnsaved && [h("span", {}, t("builder_not_saved")), backUpButton(this, "small")];
  }

  /** Takes in the characters of a shared link. */
  async receive(link) {
    this.id = "";
    try {
      importCharacters(this, await readLink(this.game, link), {}, (ids, added) => {
        history.replaceState(null, "", "#/");
        if (ids.length > 1) return this.say(importOutcome(ids, added), "good");
        this.go(ids[0], pageToOpen(this.game, this.game.judge(this.store.get(ids[0]).character), "sheet"));
        return this.say(t("builder_link_opened"), "good");
      });
    } catch (error) {
      const why = whyUnreadable(error);
      history.replaceState(null, "", "#/");
      this.say(t("builder_link_refused", { why }), "bad");
    }
  }

  #explainAbsence() {
    const deleted = this.store.deleted().find((record) => record.id === this.id && record.character);
    this.message = deleted
      ? {
          text: t("builder_deleted", { name: nameOf(deleted.character) }),
          extra: () => restoreButton(this, deleted, t("builder_restore")),
        }
      : { text: t("builder_not_here"), kind: "bad" };
    this.id = "";
    history.replaceState(null, "", "#/");
  }

  #adopt(name) {
    const id = adopt(this, name);
    history.replaceState(null, "", location.pathname + (id ? `#/${id}/${this.game.play ? "play" : "sheet"}` : ""));
    return this.follow();
  }
}
