// Joins one character's filled forms into a tagged PDF.
import { File } from "./file.js";
import { numbered, references, string } from "./syntax.js";
import { Widgets } from "./widgets.js";

const metadata = (title) =>
  '<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?><x:xmpmeta xmlns:x="adobe:ns:meta/">' +
  '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="" ' +
  'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">' +
  `<dc:title><rdf:Alt><rdf:li xml:lang="x-default">${title.replace(/[<&>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}` +
  '</rdf:li></rdf:Alt></dc:title></rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>';

/** The PDF, as a Blob. The first form's fields keep their names; those of the second end in `__2`, and so on. */
export function bind(parts, faces, glyphs) {
  const binder = new Binder(faces, glyphs);
  for (const part of parts) binder.add(part);
  const [{ name, blank }] = parts;
  return binder.finish([name.replaceAll("\n", " "), blank.title].filter(Boolean).join(": "), blank.language);
}

class Binder {
  file = new File();
  shared = new Map();
  pages = [];
  tags = [];
  fields = [];
  derived = [];
  parents = "";
  kept = {}; // by the suffix of each form
  forms = 0;

  constructor(faces, glyphs) {
    [this.pageTree, this.tagTree, this.tagRoot] = this.file.reserve(3);
    this.widgets = new Widgets(this.file, faces, glyphs);
  }

  add({ blank, values, kept }) {
    const { file, shared } = this;
    if (!shared.has(blank)) {
      shared.set(blank, [this.pageTree, this.tagTree, ...file.reserve(blank.shared.length)]);
      file.putPieces(blank.shared, shared.get(blank));
    }
    const numbers = [...shared.get(blank), ...file.reserve(blank.slots - shared.get(blank).length)];
    file.putPieces(blank.pieces, numbers);
    this.pages.push(...blank.pages.map((slot) => numbers[slot]));
    this.tags.push(...blank.tags.map((slot) => numbers[slot]));
    this.parents += numbered(blank.parents.map(([slot, source]) => `{${slot}} ${source} `).join(""), numbers);
    blank.copies.forEach((fields, copy) => this.addFields(blank, fields, values[copy], numbers, copy ? {} : kept));
  }

  addFields(blank, fields, values, numbers, kept = {}) {
    const calculate = `calculators[${[...this.shared.keys()].indexOf(blank)}]`;
    const suffix = ++this.forms > 1 ? `__${this.forms}` : "";
    this.kept[suffix] = kept;
    [...fields.values()].forEach((field, index) => {
      let entries = numbered(field.entries, numbers) + this.widgets.entries(field, values.get(field.name));
      if (field.derived && blank.script) {
        entries += `/AA<</C<</S/JavaScript/JS${string(`${calculate}(event,${index},'${suffix}')`)}>>>>`;
        this.derived.push(numbers[field.slot]);
      }
      this.file.put(numbers[field.slot], `<</T${string(field.name + suffix)}${entries}>>`);
      this.fields.push(numbers[field.slot]);
    });
  }

  async finish(title, language) {
    const { file, pageTree, tagTree, tagRoot } = this;
    file.put(pageTree, `<</Type/Pages/Count ${this.pages.length}/Kids${references(this.pages)}>>`);
    file.put(tagTree, `<</S/Document/P ${tagRoot} 0 R/K${references(this.tags)}>>`);
    file.put(tagRoot, `<</Type/StructTreeRoot/K[${tagTree} 0 R]/ParentTree<</Nums[${this.parents}]>>>>`);
    const about = file.add("/Type/Metadata/Subtype/XML", metadata(title));
    const form = file.add(`<</Fields${references(this.fields)}/CO${references(this.derived)}${this.widgets.defaults}>>`);
    const catalog = file.add(
      `<</Type/Catalog/Pages ${pageTree} 0 R/AcroForm ${form} 0 R/StructTreeRoot ${tagRoot} 0 R` +
        `/MarkInfo<</Marked true>>/Lang${string(language)}/Metadata ${about} 0 R` +
        `/ViewerPreferences<</DisplayDocTitle true>>${await this.script()}>>`,
    );
    return file.finish(`/Root ${catalog} 0 R/Info ${file.add(`<</Title${string(title)}>>`)} 0 R`);
  }

  async script() {
    if (!this.derived.length) return "";
    const scripts = [...this.shared.keys()].map((blank) => blank.script || "null");
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const kept = JSON.stringify(this.kept).replace(/[^ -~]/g, escaped); // viewers guess at encodings
    const preludes = [...new Set([...this.shared.keys()].map((blank) => blank.prelude))].join("");
    const stream = await this.file.addCompressed("", `${preludes}var calculators = [${scripts}];var kept = ${kept};`);
    return `/Names<</JavaScript<</Names[(calculators)<</S/JavaScript/JS ${stream} 0 R>>]>>>>`;
  }
}
