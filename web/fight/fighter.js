// One fighter. It stands in for the builder's `app`, so that the builder's blocks and rolls work on it unchanged.
import { nameOf } from "../builder/cards.js";
import { toSettle } from "../builder/problems.js";
import { Unreadable } from "../builder/reading.js";
import { same } from "../builder/undo.js";
import { valueOf } from "../play/character.js";
import { t } from "../strings.js";

const picked = (map, isWanted) => Object.fromEntries(Object.entries(map).filter(([key]) => isWanted(key)));

/** What enemies of one kind have in common. */
export const kindOf = ({ character, enemy, made_up: madeUp }) => JSON.stringify([character, enemy, madeUp]);

export class Fighter {
  scope = (name) => this.verdict.scope(name); // it follows the fighter, so that an open roll does too
  #app;
  #record;

  constructor(app, entry) {
    this.#app = app;
    this.game = app.games[entry.character ? "character" : "enemy"];
    this.side = this.game.side;
  }

  /** Takes up its `entry` in a snapshot. It has no `character` if its file has gone, or can no longer be read. */
  update(entry, snapshot) {
    const character = this.#whole(entry, snapshot);
    if (!same(character, this.character)) {
      [this.character, this.verdict, this.#record] = [character, character && this.game.judge(character), null];
    }
    const isOneOfSeveral = snapshot.fight.fighters.some((other) => other !== entry && kindOf(other) === kindOf(entry));
    const name = character ? nameOf(character) : t(entry.character ? "fight_gone_character" : "fight_gone_enemy");
    this.name =
      character && (isOneOfSeveral || entry.number > 1) ? t("fight_numbered", { name, n: entry.number }) : name;
    return Object.assign(this, { entry, key: entry.key });
  }

  #base(entry, { characters }) {
    if (entry.character) return characters[entry.character];
    return entry.enemy ? this.#app.enemies.get(entry.enemy) : this.game.nobody;
  }

  #whole(entry, snapshot) {
    const base = this.#base(entry, snapshot);
    const isKnown = (key) => key in this.game.declared.fields; // the rules may have dropped a field since
    try {
      return base ? this.game.read({ ...base, ...picked(entry.state, isKnown) }) : null;
    } catch (error) {
      if (error instanceof Unreadable) return null;
      throw error;
    }
  }

  /** Changes it in a snapshot. A character's own fields go to the shelf, and all else into the fight. */
  write(snapshot, change) {
    const entry = snapshot.fight.fighters.find(({ key }) => key === this.key);
    const draft = entry && this.#whole(entry, snapshot);
    if (!draft) return;
    change(draft);
    const [after, base] = [draft, this.#base(entry, snapshot)].map((file) => this.game.read(file));
    const isOfFight = (key) => !entry.character || key in this.side.fields;
    entry.state = picked(after, (key) => isOfFight(key) && !same(after[key], base[key]));
    if (entry.character) snapshot.characters[entry.character] = picked(after, (key) => !isOfFight(key));
  }

  /** Every field, figure and variable, as a map for another's formulas. */
  get record() {
    const { declared, layout, runtime } = this.game;
    const names = Object.keys({ ...declared.fields, ...declared.variables, ...declared.figures, ...layout.variables });
    return (this.#record ??= runtime.map(names.map((name) => [name, valueOf((scope) => scope(name), this.scope)])));
  }

  /** The words for being out of the fight, or none. */
  get out() {
    return this.character ? this.game.reason(this.side.out, this.scope) : "";
  }

  get acts() {
    return Boolean(this.character) && (!this.side.acts || this.game.holds(this.side.acts, this.scope));
  }

  /** The track's field, with its `key` and `value`. */
  get track() {
    const key = this.side.track;
    return { ...this.game.field(key, this.scope), key, value: this.game.value((scope) => scope(key), this.scope, 0) };
  }

  get meters() {
    return this.game.meters(this.side, this.scope);
  }

  get conditions() {
    const { game } = this;
    const texts = (block) => game.turns(block, this.scope).map((scope) => game.text(block.text, scope));
    return this.side.conditions.flatMap(texts).filter(Boolean);
  }

  get problems() {
    return toSettle(this.verdict);
  }

  // What the builder's blocks ask of their `app`.

  edit(label, change, options) {
    this.#app.change(label, (snapshot) => this.write(snapshot, change), options);
  }

  get lastStep() {
    return this.#app.lastStep;
  }

  get ui() {
    return this.#app.ui;
  }

  draft(key) {
    return this.ui[`draft ${key}`] ?? "";
  }

  setDraft(key, text, form) {
    Object.assign(this.ui, { [`draft ${key}`]: text, adding: text.trim() ? form : null });
  }

  set = (...given) => this.#app.set(...given);
  say = (...given) => this.#app.say(...given);
  ask = (...given) => this.#app.ask(...given);
  draw = () => this.#app.draw();
  undo = () => this.#app.undo();
}
