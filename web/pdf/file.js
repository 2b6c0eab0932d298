// Writes numbered objects as a PDF file (ISO 32000, 7.5).
import { hex, numbered } from "./syntax.js";

const [LOOSE, PACKED] = [1, 2];
const encode = (text) => new TextEncoder().encode(text);

async function deflate(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class File {
  chunks = [encode("%PDF-1.7\n%ÀÉÎÕ\n")];
  length = this.chunks[0].length;
  places = [[0, 0, 0xffff]]; // loose and at which byte, or packed and where in which pack
  waiting = new Map();

  /** Numbers for objects that will be put later. */
  reserve(count) {
    return Array.from({ length: count }, () => this.places.push([0, 0, 0]) - 1);
  }

  add(source, stream) {
    const [number] = this.reserve(1);
    this.put(number, source, stream);
    return number;
  }

  async addCompressed(entries, text) {
    return this.add(`${entries}/Filter/FlateDecode`, await deflate(text));
  }

  put(number, source, stream) {
    if (stream === undefined) return void this.waiting.set(number, source);
    const bytes = typeof stream === "string" ? encode(stream) : stream;
    this.places[number] = [LOOSE, this.length, 0];
    const start = encode(`${number} 0 obj\n<<${source}/Length ${bytes.length}>>stream\n`);
    for (const chunk of [start, bytes, encode("\nendstream\nendobj\n")]) {
      this.chunks.push(chunk);
      this.length += chunk.length;
    }
  }

  putPieces(pieces, numbers) {
    for (const [slot, source, stream] of pieces) {
      const bytes = stream === null ? undefined : Uint8Array.from(atob(stream), (byte) => byte.charCodeAt(0));
      this.put(numbers[slot], numbered(source, numbers), bytes);
    }
  }

  async finish(trailer) {
    await this.pack();
    const [[number], start] = [this.reserve(1), this.length];
    this.places[number] = [LOOSE, start, 0];
    const table = this.places.flatMap(([kind, at, index]) => [kind, at >> 24, at >> 16, at >> 8, at, index >> 8, index]);
    const name = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => hex(byte, 2)).join("");
    const entries = `/Type/XRef/Size ${number + 1}/W[1 4 2]/ID[<${name}><${name}>]${trailer}/Filter/FlateDecode`;
    this.put(number, entries, await deflate(new Uint8Array(table)));
    return new Blob([...this.chunks, `startxref\n${start}\n%%EOF\n`], { type: "application/pdf" });
  }

  async pack() {
    let [contents, body] = ["", ""];
    for (const [number, source] of this.waiting) {
      contents += `${number} ${body.length} `;
      body += `${source}\n`;
    }
    const pack = await this.addCompressed(`/Type/ObjStm/N ${this.waiting.size}/First ${contents.length}`, contents + body);
    [...this.waiting.keys()].forEach((number, index) => (this.places[number] = [PACKED, pack, index]));
  }
}
