// A character as a link. It travels after the #, which browsers never send to a server.
import { MOST_BYTES } from "./files.js";
import { parseJson, readCharacter, Unreadable, written } from "./reading.js";

export const SHARED = "shared";

const PACKING = "deflate"; // it ends in a checksum, so a damaged link is never read as another character

export async function linkTo(game, character) {
  const packed = new Blob([JSON.stringify(written(game, character))])
    .stream()
    .pipeThrough(new CompressionStream(PACKING));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#/${SHARED}/${code}`, location.href).href;
}

export async function readLink(game, code) {
  const data = await unpack(code).catch(() => {
    throw new Unreadable("it is damaged or cut short; ask for the whole link, or for an exported file");
  });
  return readCharacter(game, data);
}

async function unpack(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (mark) => mark.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream({
    transform: (chunk, stream) => ((size += chunk.length) > MOST_BYTES ? stream.error() : stream.enqueue(chunk)),
  });
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(PACKING)).pipeThrough(bounded);
  return parseJson(await new Response(unpacked).text());
}
