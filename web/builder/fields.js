// The control for each type of a character's field.
import { h } from "../dom.js";
import { typeset } from "../numbers.js";
import { valueOf } from "../play/character.js";
import { plain } from "../site/words.js";
import { sentence, t } from "../strings.js";
import { obstacle } from "./consequences.js";
import { button, buttons, checkbox, counter, field as labelled, hint, option, row, select } from "./controls.js";
import { textBox } from "./inputs.js";
import { namedRanks } from "./named-ranks.js";
import { throwDice } from "./rolling.js";

const LONG_LIST = 24; // of cards, past which they can be searched
const LINES = { description: 2, notes: 3 };
const NOT_FIGURES = ["id", "name", "text", "status", "page"];

/**
 * What the controls work on: the field, with its limits and entries worked out; its `value` as the file has it; `set`;
 * `text`, which fills in a text of the block; and `whyNot`, which tries a value and gives the reason if it is closed.
 */
function bind(app, block, scope) {
  const { game } = app;
  const key = block.field;
  const field = game.field(key, scope);
  const text = (formula, names = {}) =>
    game.text(formula, game.inner(scope, { entry: null, rank: null, reason: "", ...names }));
  const name = text(block.name) || field.name;
  return {
    ...field,
    ...{ key, name, block, scope, text, value: app.character[key], note: block.note ? text(block.note) : field.text },
    set: (value, label = t("builder_changing", field), typing = false) =>
      app.edit(label, (draft) => (draft[key] = value), { typing }),
    whyNot(value, names) {
      const problem = obstacle(game, app.character, app.verdict, key, value, Object.keys(block.reasons ?? {}));
      if (problem && block.reasons?.[problem.kind]) return text(block.reasons[problem.kind], names);
      return problem?.kind === "too_many" ? t("builder_full", { n: field.most }) : (problem?.message ?? "");
    },
  };
}

export function fieldControl(app, block, scope) {
  const field = bind(app, block, scope);
  return (block.menu ? menu : TYPES[field.type])(app, field);
}

function text(app, field) {
  const { key, name, block, value, note } = field;
  const change = (typed, typing) => field.set(typed, t("builder_editing", { name }), typing);
  return labelled(name, textBox(field, value, change, { rows: block.lines ?? LINES[key], placeholder: note }));
}

function texts(app, field) {
  const { name, block, value, note } = field;
  const lines = (typed) => typed.split("\n").filter((line) => line.trim());
  const change = (typed) => field.set(lines(typed), t("builder_editing", { name }), true);
  const box = textBox(field, value.join("\n"), change, { rows: block.lines ?? 3, placeholder: note });
  return labelled(t("builder_one_to_a_line", { name }), box);
}

// A value that the menu lacks stays in it, so that it shows and can be changed.
function menu(app, field) {
  const { game } = app;
  const { block, value, scope } = field;
  const pair = (each) => (Array.isArray(each) ? each : [each, each]);
  const options = game.value(block.menu, scope, []).map(pair);
  const pairs = options.map(([each, words]) => [game.runtime.plain(each, game.entryKey), game.printed(words)]);
  const none = field.type === "number" ? null : "";
  const known = (field.entries && value && field.find(value)?.[game.entryKey]) || value;
  const spelt = (fold) => pairs.find(([each]) => fold(String(each)) === fold(String(known)))?.[0];
  const chosen = known === none ? none : (spelt(String) ?? (none === "" ? spelt(game.runtime.fold) : null) ?? value);
  const all = [[none, field.text(block.empty) || t("builder_none")], ...pairs];
  if (!all.some(([each]) => each === chosen)) all.push([chosen, game.printed(chosen)]);
  return select(field.name, all, chosen, (each) => field.set(each));
}

/** Throws the `random` dice of some fields: once for a number, and once for each entry of ranks. */
export function rollFields(app, keys, only) {
  const { game } = app;
  const wanted = keys.flatMap((key) => {
    const { name, random, entries } = game.field(key, app.scope);
    const dice = game.text(random, app.scope);
    return (only ? [only] : (entries ?? [null])).map((entry) => ({ key, entry, dice, name: entry?.name ?? name }));
  });
  const results = wanted.map((each) => ({ ...each, ...throwDice(each.dice) })).filter((each) => each.faces);
  const write = (draft) => {
    for (const { key, entry, total } of results) {
      draft[key] = entry ? withRank(app, game.field(key, app.scope), draft[key], entry, total) : total;
    }
  };
  const told = ({ name, dice, faces, total }) =>
    t("builder_rolled", { name, dice: typeset(dice), faces: faces.join(", "), total });
  const label = t("builder_rolling", { name: results.map(({ name }) => name) });
  if (results.length) app.edit(label, write, { message: results.map(told).join(" ") });
}

