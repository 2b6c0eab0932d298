// Characters and enemies as the fight page sees them. Each is a builder's Game, with the fields that it has in a fight
// and with its `side`: the keys of d6srd/system/fight.py, where what a game leaves out follows from those fields.
import { Game } from "../builder/game.js";
import { CONTROLS_WITH_A_LABEL } from "../builder/usual-layout.js";
import { t } from "../strings.js";

const WORDS = ["concept", "notes", "kind", "tactics", "description"];

class SideGame extends Game {
  constructor(table, folder, section) {
    const own = table.fight[section];
    const isEnemy = section === "enemy";
    const character = { ...table.character, fields: { ...table.character.fields, ...own.fields } };
    const builder = { ...(!isEnemy && table.builder), variables: own.variables, new: own.new ?? {}, printout: [] };
    const added = own.controls ?? Object.keys(own.fields).map((field) => ({ field }));
    if (builder.play) builder.play = { ...builder.play, show: builder.play.show.toSpliced(1, 0, ...added) };
    super({ ...table, character, builder, ...(isEnemy && { ...table.enemy, budget_inputs: [], isEnemy }) }, folder);

    const fields = Object.entries(this.declared.fields);
    const most = (scope) => this.field(own.track, scope).most;
    const trackMeter = { name: this.label(own.track), value: (scope) => scope(own.track) };
    const condition = ([key, { name, type }]) => ({
      when: (scope) => scope(key),
      text: (scope) => (type === "flag" ? name : t("builder_entry", { name, text: this.runtime.shown(scope(key)) })),
    });
    this.side = {
      ...own,
      name: own.name || t(`fight_side_${section}`),
      out: own.out ?? [[(scope) => most(scope) !== null && scope(own.track) >= most(scope), t("fight_out")]],
      meters: own.meters ?? this.play.meters ?? [trackMeter],
      conditions: own.conditions ?? fields.filter(([, { play, type }]) => play && type !== "number").map(condition),
      show: own.show ?? this.play.show,
      make: own.make ?? fields.filter(([key, { play }]) => !play && !WORDS.includes(key)).map(control),
    };
  }

  /** [label, value] pairs: the `summary`, or else the fields and figures that are not only words. */
  statBlock(scope) {
    const { summary, fields, figures } = this.declared;
    if (summary.length) return this.judging.lines(summary, scope);
    const isStat = ([key, { play }]) => !play && !["name", ...WORDS].includes(key);
    const line = ([key, { name }]) => [name, this.text((names) => names(key), scope)];
    return Object.entries({ ...fields, ...figures })
      .filter(isStat)
      .map(line);
  }
}

const control = ([field, { name, type }]) =>
  CONTROLS_WITH_A_LABEL.includes(type) ? { field } : { section: name, show: [{ field }] };

class EnemyGame extends SideGame {
  // An enemy is never exported, so it needs no names that a person would read.
  get entryKey() {
    return "id";
  }

  /** The file from which a made-up enemy differs. */
  get nobody() {
    return { game: this.id, kind: "enemy", name: "" };
  }

  madeUp() {
    const { scope } = this.judge(this.read(this.nobody));
    const isNeeded = ([, { type, optional, play }]) => type === "number" && !optional && !play;
    const numbers = Object.entries(this.declared.fields)
      .filter(isNeeded)
      .map(([key]) => [key, this.field(key, scope).start]);
    return { name: t("fight_made_up"), ...Object.fromEntries(numbers), ...this.changes(this.layout.new, scope) };
  }
}

export const sideGames = (table, folder) => ({
  character: new SideGame(table, folder, "character"),
  enemy: new EnemyGame(table, folder, "enemy"),
});
