// The changes made to each character in this tab, newest last.

const MOST_STEPS = 200;

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Changes {
  #steps = new Map();

  // With `typing`, a run of changes under one label is undone together.
  record(id, { label, before, after, typing }) {
    if (same(before, after)) return;
    const last = this.last(id, before);
    if (typing && last?.label === label) last.after = after;
    else this.#steps.set(id, [...(last ? this.#steps.get(id) : []), { label, before, after }].slice(-MOST_STEPS));
  }

  // The change to undo. There is none once another tab has changed the character, since undoing would lose that.
  last(id, current) {
    const last = this.#steps.get(id)?.at(-1);
    return last && same(last.after, current) ? last : undefined;
  }

  takeBack(id, current) {
    return this.last(id, current) && this.#steps.get(id).pop();
  }
}
