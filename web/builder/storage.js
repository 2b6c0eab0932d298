// Keeps characters in the browser. Each has a key of its own and is read afresh for every change, so tabs never
// overwrite each other. What the browser refuses to store stays in memory until it can be saved or exported.
import { home } from "../root.js";
import { attempt } from "../storing.js";

export const DAYS_KEPT = 30; // after a character is deleted
const DAY = 24 * 60 * 60 * 1000;

/** The texts in localStorage whose keys begin with one prefix, by the rest of the key. */
export class PrefixedStorage {
  unsaved = new Map();

  constructor(prefix) {
    this.prefix = prefix;
  }

  ids() {
    const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(this.prefix));
    return [...new Set([...keys.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()])].sort();
  }

  get(id) {
    return this.unsaved.get(id) ?? attempt(() => localStorage.getItem(this.prefix + id));
  }

  set(id, text) {
    this.unsaved.set(id, text);
    this.flush();
  }

  remove(id) {
    this.unsaved.delete(id);
    attempt(() => localStorage.removeItem(this.prefix + id));
  }

  flush() {
    for (const [id, text] of this.unsaved) {
      attempt(() => {
        localStorage.setItem(this.prefix + id, text);
        this.unsaved.delete(id);
      });
    }
  }
}

/**
 * A record is { id, text, character, backedUp, changed, origin, drafts }: `changed` is a time, `origin` the name of the
 * ready-made character that it began as, and `drafts` what is typed and not yet added. One that can't be read has
 * `damage` in place of a character.
 */
export class Store {
  #game;
  #kept;
  #deleted;
  #newest = 0;

  constructor(game, onChangeElsewhere) {
    const prefix = `d6srd:${home.pathname}:${game.id}:`;
    this.#game = game;
    this.prefix = prefix; // of all that is stored for this game
    this.#kept = new PrefixedStorage(`${prefix}character:`);
    this.#deleted = new PrefixedStorage(`${prefix}deleted:`);
    for (const { id, deleted } of this.deleted()) if (Date.now() - deleted > DAYS_KEPT * DAY) this.erase(id);
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(prefix)) && onChangeElsewhere());
    addEventListener("visibilitychange", onChangeElsewhere); // a phone freezes the tabs that are out of sight
  }

  get hasUnsaved() {
    return this.#kept.unsaved.size > 0;
  }

  /** Every record, oldest first. */
  all() {
    return this.#kept.ids().flatMap((id) => this.get(id) ?? []);
  }

  readable() {
    return this.all().filter((record) => record.character);
  }

  get(id) {
    const text = this.#kept.get(id);
    return text ? this.#record(id, text) : null;
  }

  add(character, details = {}) {
    this.#newest = Math.max(Date.now(), this.#newest + 1); // ids sort by age, even within one import
    const id = `${this.#newest.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
    this.put(id, character, details);
    navigator.storage?.persist?.().catch(() => {}); // a refusal changes nothing: the page asks for backups anyway
    return id;
  }

  put(id, character, details = {}) {
    this.note(id, { character: this.#game.written(character), backedUp: false, changed: Date.now(), ...details });
  }

  /** Changes some parts of a record, and leaves the rest. */
  note(id, details) {
    this.#kept.set(id, JSON.stringify({ ...JSON.parse(this.#kept.get(id) ?? "{}"), ...details }));
  }

  /** The records that can still be restored, each with the time when it was `deleted`, latest first. */
  deleted() {
    const record = (id) => {
      const [, time, text] = /^(\d*) ?(.*)$/s.exec(this.#deleted.get(id) ?? "");
      return { ...this.#record(id, text), deleted: Number(time) };
    };
    return this.#deleted
      .ids()
      .map(record)
      .sort((one, other) => other.deleted - one.deleted);
  }

  remove(id) {
    const text = this.#kept.get(id);
    this.#kept.remove(id);
    if (text) this.#deleted.set(id, `${Date.now()} ${text}`);
  }

  restore(id) {
    const record = this.deleted().find((each) => each.id === id);
    this.#deleted.remove(id);
    if (record) this.#kept.set(id, record.text);
  }

  /** Drops a deleted record for good. */
  erase(id) {
    this.#deleted.remove(id);
    this.#kept.flush();
  }

  #record(id, text) {
    try {
      const { character, ...details } = JSON.parse(text);
      return { ...details, id, text, character: this.#game.read(character) };
    } catch (error) {
      return { id, text, damage: error };
    }
  }
}
