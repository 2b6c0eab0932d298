// Ranks that the player names, such as invented skills: adding, renaming, raising and lowering them.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { button, buttons, field as labelled, folded, hint } from "./controls.js";

/** `field` is bound as fields.js binds it. */
export function namedRanks(app, field) {
  const { game } = app;
  const { key, block, value } = field;
  const item = field.text(block.item) || t("builder_item");
  const start = game.value(block.start, field.scope) ?? Math.max(field.least ?? 0, 1);
  const same = game.runtime.builtIn.lower; // as the `same` check of ranks has it

  function nameRefused(name, renamed) {
    const taken = Object.keys(value).find((each) => each !== renamed && same(each) === same(name));
    if (!name) return t("builder_needs_item_name", { item });
    return taken !== undefined && t("builder_have_already", { name: taken });
  }

  // Puts `replacement`, a [name, rank] pair, in a rank's place, or with none removes it. A menu that had it follows.
  function replace(label, name, replacement) {
    const ranks = Object.entries(value).map((each) => (each[0] === name ? replacement : each));
    const followers = game.menusOver(name, app.scope).filter((other) => same(app.character[other]) === same(name));
    app.edit(t(label, { name }), (draft) => {
      draft[key] = Object.fromEntries(ranks.filter(Boolean));
      for (const other of followers) draft[other] = replacement?.[0] ?? "";
    });
  }

  function line([name, rank]) {
    const names = { entry: name, rank };
    const closed =
      rank >= (field.most ?? Infinity) ? t("builder_top_rank") : field.whyNot({ ...value, [name]: rank + 1 }, names);
    const rename = ({ target }) => {
      const refused = nameRefused(target.value.trim(), name);
      if (target.value === name) return undefined;
      return refused ? app.say(refused, "bad") : replace("builder_renaming", name, [target.value.trim(), rank]);
    };
    const step = (sign, label, undo, to, more) =>
      button(app, sign, () => replace(undo, name, to), { label: t(label, { name }), ...more });
    const box = h("input", { "aria-label": t("builder_item_name", { item, name }), value: name, onchange: rename });
    const note = block.describe ? field.text(block.describe, { ...names, reason: closed }) : closed;
    return h(
      "div",
      { class: "row" },
      h("div", {}, box),
      h(
        "div",
        { class: "row-controls" },
        rank > start
          ? step("−", "builder_lower", "builder_lowering", [name, rank - 1], { "data-repeats": true })
          : step("×", "builder_remove", "builder_removing", null),
        h(
          "b",
          { class: "figure" },
          h("span", { class: "visually-hidden" }, t("builder_rank"), " "),
          game.printed(rank),
        ),
        step("+", "builder_raise", "builder_raising", [name, rank + 1], { closed, "data-repeats": true }),
      ),
      note && h("small", {}, note),
    );
  }

  const unused = "?".repeat(Math.max(0, ...Object.keys(value).map((name) => name.length)) + 1);
  const closed = field.whyNot({ ...value, [unused]: start }, { entry: "", rank: start - 1 });

  function add(name) {
    const refused = nameRefused(name) || closed;
    if (refused) return app.say(refused);
    if (name === app.draft(key).trim()) app.setDraft(key, "");
    return field.set({ ...value, [name]: start }, t("builder_adding", { name }));
  }

  const onsubmit = (event) => {
    event.preventDefault();
    app.ui.adding = null;
    add(app.draft(key).trim());
  };
  const oninput = ({ target }) => app.setDraft(key, target.value, target.form);
  const idea = (name) => button(app, name, () => add(name), { kind: "small", closed: nameRefused(name) || closed });
  const ideas = game.value(block.ideas, field.scope, []).filter(([, names]) => names.length);
  return [
    h("div", { class: "rows", "data-key": key }, Object.entries(value).map(line)),
    h(
      "form",
      { class: "one-line", onsubmit },
      labelled(t("builder_new_item", { item }), h("input", { autocomplete: "off", value: app.draft(key), oninput })),
      h("button", { class: "button primary", "aria-disabled": closed && true }, t("builder_add")),
    ),
    (closed || field.note) && hint(closed || field.note),
    ideas.length > 0 &&
      folded(
        t("builder_ideas"),
        ideas.map(([title, names]) => [h("p", { class: "group" }, title), buttons(names.map(idea))]),
      ),
  ];
}
