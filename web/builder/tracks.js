// A number that goes up and down in play: tokens to tap, or boxes and an amount to type.
import { h } from "../dom.js";
import { printed, wholeNumber } from "../numbers.js";
import { t } from "../strings.js";
import { actions, button, counter, notWhole } from "./controls.js";

const MOST_TOKENS = 12;

export function track(app, block, scope, text) {
  const key = block.track;
  const { name, least, most } = app.game.field(key, scope);
  const state = { key, name, unit: text(block.unit) || name, least: least ?? 0, most, value: scope(key) ?? 0 };
  const fitsTokens = !block.boxes && !state.least && most !== null && most <= MOST_TOKENS;
  const isTokens = block.look ? block.look === "tokens" : fitsTokens;
  return isTokens
    ? tokens(app, state)
    : [boxes(state, app.game.value(block.boxes, scope)), amount(app, state, block, text)];
}

function tokens(app, { key, name, unit, most, value }) {
  const token = (_, index) => {
    const marked = index < value;
    const onclick = () => app.edit(t("builder_changing", { name }), (draft) => (draft[key] = index + !marked));
    return h(
      "button",
      { class: "token", "aria-label": `${unit} ${index + 1}`, "aria-pressed": marked, onclick },
      index + 1,
    );
  };
  return Array.from({ length: most }, token);
}

// Each box fills before the next.
function boxes({ unit, most, value }, given) {
  let left = value;
  const box = ([label, size]) => {
    const marks = Math.max(Math.min(left, size ?? left), 0);
    left -= marks;
    const properties = { class: given && marks > 0 && "marked", style: `--marked: ${(marks / size || 0) * 100}%` };
    const figure = size === null ? printed(value) : `${given ? marks : printed(value)}/${size}`;
    return h("li", properties, h("small", {}, label), " ", h("b", {}, figure));
  };
  return h("ol", { class: "track", "aria-label": t("builder_track", { unit }) }, (given ?? [[unit, most]]).map(box));
}

// The buttons read the amount as it is typed, so a slip can never repeat the amount before it.
function amount(app, { key, unit, least, most, value }, block, text) {
  const typed = (app.ui.amounts ??= {});
  typed[key] ??= "1";
  const change = (words, sign) => () => {
    const why = notWhole(typed[key], 1, null);
    if (why) return app.say(why, "bad");
    const n = wholeNumber(typed[key]);
    const to = Math.max(Math.min(value + sign * n, sign > 0 ? (most ?? Infinity) : Infinity), least);
    return app.edit(t("builder_amount_change", { words, n, unit }), (draft) => (draft[key] = to));
  };
  const step = (number) => app.set({ amounts: { ...typed, [key]: String(number) } });
  const box = { value: typed[key], onchange: () => app.draw(), oninput: ({ target }) => (typed[key] = target.value) };
  const [more, less] = [text(block.more) || t("builder_track_more"), text(block.less) || t("builder_track_less")];
  const isFull = most !== null && value >= most;
  return actions(
    counter(app, t("builder_amount", { unit }), wholeNumber(typed[key]), step, { least: 1, box }),
    button(app, more, change(more, 1), {
      kind: "primary",
      closed: isFull && (text(block.full) || t("builder_at_most", { name: unit, n: most })),
    }),
    button(app, less, change(less, -1), {
      closed: value <= least && (text(block.clear) || t("builder_at_least", { name: unit, n: least })),
    }),
  );
}
