// The one screen of a fight: the round, the turn, and a card for each fighter.
import { actions, button, buttons, explain, folded, heading, hint, pageHead, select } from "../builder/controls.js";
import { download, fileName } from "../builder/files.js";
import { undoButtons } from "../builder/undo.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { attacksOn, openAttack } from "./attacks.js";
import { emptyFight, SIDES } from "./stored.js";

const bar = (app, words, last) =>
  h(
    "div",
    { class: "bar" },
    h("p", { class: "fight-state", "aria-live": "polite" }, words),
    undoButtons(app, app.snapshot),
    last,
  );

/** The bar of a page that leads back to the board. */
export const doneBar = (app, words = "") =>
  bar(app, words, button(app, t("fight_done"), () => app.go(), { kind: "primary", "data-key": "next" }));

export function board(app) {
  const { fight, turns } = app;
  if (!fight.fighters.length) {
    const add = h("a", { class: "button primary", href: "#/add/" }, t("fight_add"));
    const body = h(
      "div",
      { "data-key": "empty" },
      heading(t("fight_empty")),
      hint(t("fight_empty_hint")),
      buttons(add),
    );
    return [body, (app.changes.toUndo(app.snapshot) || app.changes.toRedo(app.snapshot)) && bar(app)];
  }
  const hasBegun = fight.round > 0;
  const chosen = turns.fighters.find((fighter) => fighter.key === app.ui.attacker && turns.canAct(fighter));
  const attacker = hasBegun ? (chosen ?? turns.whoIsUp) : null;
  const cards = (fighters) =>
    h(
      "ol",
      { class: "fighters" },
      fighters.map((each) => card(app, each, attacker)),
    );
  const side = (id) => {
    const members = app.fighters.filter(({ entry }) => entry.side === id);
    const properties = { "data-key": id, class: id === fight.turn && "fight-turn" };
    return members.length > 0 && h("section", properties, h("h3", {}, turns.sideName(id)), cards(members));
  };
  const hasAttacks = turns.fighters.some((fighter) => fighter.side.attacks.length);
  const title = hasBegun ? t("fight_round", { n: fight.round }) : t("fight_setting_up");
  const rule = explain(app, turns.way.rule);
  const afresh = (kind) => button(app, t("fight_new"), () => app.startAfresh(), { kind });
  const over = (id) => t("fight_over", { side: turns.sideName(id) });
  const body = h(
    "div",
    { class: "editor fight-board", "data-key": "board" },
    pageHead(heading(title), "#/add/", t("fight_add")),
    !hasBegun && h("div", { "data-key": "order" }, order(app)),
    turns.way.order === "each" ? cards(app.fighters) : h("div", { class: "fight-sides" }, turns.sides.map(side)),
    hasBegun && turns.beaten.length > 0
      ? h("p", { class: "message good", "data-key": "over" }, turns.beaten.map(over).join(" "))
      : hasBegun && hasAttacks && hint(attacker ? t("fight_attacker_hint", attacker) : t("fight_choose_attacker")),
    hasBegun ? (order(app) || rule) && folded(t("fight_order"), order(app), rule) : rule,
    buttons(afresh(hasBegun && turns.beaten.length ? "" : "small")),
  );
  const pass = () => {
    Object.assign(app.ui, { attacker: null, target: null });
    app.change(t("fight_change_turn"), (snapshot) => app.turns.end(snapshot));
    app.element.querySelector(".fighter[aria-current]")?.scrollIntoView({ block: "nearest" });
  };
  const next = t(hasBegun ? (turns.next ? "fight_next" : "fight_next_round") : "fight_begin");
  const when = hasBegun && [h("small", {}, title), " ", turns.words];
  return [body, bar(app, when, button(app, next, pass, { kind: "primary", "data-key": "next" }))];
}

/** The controls that settle who acts when. */
function order(app) {
  const { fight, turns } = app;
  const ways = Object.entries(turns.ways).map(([id, { name }]) => [id, name || id]);
  const sides = SIDES.map((id) => [id, turns.sideName(id)]);
  const setter = (key) => (value) => app.reorder((draft) => void (draft[key] = value));
  const roll = () => app.reorder((draft) => t("fight_initiative_result", { results: app.turns.rollInitiative(draft) }));
  const canRoll = turns.way.initiative && turns.way.order !== "together" && turns.fighters.some(({ acts }) => acts);
  const controls = [
    ways.length > 1 && select(t("fight_order_way"), ways, turns.id, setter("turns")),
    turns.way.order === "sides" && select(t("fight_order_first"), sides, fight.first, setter("first")),
    canRoll && button(app, t("fight_initiative"), roll),
  ].filter(Boolean);
  return controls.length > 0 && h("div", { class: "fields" }, controls);
}

