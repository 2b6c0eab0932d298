// The odds of a roll, as the panel shows them.
import { h } from "../dom.js";
import { printed } from "../numbers.js";
import { chanceOf } from "../play/rolls.js";
import { language, t } from "../strings.js";

const formats = []; // by their digits: making one is slow
function inPercent(share, digits) {
  formats[digits] ??= new Intl.NumberFormat(`${language}-u-nu-latn`, { style: "percent", minimumFractionDigits: digits });
  return formats[digits].format(share);
}

/** As in d6srd/dice/chance.py: 0% only if impossible, and 100% only if certain. */
export function percent(chance) {
  if (chance === 0 || chance === 1) return inPercent(chance, 0);
  const steps = Math.floor(chance * 1000 + 0.5 + 1e-9);
  const shown = Math.min(Math.max(steps, 1), 999);
  return `${steps < shown ? "<" : steps > shown ? ">" : ""}${inPercent(shown / 1000, 1)}`;
}

const bar = (chance) => h("div", { class: "roll-bar", style: `--chance: ${chance}` });

/** The one chance that matters most, if the roll has one. */
export const headline = ({ chances, success }) =>
  chances[0] ?? (success === null ? null : { name: t("roll_to_succeed"), chance: success });

const outcomeRow = ({ name, chance }) =>
  h("li", {}, h("span", {}, name), bar(chance), " ", h("span", {}, percent(chance)));

/** Outcomes that share a name are one row. */
function byName(outcomes) {
  const named = (name) => chanceOf(outcomes, (each) => each.name === name);
  return [...new Set(outcomes.map(({ name }) => name))].map((name) => ({ name, chance: named(name) }));
}

/** `odds` may be null, and then the `note` says why. */
export function oddsView(title, odds, note) {
  const main = odds && headline(odds);
  const named = odds?.chances.length === 0 ? byName(odds.outcomes) : [];
  const listed = named.length > (main ? 2 : 0) ? named : [];
  const mean = odds?.outcomes.length === 0 && !Number.isNaN(odds.mean) && Math.round(odds.mean * 100) / 100 + 0;
  const others = odds?.chances.slice(1).map(({ name, chance }) => `${name} ${percent(chance)}`) ?? [];
  const figure = main ? [percent(main.chance), main.name] : Number.isFinite(mean) && [printed(mean.toLocaleString(language, { useGrouping: false })), t("roll_mean")];
  return h(
    "div",
    { class: "roll-odds", role: "status" },
    h(
      "p",
      {},
      h("span", { class: "roll-title" }, title),
      " ",
      figure && h("span", {}, h("b", {}, figure[0]), " ", figure[1]),
    ),
    listed.length > 0 ? h("ul", { class: "roll-outcomes" }, listed.map(outcomeRow)) : main && bar(main.chance),
    h("p", { class: "hint" }, [...others, note].filter(Boolean).join(" · ")),
  );
}
