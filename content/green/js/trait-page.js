// Sharing the dice out among the Traits.
import * as ui from "../../assets/js/builder/controls.js";
import { h } from "../../assets/js/dom.js";
import { fromPips, inWords, toPips } from "./codes.js";
import { pipsLeft } from "./creation.js";

// `sizes` is each Trait's pips, in the rules' order.
const asTraits = (tables, sizes) =>
  Object.fromEntries(tables.traits.map(({ name }, at) => [name, fromPips(tables, sizes[at])]));

export const unspent = (tables) =>
  asTraits(
    tables,
    tables.traits.map(() => tables.trait_pips.least),
  );

function evenedOut(sizes, left) {
  const evened = [...sizes];
  for (let pip = 0; pip < left; pip++) evened[evened.indexOf(Math.min(...evened))] += 1;
  return evened;
}

export function traitPage(app) {
  const { tables } = app;
  const { least, most } = tables.trait_pips;
  const codes = app.verdict.grown.startingTraits;
  const sizes = tables.traits.map(({ id }) => toPips(tables, codes[id]));
  const left = pipsLeft(tables, codes);
  const write = (label, traits) => app.edit(label, (draft) => (draft.traits = traits));

  function why({ name }, size, by) {
    if (by < 0) return size + by < least && `${name} can’t go below ${fromPips(tables, least)}.`;
    if (size + by > most) return `${name} can’t start above ${tables.creation.cap}.`;
    return (
      by > left &&
      (left > 0 ? `You have only ${inWords(tables, left)} left.` : "Every die is spent. Lower another Trait first.")
    );
  }

  function row(trait, at) {
    const step = (by, unit) =>
      ui.button(
        app,
        [by < 0 ? "−" : "+", h("small", {}, unit)],
        () => write(`changing ${trait.name}`, asTraits(tables, sizes.with(at, Math.max(sizes[at] + by, least)))),
        { label: `${by < 0 ? "−" : "+"}${unit} ${trait.name}`, closed: why(trait, sizes[at], by), "data-repeats": true },
      );
    const die = tables.creation.pips_per_die;
    const code = h("b", { class: "figure code" }, codes[trait.id]);
    const note = sizes[at] === most ? `${trait.text} At the cap.` : trait.text;
    return ui.row(trait.name, note, step(-die, "die"), step(-1, "pip"), code, step(1, "pip"), step(die, "die"));
  }

  const spread = () => write("sharing out the rest", asTraits(tables, evenedOut(sizes, left)));
  return [
    ui.explain(app, "trait-dice"),
    h("div", { class: "rows wide" }, tables.traits.map(row)),
    ui.buttons(
      ui.button(app, "Share the rest evenly", spread, { closed: left <= 0 && "Every die is spent." }),
      ui.button(app, "Start again", () => write("starting the Traits again", unspent(tables))),
    ),
  ];
}
