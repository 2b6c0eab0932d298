// An attack: a declared roll set up from two fighters, and one tap that applies its result.
import { openRoll, rollId, throwDice } from "../builder/rolling.js";
import { same } from "../builder/undo.js";
import { h } from "../dom.js";
import { valueOf } from "../play/character.js";
import "../roll/dialog.js"; // now, while there is a signal: a module that fails to load can't always be asked for again
import { t } from "../strings.js";
import { Fighter } from "./fighter.js";

/** Each { block, scope } that one fighter can roll against another. */
export function attacksOn(attacker, target) {
  const { game, side } = attacker;
  const against = game.inner(attacker.scope, { target: target.record });
  return side.attacks.flatMap((block) => game.turns(block, against).map((scope) => ({ block, scope })));
}

export function openAttack(app, attacker, target, { block, scope }) {
  const names = { attacker: attacker.name, target: target.name };
  // The dialog would fall back on a default, and show odds that are nobody's.
  const isLacking = (formula) => Number.isNaN(valueOf(formula, scope, NaN));
  if (Object.values(block.inputs).some(isLacking)) return app.say(t("fight_attack_lacks", names), "bad");

  const isFree = attacker.game.holds(block.free, scope);
  let last; // the effects of a result are worked out once, since they may throw dice
  const offer = (result, close) => {
    if (last?.result !== result) last = { result, ...effectsOf(attacker, target, block, scope, result) };
    const change = (snapshot) => {
      for (const [fighter, effect] of last.effects) fighter.write(snapshot, effect);
      const entry = snapshot.fight.fighters.find(({ key }) => key === attacker.key);
      if (entry && !isFree) entry.acted = true;
    };
    // Asked afresh at the tap, since another tab may have changed someone meanwhile.
    const told = () =>
      [...last.thrown, ...changesTold(app, [target, attacker], change)].join(" ") || t("fight_no_change");
    const onclick = () => {
      if (last.isApplied) return;
      last.isApplied = true;
      app.ui.attacker = isFree && app.turns.has(attacker) ? attacker.key : null;
      app.change(t("fight_change_attack", names), change, { message: told() });
      close();
    };
    const apply = h("button", { class: "button primary", onclick }, t("fight_apply"));
    return h("div", { class: "fight-apply", "data-key": "apply" }, h("p", {}, told()), apply);
  };
  app.set({ target: null });
  const defence = target.side.defending[rollId(attacker.game, block)];
  const against = target.game.inner(target.scope, { attacker: attacker.record });
  const opponent = defence && [target, [defence], against];
  return openRoll(attacker, block, scope, { title: t("fight_attack_title", names), offer, opponent });
}

/** The [fighter, change] `effects` of a result, and words for the dice that were `thrown` for them. */
function effectsOf(attacker, target, block, outer, { setUp, throws }) {
  const { game } = attacker;
  const { names, scope: landed, outcome } = throws.at(-1);
  const { inputs, variables } = setUp.roll.declared;
  const known = Object.keys({ ...inputs, ...variables, ...names }).map((name) => [name, valueOf(() => landed(name))]);
  const result = game.runtime.map([...known, ["outcome", outcome?.id ?? null], ["good", outcome?.good ?? null]]);
  const scope = game.inner(outer, { result, total: names.total ?? null });

  const thrown = [];
  const harm = (fighter, formula) => {
    const { key, name, least, most } = fighter.track;
    const given = game.value(formula, scope, 0);
    const dice = typeof given === "string" && throwDice(given);
    if (dice)
      thrown.push(t("builder_rolled", { name, dice: game.printed(given), ...dice, faces: dice.faces.join(", ") }));
    const amount = dice ? Math.max(dice.total, 0) : Math.floor(Number(given)) || 0;
    // A track that is already past its end is left there.
    const added = (was) => Math.max(Math.min(was + amount, Math.max(most ?? Infinity, was)), least ?? 0);
    return [fighter, (draft) => amount && (draft[key] = added(draft[key] ?? fighter.track.value))];
  };
  const change = (fighter, sets) => {
    const own = Object.entries(sets).filter(([key]) => key in fighter.game.declared.fields);
    const changes = fighter.game.changes(Object.fromEntries(own), scope);
    return [fighter, (draft) => Object.assign(draft, changes)];
  };
  const changes = [change(attacker, block.sets), change(target, block.inflicts)];
  return { effects: [...changes, harm(target, block.deals), harm(attacker, block.takes)], thrown };
}

/** A sentence for each field that a change would alter, and for anyone whom it would put out. */
function changesTold(app, fighters, change) {
  const snapshot = structuredClone(app.snapshot);
  change(snapshot);
  return fighters.flatMap((was) => {
    const entry = snapshot.fight.fighters.find(({ key }) => key === was.key);
    const is = entry && new Fighter(app, entry).update(entry, snapshot);
    if (!is?.character || !was.character) return [];
    const { game, name } = was;
    const told = (key) => {
      if (game.declared.fields[key].type === "flag")
        return t(is.record[key] ? "fight_now_out" : "fight_ended", { name, state: game.label(key) });
      const [before, after] = [was, is].map(({ record }) => game.printed(record[key]));
      return t("fight_change", { name, field: game.label(key), before, after });
    };
    const changed = Object.keys(game.declared.fields).filter((key) => !same(was.record[key], is.record[key]));
    return [
      ...changed.map(told),
      ...(is.out && is.out !== was.out ? [t("fight_now_out", { name, state: is.out })] : []),
    ];
  });
}
