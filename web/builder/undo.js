// The changes made to each character in this tab, to undo and to redo. They outlast a reload.
import { attempt } from "../storing.js";
import { t } from "../strings.js";
import { button } from "./controls.js";

const MOST_STEPS = 200;
const MOST_STORED = 50;

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// A step can't be taken once another tab has changed the character, since that change would be lost.
export class UndoHistory {
  #done;
  #undone;

  /** `key` is where the tab stores them while the page is away. */
  constructor(key) {
    [this.#done, this.#undone] = JSON.parse(attempt(() => sessionStorage.getItem(key))) ?? [[], []];
    const ended = (steps) => steps.slice(-MOST_STORED).map((step) => ({ ...step, typing: false }));
    const store = () => attempt(() => sessionStorage.setItem(key, JSON.stringify([this.#done, this.#undone].map(ended))));
    for (const leaving of ["visibilitychange", "pagehide"]) addEventListener(leaving, store);
  }

  /** With `typing`, a run of changes under one label is undone together. */
  record({ label, before, after, typing }) {
    const last = this.toUndo(before);
    if (typing && last?.typing && last.label === label) last.after = after;
    else this.#done = [...(last ? this.#done : []), { label, before, after, typing }].slice(-MOST_STEPS);
    this.#undone = [];
  }

  toUndo(current) {
    return same(this.#done.at(-1)?.after, current) ? this.#done.at(-1) : undefined;
  }

  toRedo(current) {
    return same(this.#undone.at(-1)?.before, current) ? this.#undone.at(-1) : undefined;
  }

  undo(current) {
    const step = this.toUndo(current);
    if (step) this.#undone.push(this.#done.pop());
    return step;
  }

  redo(current) {
    const step = this.toRedo(current);
    if (step) this.#done.push(this.#undone.pop());
    return step;
  }
}

/** For a bar. Redo comes and goes, so it stands where it moves neither Undo nor the button after it. */
export function undoButtons(app, current) {
  const [undo, redo] = [app.changes.toUndo(current), app.changes.toRedo(current)];
  return [
    redo &&
      button(app, t("builder_redo"), () => app.redo(), {
        label: t("builder_redo_named", { change: redo.label }),
        "data-key": "redo",
      }),
    button(app, t("builder_undo"), () => app.undo(), {
      label: undo && t("builder_undo_named", { change: undo.label }),
      closed: !undo && t("builder_nothing_to_undo"),
      "data-key": "undo",
    }),
  ];
}