function rollButton(app, field, entry) {
  const dice = field.text(field.random);
  const label = t("builder_roll_for", { dice, name: entry?.name ?? field.name });
  return dice && button(app, t("builder_roll_short"), () => rollFields(app, [field.key], entry), { label });
}

function number(app, field) {
  const { key, name, least, most } = field;
  const value = field.value ?? app.game.value((names) => names(`at_start.${key}`), field.scope);
  const range = least !== null && most !== null && t("builder_range", { least, most });
  const note = field.note || [typeset(field.text(field.random)), range].filter(Boolean).join(" · ");
  const limits = { least: least ?? field.limits?.[0] ?? null, most, whyNot: field.whyNot };
  return row(
    name,
    note,
    rollButton(app, field),
    counter(app, name, value, (to) => field.set(to), limits),
  );
}

function describe(app, field, entry, names) {
  if (field.block.describe) return field.text(field.block.describe, { entry, ...names });
  const isFigure = ([key, value]) =>
    !NOT_FIGURES.includes(key) && typeof value !== "object" && /\d/.test(value) && !entry.text?.includes(value);
  const figure = ([key, value]) => sentence(`${key.replace(/[-_]/g, " ")} ${app.game.printed(value)}`);
  return [entry.text, ...Object.entries(entry).filter(isFigure).map(figure)].filter(Boolean).join(" ");
}

/** Cards that tick entries on and off. */
function cards(app, field) {
  const isOne = field.type === "choice";
  const typed = [field.value].flat().filter(Boolean);
  const written = (names) => (isOne ? (names.at(-1) ?? "") : names);
  const kept = field.most === 1 ? [] : typed; // where there is room for only one, the next takes its place
  const without = (name) => written(typed.filter((each) => each !== name));
  const card = (entry) => {
    const { name } = entry;
    const isIt = (each) => field.find(each)?.id === entry.id;
    const [chosen, withIt] = [typed.some(isIt), written([...kept, entry[app.game.entryKey]])];
    const look = {
      name,
      text: describe(app, field, entry),
      chosen,
      closed: !chosen && field.whyNot(withIt, { entry }),
    };
    const drop = () => field.set(written(typed.filter((each) => !isIt(each))), t("builder_removing", { name }));
    return option(app, look, chosen ? drop : () => field.set(withIt, t("builder_choosing", { name })));
  };
  const [search, entries] = searched(app, field);
  if (!field.entries.length && !typed.length) return hint(t("builder_nothing_to_choose"));
  return [search, entries.map(card), strays(app, field, typed, without)];
}

/** A box to search a long list by, and the entries that match it. */
export function searched(app, { key, name, entries }) {
  if (entries.length <= LONG_LIST) return [null, entries];
  const sought = app.ui[`search ${key}`] ?? "";
  const oninput = ({ target }) => app.set({ [`search ${key}`]: target.value });
  const matches = (entry) => plain(`${entry.name} ${entry.text ?? ""}`).includes(plain(sought.trim()));
  const box = h("input", { type: "search", value: sought, oninput });
  return [labelled(t("builder_search", { name }), box), entries.filter(matches)];
}

// Entries that can be taken more than once.
function amounts(app, field) {
  const line = (entry) => {
    const others = field.value.filter((each) => field.find(each)?.id !== entry.id);
    const having = (count) => [...others, ...Array(count).fill(entry[app.game.entryKey])];
    const limits = { least: 0, most: field.most ?? 99, whyNot: (count) => field.whyNot(having(count), { entry }) };
    const control = counter(
      app,
      entry.name,
      field.value.length - others.length,
      (count) => field.set(having(count)),
      limits,
    );
    return row(entry.name, describe(app, field, entry), control);
  };
  const [search, entries] = searched(app, field);
  const without = (name) => field.value.filter((each) => each !== name);
  return [search, entries.map(line), strays(app, field, field.value, without)];
}

