// Fits text into a field: wrap it, shrink it, and hand back what still does not fit.

const SMALLEST = 6.5;
const STEP = 0.5;
export const LEADING = 1.2;
export const INSET = 2;
export const MORE = "…";

/** Composed letters, one kind of space, hyphen and line end, and none of the invisible marks that pasting brings. */
export function tidy(text) {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n")
    .replace(/[\xad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff]/g, "")
    .replaceAll("\u2011", "-")
    .replace(/[\t\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    .replace(/^[ \n]+|[ \n]+$/g, "");
}

/** What the field shows, and the rest of the text. An ellipsis ends the one and starts the other. */
export function fit(given, field, glyphs, { shrink = true } = {}) {
  const text = field.kind === "line" ? given.replaceAll("\n", " ") : given;
  const slice = (span) => text.slice(...span);
  for (let size = field.size; ; size = Math.max(SMALLEST, size - STEP)) {
    const room = ((field.width - 2 * INSET) * 1000) / size;
    const most = field.kind === "lines" ? Math.max(1, Math.trunc((field.height - INSET) / (size * LEADING))) : 1;
    const spans = wrap(text, room, glyphs, 0, most + 1);
    if (spans.length <= most) return [{ value: text, lines: spans.map(slice), size }, ""];
    if (size > SMALLEST && shrink) continue;

    const [[start, end]] = wrap(text, room - glyphs.get(MORE).width, glyphs, spans[most - 1][0], 1);
    const lines = [...spans.slice(0, most - 1).map(slice), text.slice(start, end) + MORE];
    return [{ value: text.slice(0, end) + MORE, lines, size }, MORE + text.slice(end).replace(/^[ \n]+/, "")];
  }
}

/** Where each line starts and ends. A word is broken only if it is longer than a line. */
function wrap(text, room, glyphs, from, most) {
  const spans = [];
  for (let start = from; start < text.length && spans.length < most; ) {
    let [end, used, space] = [start, 0, start];
    for (; end < text.length && text[end] !== "\n"; end++) {
      if (text[end] === " ") space = end;
      used += glyphs.get(text[end]).width;
      if (used > room && end > start) {
        if (space > start) end = space;
        break;
      }
    }
    spans.push([start, end]);
    start = text[end] === " " || text[end] === "\n" ? end + 1 : end;
  }
  return spans;
}