/** A button that swaps a fighter with its neighbour in the order of turns. */
export function moveButton(app, fighter, by, text, label) {
  const move = ({ fight }) => app.turns.move(fight, fighter.key, by);
  const closed = !app.fighters[app.fighters.indexOf(fighter) + by] && t("fight_at_end", fighter);
  return button(app, text, () => app.change(t("fight_change_order"), move), { label, closed });
}

function card(app, fighter, attacker) {
  const { fight, turns } = app;
  const { key, name, entry } = fighter;
  const remove = button(app, "×", () => app.remove(name, [key]), { label: t("fight_remove_named", fighter) });
  if (!fighter.character) {
    return h("li", { class: "fighter out", "data-key": key }, h("p", { class: "fighter-face" }, name), remove);
  }
  const choose = () =>
    turns.canAct(fighter) ? app.set({ attacker: key, target: null }) : app.say(t("fight_cannot_act", fighter));
  const shown = [h("strong", {}, name), " ", state(app, fighter)];
  const isChoosable = fight.round > 0 && fighter.side.attacks.length > 0;
  const face = isChoosable
    ? h("button", { class: "fighter-face", "aria-pressed": fighter === attacker, onclick: choose }, shown)
    : h("a", { class: "fighter-face", href: `#/${key}/` }, shown);
  const more = h("a", { class: "button", href: `#/${key}/`, "aria-label": t("fight_open", fighter) }, "⋯");
  const earlier = turns.way.order === "each" && moveButton(app, fighter, -1, "↑", t("fight_earlier_named", fighter));
  const [attack, picker] = attacker && attacker.entry.side !== entry.side ? targeting(app, attacker, fighter) : [];
  const properties = {
    class: `fighter of-${entry.side} ${fighter.out ? "out" : ""}`,
    "aria-current": fight.round > 0 && turns.has(fighter) && turns.canAct(fighter) ? "true" : null,
    "data-key": key,
  };
  return h("li", properties, face, fight.round > 0 ? [attack, more, picker] : [earlier, remove]);
}

/** Its figures, conditions and track. */
export function state({ turns, fight }, fighter) {
  const { entry, out, problems, track } = fighter;
  const meter = ([label, figure, kind]) => figure && [h("span", { class: kind }, label, " ", h("b", {}, figure)), " "];
  const tag = (words, kind = "") => words && [h("span", { class: `fighter-tag ${kind}` }, words), " "];
  return [
    h(
      "span",
      { class: "fighter-figures" },
      fighter.meters.map(meter),
      tag(out, "bad"),
      tag(out && turns.isYetToAct(fighter) && t("fight_still_acts"), "good"),
      fighter.conditions.map((words) => tag(words)),
      tag(problems.length > 0 && t("fight_to_settle", { n: problems.length }), "bad"),
      tag(fight.round > 0 && entry.acted && t("fight_acted"), "quiet"),
    ),
    track.most > 0 &&
      h("span", { class: "fighter-track", style: `--marked: ${Math.min(track.value / track.most, 1)}` }),
  ];
}

/** The button that makes someone the target, and the rolls to pick from if there are several. */
function targeting(app, attacker, target) {
  const { out, track } = target;
  const attacks = out && !(track.value < track.most) ? [] : attacksOn(attacker, target);
  const open = (attack) => () => openAttack(app, attacker, target, attack);
  const isOpen = attacks.length > 1 && app.ui.target === target.key;
  const pick = () => app.set({ target: isOpen ? null : target.key });
  const label = t("fight_attack_named", { attacker: attacker.name, target: target.name });
  const choice = (attack) => {
    const [name, shows] = ["roll", "shows"].map((part) => attacker.game.text(attack.block[part], attack.scope));
    return h("button", { class: "roll", onclick: open(attack) }, h("span", {}, name), " ", h("b", {}, shows));
  };
  const more = { label, "data-key": "attack", "aria-expanded": attacks.length > 1 ? isOpen : null };
  return [
    attacks.length > 0 && button(app, t("fight_attack"), attacks.length > 1 ? pick : open(attacks[0]), more),
    isOpen && h("div", { class: "rolls", role: "group", "aria-label": label }, attacks.map(choice)),
  ];
}

export function damaged(app) {
  const save = () => download(fileName(t("fight_title"), "txt"), new Blob([app.stored.text]));
  const replace = () => {
    app.stored.put(emptyFight());
    app.follow();
  };
  return h(
    "div",
    { "data-key": "damaged" },
    heading(t("fight_damaged_heading")),
    h("p", {}, t("fight_damaged")),
    actions(button(app, t("builder_damaged_save"), save), button(app, t("fight_damaged_replace"), replace)),
  );
}
