// Fills a character's forms in the browser, from the blanks that the build publishes under <game>/forms/.
// Each module in pdf/ follows the one of the same name in d6srd/pdf/, and tests hold the two to the same pages.
import { bind } from "./pdf/binding.js";
import { CONTINUATION, charactersIn, fill } from "./pdf/filling.js";

class MissingCharacters extends Error {
  constructor(characters) {
    super(`The sheet's font lacks ${characters.join(" ")}`);
    this.characters = characters;
  }
}

/** The PDF, as a Blob. `sheets` lists {form, fields, overflow}, and `paper` is "a4" or "letter". */
export async function fillPdf(formsUrl, sheets, paper = "a4") {
  const forms = [...new Set([...sheets.map((sheet) => sheet.form), CONTINUATION])];
  const files = ["typefaces", ...forms.map((form) => `${form}-${paper}`)];
  const [faces, ...loaded] = await Promise.all(files.map((file) => load(`${formsUrl}${file}.json`)));
  const blanks = Object.fromEntries(forms.map((form, index) => [form, { ...loaded[index], copies: copies(loaded[index]) }]));

  const glyphs = new Map();
  faces.forEach((each, face) => {
    for (const [character, [code, width]] of Object.entries(each.glyphs)) glyphs.set(character, { face, code, width });
  });
  const missing = [...charactersIn(sheets, loaded)].filter((character) => character !== "\n" && !glyphs.has(character));
  if (missing.length) throw new MissingCharacters(missing);
  return bind(fill(sheets, blanks, glyphs), faces, glyphs);
}

async function load(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}

/** The fields of each card on the page, by name. */
function copies(blank) {
  const found = [];
  for (const field of blank.fields) (found[field.copy] ??= new Map()).set(field.name, field);
  return found;
}
