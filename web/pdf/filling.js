// Decides what goes where for one character: each value into its field, and the rest onto added pages.
import { MORE, fit, tidy } from "./fitting.js";

export const CONTINUATION = "continuation";
const TICK = "×";

const asText = (value) => (value === true ? TICK : tidy(String(value)));
const label = (name) => (name[0].toUpperCase() + name.slice(1).toLowerCase()).replaceAll("_", " ");

/** Every character that filling these may have to draw. */
export function charactersIn(sheets, blanks) {
  const given = sheets.flatMap(({ fields, overflow = [] }) => [...Object.entries(fields), ...overflow].flat());
  const presets = blanks.flatMap((blank) => blank.fields.map((field) => field.preset));
  return new Set(tidy([MORE, TICK, ...given, ...presets].join(" ")));
}

/** Each use of a blank, with the values of each card on it. */
export function fill(sheets, blanks, glyphs) {
  const name = tidy(String(sheets[0].fields.name ?? ""));
  const rest = [];
  const parts = sheets.map(({ form, fields, overflow = [], ...sheet }) => {
    const kept = { ...sheet.kept };
    const values = blanks[form].copies.map((copy, index) => write(copy, index ? {} : fields, glyphs, rest, kept));
    rest.push(...overflow.map((row) => row.join(": ")));
    return { blank: blanks[form], name, values, kept };
  });
  return [...parts, ...continued(name, tidy(rest.join("\n")), blanks[CONTINUATION], glyphs)];
}

/** One card's values. The lines that it has no room for are added to `rest`, and to `kept` for the form's script. */
function write(fields, given, glyphs, rest, kept) {
  const values = new Map();
  for (const [name, field] of fields) {
    const value = Object.hasOwn(given, name) ? given[name] : field.preset;
    if (!value) continue;
    const [shown, more] = field.kind === "checkbox" ? [true, ""] : fit(asText(value), field, glyphs);
    values.set(name, shown);
    if (!more) continue;
    kept[`${name}.`] = asText(value).slice(shown.value.length - MORE.length);
    rest.push(`${[...field.label].every((each) => glyphs.has(each)) ? field.label : label(name)}: ${more}\n`);
  }
  const homeless = Object.entries(given).filter(([name, value]) => value && !fields.has(name));
  rest.push(...homeless.map(([name, value]) => `${label(name)}: ${asText(value)}`));
  return values;
}

function* continued(name, whole, blank, glyphs) {
  const [fields] = blank.copies;
  const [owner] = fit(name, fields.get("continued_for"), glyphs);
  for (let text = whole, shown; text; ) {
    [shown, text] = fit(text, fields.get("continued"), glyphs, { shrink: false });
    yield { blank, name, values: [new Map(Object.entries({ continued_for: owner, continued: shown }))] };
  }
}
