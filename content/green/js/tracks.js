// The wound boxes, and a psychic's boxes of PPP.
import * as ui from "../../assets/js/builder/controls.js";
import { h } from "../../assets/js/dom.js";
import { signed, sum } from "../../assets/js/numbers.js";
import { asNumber } from "./advancement.js";

// Each box of a track, from the fields of its form.
function boxesOf(track, fields) {
  const figure = (name, box) => asNumber(fields[`${name}_${box + 1}`]);
  return track.names.map((name, box) => ({
    name,
    size: figure(track.size, box),
    marks: figure(track.marks, box),
    penalty: track.penalties[box],
  }));
}

// "Dead", "KO" or nothing: the worst marked box that has no penalty of its own.
const downAt = (boxes) => boxes.findLast(({ marks, penalty }) => marks > 0 && penalty === undefined)?.name;

const woundBoxes = ({ tables, verdict }) => boxesOf(tables.sheet.wounds, verdict.sheet);

function drawn({ name, size, marks, penalty }) {
  const share = `--marked: ${Math.min(marks / size || 0, 1) * 100}%`;
  const label = penalty === undefined ? name : signed(penalty);
  return h(
    "li",
    { class: marks > 0 && "marked", style: share },
    h("small", {}, label),
    " ",
    h("b", {}, `${marks}/${size}`),
  );
}

function tracker(app, key, boxes, unit, [worse, better]) {
  const most = sum(boxes.map((box) => box.size));
  const [marked, amount] = [app.character[key], app.ui[key] ?? 1];
  const change = (label, by) => () =>
    app.edit(`${label} ${amount} ${unit}`, (draft) => (draft[key] = Math.max(draft[key] + by, 0)));
  return [
    h("ol", { class: "track", "aria-label": `${unit} marked in each box, with its penalty` }, boxes.map(drawn)),
    ui.actions(
      ui.counter(app, `amount of ${unit}`, amount, (number) => app.set({ [key]: number }), { least: 1 }),
      ui.button(app, worse, change("losing", amount), {
        kind: "primary",
        closed: marked >= most && `You have no ${unit} left.`,
      }),
      ui.button(app, better, change("regaining", -amount), { closed: !marked && `You have all your ${unit}.` }),
    ),
  ];
}

export function wounds(app) {
  const boxes = woundBoxes(app);
  const state = isDead(app) ? "Dead." : downAt(boxes) && "Knocked out.";
  return ui.section(
    "Wounds",
    tracker(app, "damage", boxes, "HP", ["Hurt", "Heal"]),
    state && h("p", { class: "message bad" }, state),
  );
}

export const isDead = (app) => woundBoxes(app).at(-1).marks > 0;

export function psychicPoints(app) {
  if (!app.character.psychic) return null;
  const boxes = boxesOf(app.tables.sheet.psychic, app.verdict.card);
  return ui.section(
    "Psychic Power Points",
    tracker(app, "ppp_spent", boxes, "PPP", ["Spend", "Regain"]),
    downAt(boxes) && h("p", { class: "message bad" }, "Knocked out by the strain."),
    app.character.powers.length > 0 && ui.hint(`Powers: ${app.character.powers.join("; ")}.`),
  );
}
