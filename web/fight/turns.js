// Who acts when. A turn belongs to one fighter's key, to a side, or to everyone.
import { throwDice } from "../builder/rolling.js";
import { t } from "../strings.js";
import { kindOf } from "./fighter.js";
import { SIDES } from "./stored.js";

const EVERYONE = "all";
const MOST_THROWS = 20; // to part those who tie

export class Turns {
  /** What changes turns takes a `draft` of the fight to change. */
  constructor({ game, games, fight, fighters }) {
    const ways = game.table.fight.turns;
    this.id = Object.hasOwn(ways, fight.turns) ? fight.turns : Object.keys(ways)[0];
    Object.assign(this, { game, games, fight, ways, way: ways[this.id] ?? { order: "each" } });
    this.fighters = fighters.filter((fighter) => fighter.character);
    this.sides = [fight.first, ...SIDES.filter((side) => side !== fight.first)];
    this.all = { each: fight.fighters.map(({ key }) => key), sides: this.sides, together: [EVERYONE] }[this.way.order];
  }

  sideName(side) {
    return this.games[side].side.name;
  }

  has({ key, entry }, turn = this.fight.turn) {
    return [key, entry.side, EVERYONE].includes(turn);
  }

  get #later() {
    return this.all.slice(this.all.indexOf(this.fight.turn) + 1);
  }

  /** In a simultaneous round, someone who is put out has not yet fallen. */
  canAct(fighter) {
    return fighter.acts && (!fighter.out || Boolean(this.way.simultaneous && fighter.entry.standing));
  }

  isYetToAct(fighter) {
    const hasTurn = [this.fight.turn, ...this.#later].some((turn) => this.has(fighter, turn));
    return this.fight.round > 0 && hasTurn && this.canAct(fighter) && !fighter.entry.acted;
  }

  /** Whoever attacks unless the GM says otherwise. */
  get whoIsUp() {
    return this.fighters.find((fighter) => this.has(fighter) && this.isYetToAct(fighter));
  }

  get words() {
    const { turn } = this.fight;
    const name = SIDES.includes(turn) ? this.sideName(turn) : this.fighters.find(({ key }) => key === turn)?.name;
    return name ? t("fight_turn_of", { name }) : turn === EVERYONE && t("fight_turn_of_all");
  }

  /** The next turn of this round, if anyone has one. */
  get next() {
    const isTaken = (turn) => this.fighters.some((fighter) => this.has(fighter, turn) && this.canAct(fighter));
    return this.fight.round > 0 ? this.#later.find(isTaken) : undefined;
  }

  /** The sides with nobody standing, once nobody who is out has still to act. */
  get beaten() {
    const of = (side) => this.fighters.filter(({ entry }) => entry.side === side);
    if (this.fighters.some((fighter) => fighter.out && this.isYetToAct(fighter))) return [];
    return this.sides.filter((side) => of(side).length > 0 && of(side).every(({ out }) => out));
  }

  /** Ends the present turn in a `snapshot`, with what lasted only until then. */
  end(snapshot) {
    for (const fighter of this.fighters.filter((each) => this.fight.round > 0 && this.has(each))) {
      const changes = fighter.game.changes(fighter.side.turn_ends, fighter.scope);
      fighter.write(snapshot, (draft) => Object.assign(draft, changes));
    }
    this.#pass(snapshot.fight);
  }

  #goesFirst({ record }) {
    return this.game.holds(this.way.first, this.game.inner(this.game.table.library, { fighter: record }));
  }

  #pass(draft) {
    if (!draft.round && this.way.order === "each") {
      const ahead = this.fighters.filter((each) => this.#goesFirst(each)).map(({ key }) => key);
      draft.fighters.sort((one, other) => ahead.includes(other.key) - ahead.includes(one.key));
      this.all = draft.fighters.map(({ key }) => key);
    }
    draft.turn = this.next ?? this.#newRound(draft);
  }

  /** If the turn is that of someone who leaves, it passes on. */
  leave(draft, keys) {
    this.fighters = this.fighters.filter(({ key }) => !keys.includes(key));
    if (keys.includes(draft.turn)) this.#pass(draft);
    if (!draft.fighters.length) Object.assign(draft, { round: 0, turn: "" });
  }

  #newRound(draft) {
    const standing = this.fighters.filter(({ out }) => !out);
    draft.round += 1;
    for (const entry of draft.fighters) {
      Object.assign(entry, { acted: false, standing: standing.some(({ key }) => key === entry.key) });
    }
    return this.all.find((turn) => standing.some((each) => each.acts && this.has(each, turn))) ?? draft.turn;
  }

  /** Swaps a fighter with a neighbour. If that puts off the present turn, the other takes it, so that none is lost. */
  move(draft, key, by) {
    const at = draft.fighters.findIndex((entry) => entry.key === key) + Math.min(by, 0);
    const [one, other] = [draft.fighters[at], draft.fighters[at + 1]];
    if (!one || !other) return;
    draft.fighters.splice(at, 2, other, one);
    if (draft.turn === one.key) draft.turn = other.key;
  }

  /** After the order has changed, the turn goes to the first who has not acted in this round. */
  resume(draft) {
    const isWaiting = (turn) => (each) => this.has(each, turn) && this.canAct(each) && !each.entry.acted;
    if (draft.round > 0) draft.turn = this.all.find((turn) => this.fighters.some(isWaiting(turn))) ?? this.all.at(-1);
  }

  /** Puts the fighters or the sides in order, and gives what each rolled. */
  rollInitiative(draft) {
    const { way, game } = this;
    const isBySide = way.order === "sides";
    const groups = new Map();
    for (const fighter of this.fighters.filter(({ acts }) => acts)) {
      const key = isBySide
        ? fighter.entry.side
        : fighter.entry.side + (way.groups ? kindOf(fighter.entry) : fighter.key);
      groups.set(key, [...(groups.get(key) ?? []), fighter]);
    }
    const racer = (members) => {
      const [group, [first]] = [members.map(({ record }) => record), members];
      const score = game.value(way.initiative, game.inner(game.table.library, { group, fighter: group[0] }));
      const name = isBySide ? this.sideName(first.entry.side) : members.length > 1 ? first.character.name : first.name;
      return { members, score, name, rolls: [] };
    };
    const among = (isAhead) =>
      [...groups.values()].filter((members) => members.some((each) => this.#goesFirst(each)) === isAhead).map(racer);
    const racers = [true, false].flatMap((isAhead) => this.#ranked(among(isAhead)));
    const keys = racers.flatMap(({ members }) => members.map(({ key }) => key));
    const place = ({ key }) => (keys.includes(key) ? keys.indexOf(key) : keys.length);
    if (isBySide) draft.first = racers[0]?.members[0].entry.side ?? draft.first;
    else draft.fighters.sort((one, other) => place(one) - place(other));

    const told = (rolls) =>
      rolls
        .map((roll) => roll.map(game.runtime.printed).join(" ") || "–")
        .reduce((earlier, later) => t("fight_initiative_again", { earlier, later }));
    return racers.map(({ name, rolls }) => t("fight_initiative_of", { name, rolls: told(rolls) }));
  }

  /** Highest first. Those whose dice tie throw again among themselves. */
  #ranked(racers, throws = 1) {
    for (const { score, rolls } of racers) {
      const thrown = typeof score === "number" ? { total: score, faces: [score] } : throwDice(score);
      rolls.push(!thrown ? [] : this.way.by === "faces" ? thrown.faces : [thrown.total]);
    }
    const order = (one, other) => compare(other.rolls.at(-1), one.rolls.at(-1));
    const ties = [];
    for (const racer of racers.sort(order)) {
      if (ties.length && !order(ties.at(-1)[0], racer)) ties.at(-1).push(racer);
      else ties.push([racer]);
    }
    const canPart = (tie) =>
      tie.length > 1 && throws < MOST_THROWS && tie.some(({ score }) => typeof score === "string");
    return ties.flatMap((tie) => (canPart(tie) ? this.#ranked(tie, throws + 1) : tie));
  }
}

/** The first numbers that differ decide, and failing that the longer list wins. */
function compare(one, other) {
  const at = one.findIndex((number, place) => place < other.length && number !== other[place]);
  return at < 0 ? one.length - other.length : one[at] - other[at];
}
