// The fight as it is stored, beside the builder's characters. docs/character-files.md describes the format.
import { PrefixedStorage } from "../builder/storage.js";

const FORMAT = 1;
export const MOST_FIGHTERS = 100;
export const SIDES = ["character", "enemy"];

export const emptyFight = () => ({ format: FORMAT, turns: "", first: SIDES[0], round: 0, turn: "", fighters: [] });

const isFighter = (entry) =>
  typeof entry.key === "string" && SIDES.includes(entry.side) && entry.state instanceof Object;

export class StoredFight {
  #texts;

  constructor(store) {
    this.#texts = new PrefixedStorage(`${store.prefix}fight:`);
  }

  get isUnsaved() {
    return this.#texts.unsaved.size > 0;
  }

  get text() {
    return this.#texts.get("current");
  }

  /** Null if what is stored can't be read. */
  get() {
    try {
      const fight = this.text ? JSON.parse(this.text) : emptyFight();
      const isWhole = fight.format === FORMAT && Number.isInteger(fight.round) && SIDES.includes(fight.first);
      return isWhole && fight.fighters.every(isFighter) ? fight : null;
    } catch {
      return null;
    }
  }

  put(fight) {
    this.#texts.set("current", JSON.stringify(fight));
  }
}
