// What goes in the boxes of a character's forms. It follows `Playable.sheet_values` and d6srd/system/sheets.py.
import { Judge, valueOf } from "./character.js";

/** Each { form, fields, overflow, kept }, from a game's compiled `system` and a file that has every key. */
export function sheetValues(system, character) {
  const judge = new Judge(system);
  const { runtime } = judge;
  const { scope } = judge.standing(character);
  const written = (value) => (typeof value === "boolean" ? value : runtime.shown(value));

  const boxes = (groups) =>
    groups.flatMap((group) =>
      judge
        .turns(group.for, scope)
        .flatMap((turn) =>
          Array.from(group.boxes, ([name, formula]) => [valueOf(name, turn, ""), valueOf(formula, turn)]),
        ),
    );

  function values([form, sheet]) {
    const typed = Object.fromEntries(boxes(sheet.fill).map(([name, value]) => [name, written(value)]));
    const kept = Object.fromEntries(boxes(sheet.keep).filter(([, value]) => runtime.truth(value)));
    const fields = Object.entries({ ...typed, ...runtime.calculated(system.library, sheet, { ...typed, ...kept }) });
    return {
      form,
      fields: Object.fromEntries(fields.filter(([, text]) => text)),
      overflow: judge.lines(sheet.more, scope),
      kept,
    };
  }

  const isNeeded = ([, { of, when }]) => of === "character" && (!when || judge.holds(when, scope));
  return Object.entries(system.sheets).filter(isNeeded).map(values);
}
