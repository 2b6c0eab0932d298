// Keeps characters in the browser. Each has a key of its own and is read afresh for every change, so tabs never
// overwrite each other. What the browser refuses to store stays in memory until it can be saved or exported.
import { root } from "../root.js";
import { readCharacter, written } from "./reading.js";

export class Store {
  #game;
  #prefix;
  #unsaved = new Map();
  #newest = 0;

  constructor(game, onChangeElsewhere) {
    this.#game = game;
    this.#prefix = `d6srd:${root.pathname}:${game.tables.id}:character:`;
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(this.#prefix)) && onChangeElsewhere());
    addEventListener("visibilitychange", onChangeElsewhere); // a phone freezes the tabs that are out of sight
    addEventListener("beforeunload", (event) => this.hasUnsaved && event.preventDefault());
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  // Every record, oldest first.
  all() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    return [...new Set([...stored, ...this.#unsaved.keys()])]
      .sort()
      .map((id) => this.get(id))
      .filter(Boolean);
  }

  // A record is { id, text, character, backedUp }. One that can't be read has `damage` in place of a character.
  get(id) {
    const text = this.#unsaved.get(id) ?? attempt(() => localStorage.getItem(this.#prefix + id));
    if (!text) return null;
    try {
      const { character, backedUp } = JSON.parse(text);
      return { id, text, backedUp, character: readCharacter(this.#game, character) };
    } catch (error) {
      return { id, text, damage: error };
    }
  }

  add(character, { backedUp = false } = {}) {
    this.#newest = Math.max(Date.now(), this.#newest + 1); // ids sort by age, even within one import
    const id = `${this.#newest.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
    this.put(id, character, { backedUp });
    navigator.storage?.persist?.().catch(() => {}); // a refusal changes nothing: the page asks for backups anyway
    return id;
  }

  put(id, character, { backedUp = false } = {}) {
    this.restore({ id, text: JSON.stringify({ character: written(this.#game, character), backedUp }) });
  }

  restore({ id, text }) {
    this.#unsaved.set(id, text);
    this.#flush();
  }

  remove(id) {
    this.#unsaved.delete(id);
    attempt(() => localStorage.removeItem(this.#prefix + id));
    this.#flush();
  }

  #flush() {
    for (const [id, text] of this.#unsaved) {
      attempt(() => {
        localStorage.setItem(this.#prefix + id, text);
        this.#unsaved.delete(id);
      });
    }
  }
}

// Storage throws when it is full, and on any use when the browser has it switched off.
function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof DOMException) return null;
    throw error;
  }
}
