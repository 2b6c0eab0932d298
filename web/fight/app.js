// Runs the fight page: the board at #/, adding fighters at #/add/, and one fighter at #/<key>/. An enemy's stat block
// leads here with ?enemy=<id>.
//
// A snapshot is { fight, characters }: the stored fight, and the files of its characters by their ids on the shelf.
import { lookAlike } from "../builder/importing.js";
import { button } from "../builder/controls.js";
import { Game } from "../builder/game.js";
import { whyUnreadable } from "../builder/reading.js";
import { Shell } from "../builder/shell.js";
import { UndoHistory, same } from "../builder/undo.js";
import { t } from "../strings.js";
import { addingPage } from "./adding.js";
import { board, damaged } from "./board.js";
import { fighterPage } from "./fighter-page.js";
import { Fighter, kindOf } from "./fighter.js";
import { sideGames } from "./sides.js";
import { emptyFight, MOST_FIGHTERS, StoredFight } from "./stored.js";
import { Turns } from "./turns.js";

export class FightApp extends Shell {
  changes = new UndoHistory(`${this.store.prefix}changes:fight`);
  #known = new Map();

  constructor(table, folder, element) {
    super(new Game(table, folder), element);
    const enemies = new Map(table.runtime.keys(table.enemies).map((id) => [id, table.enemies[id]]));
    Object.assign(this, { enemies, games: sideGames(table, folder), stored: new StoredFight(this.store) });
  }

  async follow(moved = false) {
    this.leavePage();
    [, this.id, this.page] = location.hash.split("/");
    this.draw();
    const invited = new URLSearchParams(location.search).getAll("enemy");
    if (invited.length && this.fight) this.#invite(invited);
    if (moved) this.showStart();
  }

  draw() {
    this.read();
    const open = this.fighters.find(({ key, character }) => key === this.id && character);
    if (!this.fight) this.render(damaged(this));
    else if (this.ui.arrivals) this.render(lookAlike(this));
    else this.render(...(open ? fighterPage(this, open) : this.id === "add" ? addingPage(this) : board(this)));
  }

  unsaved() {
    return (this.stored.isUnsaved || this.store.hasUnsaved) && t("fight_not_saved");
  }

  /** Takes up what is stored now, which another tab may have changed. */
  read() {
    return this.#take(this.stored.get());
  }

  #take(fight) {
    const shelved = (fight?.fighters ?? []).map(({ character: id }) => [id, id && this.store.get(id)?.character]);
    const snapshot = { fight, characters: Object.fromEntries(shelved.filter(([, character]) => character)) };
    const fighter = (entry) => {
      const id = entry.key + kindOf(entry);
      if (!this.#known.has(id)) this.#known.set(id, new Fighter(this, entry));
      return this.#known.get(id).update(entry, snapshot);
    };
    Object.assign(this, { snapshot, fight, fighters: fight?.fighters.map(fighter) ?? [] });
    this.turns = fight && new Turns(this);
    return snapshot;
  }

  // A character who joins or leaves is not changed by that, so only those in both snapshots are written.
  write(from, to) {
    for (const [id, character] of Object.entries(to.characters)) {
      if (id in from.characters && !same(from.characters[id], character)) this.store.put(id, character);
    }
    if (!same(from.fight, to.fight)) this.stored.put(to.fight);
  }

  /** One step to undo. `change` alters a snapshot, and may return the words to say. */
  change(label, change, { typing = false, message = "" } = {}) {
    const before = this.read();
    if (!before.fight) return this.draw();
    try {
      const draft = structuredClone(before);
      const words = change(draft);
      this.write(before, draft);
      const after = this.read();
      if (!same(before, after)) this.changes.record({ label, before, after, typing });
      return this.say(typeof words === "string" ? words : message);
    } catch (error) {
      return this.say(t("builder_cannot_keep", { why: whyUnreadable(error) }), "bad");
    }
  }

  undo() {
    this.ui.attacker = null;
    super.undo();
  }

  // Who is in the fight

  /** Each of `newcomers` has a `character`, an `enemy` or a `made_up`, and may have a `state`. Gives their keys. */
  join(names, newcomers, { afresh = false, message = "" } = {}) {
    const keys = [];
    const change = (snapshot) => {
      if (afresh) clear(snapshot);
      const { fighters } = snapshot.fight;
      if (fighters.length + newcomers.length > MOST_FIGHTERS) return t("fight_too_many", { n: MOST_FIGHTERS });
      for (const newcomer of newcomers) {
        const alike = fighters.filter((other) => kindOf(other) === kindOf(newcomer));
        if (newcomer.character && alike.length) continue;
        const [key, number] = [after(fighters, "key"), after(alike, "number")];
        const side = newcomer.character ? "character" : "enemy";
        fighters.push({ side, state: {}, ...newcomer, key: String(key), number, acted: false, standing: true });
        keys.push(String(key));
      }
      this.#take(snapshot.fight);
      for (const [at, { key, out }] of this.fighters.entries())
        if (out && keys.includes(key)) fighters[at].standing = false;
      return message;
    };
    this.change(afresh ? t("fight_change_new") : t("fight_change_adding", { names }), change);
    return keys;
  }

  remove(name, keys) {
    this.change(t("fight_change_removing", { name }), ({ fight }) => {
      fight.fighters = fight.fighters.filter(({ key }) => !keys.includes(key));
      this.turns.leave(fight, keys);
    });
  }

  /** `change` alters the order of a fight, and may return the words to say. */
  reorder(change) {
    this.change(t("fight_change_order"), (snapshot) => {
      const words = change(snapshot.fight);
      this.#take(snapshot.fight);
      this.turns.resume(snapshot.fight);
      return words;
    });
  }

  startAfresh() {
    this.join([], [], { afresh: true, message: t("fight_new_begun") });
  }

  // A fight that is under way is never ended unasked.
  #invite(ids) {
    history.replaceState(null, "", `${location.pathname}#/`);
    const unknown = ids.filter((id) => !this.enemies.has(id));
    if (unknown.length) return this.say(t("fight_no_such_enemy", { names: unknown }), "bad");
    const names = [...new Set(ids)].map((id) => this.enemies.get(id).name);
    const newcomers = ids.map((enemy) => ({ enemy }));
    const isUnderWay = this.fighters.some(({ entry, character, out }) => !entry.character && character && !out);
    const keys = this.join(names, newcomers, { afresh: !isUnderWay });
    const instead = () => this.join(names, newcomers, { afresh: true });
    const offer = () => button(this, t("fight_joined_instead"), instead, { kind: "small" });
    return isUnderWay && keys.length > 0 && this.say(t("fight_joined", { names }), "", offer);
  }
}

const after = (entries, part) => Math.max(0, ...entries.map((entry) => Number(entry[part]) || 0)) + 1;

/** The characters stay for the next fight. */
function clear(snapshot) {
  const fresh = (entry) => ({ ...entry, side: "character", state: {}, acted: false, standing: false });
  const { fighters, turns } = snapshot.fight;
  const party = fighters.filter(({ character }) => character in snapshot.characters).map(fresh);
  snapshot.fight = { ...emptyFight(), turns, fighters: party };
}
