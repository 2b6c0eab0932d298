// Draws fields. Viewers differ in what they draw for a bare value, so each value carries its own appearance.
import { INSET, LEADING } from "./fitting.js";
import { decimal, hex, string } from "./syntax.js";

const TICK = "1.4 w 1 J 1 j 2 5.2 m 4.2 2.6 l 8.2 7.8 l S";
const ANY_SCRIPT = "/Wingdings3"; // widgets.py says why
const CAP_HEIGHT = 0.7;

export class Widgets {
  constructor(file, faces, glyphs) {
    Object.assign(this, { file, glyphs });
    const fonts = faces.map((face, index) => {
      const numbers = file.reserve(face.pieces.length);
      file.putPieces(face.pieces, numbers);
      return `/F${index} ${numbers[0]} 0 R` + (index ? "" : `${ANY_SCRIPT} ${numbers[0]} 0 R`);
    });
    this.resources = file.add(`<</Font<<${fonts.join("")}>>>>`);
    const dingbats = file.add("<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>");
    this.defaults = `/DR<</Font<<${fonts.join("")}/ZaDb ${dingbats} 0 R>>>>/DA(/F0 10 Tf 0 g)`;
    const [on, off] = [TICK, ""].map((drawing) => file.add("/Subtype/Form/BBox[0 0 10 10]/Resources<<>>", drawing));
    this.states = `/AP<</N<</Yes ${on} 0 R/Off ${off} 0 R>>>>/DA(/ZaDb 0 Tf 0 g)`;
  }

  /** The entries that hold and show a value. */
  entries(field, value) {
    if (field.kind === "checkbox") return this.states + (value ? "/V/Yes/AS/Yes" : "/V/Off/AS/Off");
    const text = value ?? { value: "", lines: [], size: field.size };
    const size = decimal(text.size);
    const entries = `/V${string(text.value)}/DA(${ANY_SCRIPT} ${size} Tf /F0 ${size} Tf ${field.color} rg)`;
    if (!text.lines.length) return entries;
    const box = `/Subtype/Form/BBox[0 0 ${decimal(field.width)} ${decimal(field.height)}]/Resources ${this.resources} 0 R`;
    return `${entries}/AP<</N ${this.file.add(box, this.draw(field, text))} 0 R>>`;
  }

  draw(field, { lines, size }) {
    const top = field.kind === "lines" ? field.height - INSET / 2 - size : (field.height - size * CAP_HEIGHT) / 2;
    let [drawing, current] = [`/Tx BMC BT ${field.color} rg`, -1];
    lines.forEach((line, row) => {
      const glyphs = [...line].map((character) => this.glyphs.get(character));
      const spare = field.width - 2 * INSET - (glyphs.reduce((sum, { width }) => sum + width, 0) * size) / 1000;
      drawing += `\n1 0 0 1 ${decimal(INSET + (spare * field.align) / 2)} ${decimal(top - row * size * LEADING)} Tm`;
      for (const { face, code } of glyphs) {
        if (face !== current) drawing += `/F${face} ${decimal(size)} Tf`;
        drawing += `<${hex(code, 4)}>Tj`;
        current = face;
      }
    });
    return `${drawing.replaceAll(">Tj<", "")} ET EMC`;
  }
}
