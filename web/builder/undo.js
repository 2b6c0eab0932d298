// The changes made to each character in this tab, to undo and to redo.

const MOST_STEPS = 200;

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// A step can't be taken once another tab has changed the character, since that change would be lost.
export class Changes {
  #done = [];
  #undone = [];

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
