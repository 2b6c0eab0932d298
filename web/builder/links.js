// Characters as a link. They travel after the #, which browsers never send to a server.
import { t } from "../strings.js";
import { MOST_BYTES, readAll } from "./files.js";
import { parseJson, Unreadable } from "./reading.js";

export const SHARED = "shared";

const PACKING = "deflate"; // it ends in a checksum, so a damaged link is never read as another character

/** `data` is one character's file, or a list of them. */
async function linkTo(data) {
  const packed = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream(PACKING));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#/${SHARED}/${code}`, location.href).href;
}

/** Gives the link, and whether it reached the clipboard. */
export async function copyLink(data) {
  const link = linkTo(data);
  const text = link.then((href) => new Blob([href], { type: "text/plain" }));
  try {
    // WebKit allows a copy only during the tap, so the clipboard is given the promise of a link.
    if (globalThis.ClipboardItem) await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    else await navigator.clipboard.writeText(await link);
    return { link: await link, copied: true };
  } catch {
    return { link: await link, copied: false };
  }
}

/** The characters in a link, or in the code that ends it. */
export async function readLink(game, link) {
  const data = await unpack(link.trim().split("/").at(-1)).catch(() => {
    throw new Unreadable(t("builder_link_damaged"));
  });
  return readAll(game, data);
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