/** A card for each name that the rules lack, so that it can be removed. */
function strays(app, field, names, without) {
  const drop = (name) => () => field.set(without(name), t("builder_removing", { name }));
  const card = (name) => option(app, { name, text: t("builder_stray"), chosen: true }, drop(name));
  return names.filter((name) => !field.find(name)).map(card);
}

/** A file's ranks with one entry's replaced, in the order of the rules. */
function withRank(app, field, ranks, entry, rank) {
  const place = (name) => field.entries.findIndex((each) => each.id === field.find(name)?.id);
  const others = Object.entries(ranks).filter(([name]) => field.find(name)?.id !== entry.id);
  const all = rank === null ? others : [...others, [entry[app.game.entryKey], rank]];
  return Object.fromEntries(all.sort(([one], [other]) => place(one) - place(other)));
}

function ranks(app, field) {
  if (!field.entries) return namedRanks(app, field);
  const held = app.game.value((names) => names(`at_start.${field.key}`), field.scope, {});
  const line = (entry) => {
    const [{ name }, rank] = [entry, held[entry.id] ?? null];
    const at = (to) => withRank(app, field, field.value, entry, to);
    const change = (to) => field.set(at(to), t("builder_changing", { name }));
    const limits = { least: field.least ?? 0, most: field.most, whyNot: (to) => field.whyNot(at(to), { entry, rank }) };
    const control =
      field.type === "ranks"
        ? counter(app, name, rank, change, limits)
        : textBox({ type: "dice" }, rank || "", change, { "aria-label": name, class: "code" });
    return row(name, describe(app, field, entry, { rank }), rollButton(app, field, entry), control);
  };
  const [search, entries] = searched(app, field);
  const without = (name) => Object.fromEntries(Object.entries(field.value).filter(([each]) => each !== name));
  return [search, entries.map(line), strays(app, field, Object.keys(field.value), without)];
}

function rows(app, field) {
  const item = field.text(field.block.item) || field.name;
  const line = (values, index) => {
    const name = `${item} ${index + 1}`;
    const control = ([id, column]) => {
      const label = t("builder_column", { column: column.name, name });
      const change = (value, typing) =>
        field.set(field.value.with(index, { ...values, [id]: value }), t("builder_changing", { name }), typing);
      if (column.type === "number") {
        const caption = !field.block.item && h("small", { "aria-hidden": "true" }, column.name);
        const [least, most] = [column.least, column.most].map((bound) => valueOf(bound, field.scope));
        return [caption, counter(app, label, values[id], change, { least, most })];
      }
      if (column.type === "flag") return checkbox(column.name, values[id], change);
      return textBox(column, values[id], change, { "aria-label": label, placeholder: column.name });
    };
    const remove = () => field.set(field.value.toSpliced(index, 1), t("builder_removing", { name }));
    const columns = Object.entries(field.fields);
    const isWide = ([, { type }], at) => at === 0 || type === "text";
    const [wide, rest] = [true, false].map((wanted) => columns.filter((...each) => isWide(...each) === wanted));
    const cross = button(app, "×", remove, { label: t("builder_remove", { name }) });
    const others = h("div", { class: "row-controls columns" }, rest.map(control), cross);
    return h("div", { class: "row" }, h("div", { class: wide.length > 1 ? "texts" : "" }, wide.map(control)), others);
  };
  const add = () => field.set([...field.value, {}], t("builder_adding", { name: item }));
  return [
    h("div", { class: "rows", "data-key": field.key }, field.value.map(line)),
    field.block.add !== false &&
      buttons(button(app, t("builder_add"), add, { label: t("builder_add_named", { name: item }) })),
  ];
}

const TYPES = {
  text,
  dice: (app, field) => {
    const properties = { "aria-label": field.name, class: "code", placeholder: t("builder_dice_example") };
    return row(
      field.name,
      field.note,
      textBox(field, field.value, (code) => field.set(code), properties),
    );
  },
  texts,
  number,
  flag: (app, field) => [
    checkbox(field.name, field.value, (ticked) => field.set(ticked)),
    field.note && hint(field.note),
  ],
  choice: cards,
  choices: (app, field) => (field.repeats && !field.block.cards ? amounts : cards)(app, field),
  ranks,
  dice_ranks: ranks,
  rows,
};
