// The panels that `roll_panel()` puts on a page. The first keeps its set-up in the address.
import { wholeNumber } from "../numbers.js";
import { guardDoubleTaps } from "../play/double-taps.js";
import { t } from "../strings.js";
import { chooser } from "./controls.js";
import { withRolls } from "./loading.js";
import { Panel } from "./panel.js";

// How each type of input stands in the address: what reads it, and what writes it if it is not plain text.
const READ = {
  number: wholeNumber,
  flag: (text) => text === "1",
  choices: (text) => text.split(" ").filter(Boolean),
  ranks: (text) => Object.fromEntries([...text.matchAll(/([^\s:]+):(-?\d{1,6})/g)].map(([, id, rank]) => [id, +rank])),
};
const WRITE = {
  flag: Number,
  choices: (ids) => ids.join(" "),
  ranks: (ranks) =>
    Object.entries(ranks)
      .map((pair) => pair.join(":"))
      .join(" "),
};

function fromAddress({ declared: { inputs, panel } }) {
  const controls = panel.groups.flatMap((group) => group.controls.map((control) => control.input));
  const isInput = ([key]) => Object.hasOwn(inputs, key) && (controls.includes(key) || !controls.length);
  const read = ([key, text]) => [key, (READ[inputs[key].type] ?? String)(text)];
  return Object.fromEntries([...new URLSearchParams(location.search)].filter(isInput).map(read));
}

function toAddress(roll, typed, isUsual) {
  const written = (key, values) => `${(WRITE[roll.declared.inputs[key].type] ?? String)(values[key] ?? "")}`;
  const changed = Object.keys(typed).filter((key) => written(key, typed) !== written(key, roll.start));
  const url = new URL(location);
  url.search = new URLSearchParams([
    ...(isUsual ? [] : [["roll", roll.id]]),
    ...changed.map((key) => [key, written(key, typed)]),
  ]);
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // Safari allows only so many in a row. The next change catches up.
  }
}

function mount(holder, rolls, inAddress) {
  const set = new Map(); // each roll's inputs, while another is shown

  function show(roll) {
    const onChange = (_, typed) => {
      set.set(roll, typed);
      if (inAddress) toAddress(roll, typed, roll === rolls[0]);
    };
    const option = (each) => ({ name: each.declared.name, pressed: each === roll, choose: () => show(each)() });
    const above = () => rolls.length > 1 && chooser(t("roll_which"), rolls.map(option));
    const panel = new Panel(holder, roll, { inputs: set.get(roll), onChange, above });
    return () => onChange({}, panel.typed);
  }

  const asked = inAddress && new URLSearchParams(location.search).get("roll");
  const first = rolls.find((roll) => roll.id === asked) ?? rolls[0];
  if (inAddress) set.set(first, fromAddress(first));
  show(first);
}

document.querySelectorAll(".roll-holder[data-rolls]").forEach((holder, index) => {
  const ids = JSON.parse(holder.dataset.rolls);
  const shown = (rolls) => ids.map((id) => rolls.find((roll) => roll.id === id));
  guardDoubleTaps(holder);
  withRolls(holder, holder.dataset.game, (rolls) => mount(holder, shown(rolls), index === 0));
});
