// Character files, in and out. A backup is a list of them.
import { language, t } from "../strings.js";
import { parseJson, Unreadable } from "./reading.js";

export const MOST_BYTES = 5_000_000;

const MARKED_ENCODINGS = { "255,254": "utf-16le", "254,255": "utf-16be" };
const TIME_TO_DOWNLOAD = 60_000;

const words = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const fileName = (name, ending) => `${words(name).join("-").slice(0, 60) || t("builder_file_name")}.${ending}`;

export function download(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_DOWNLOAD);
}

export function downloadJson(name, data) {
  download(fileName(name, "json"), new Blob([`${JSON.stringify(data, null, 2)}\n`], { type: "application/json" }));
}

/** Every character in a file's data, or none of them. */
export const readAll = (game, data) =>
  (Array.isArray(data) && data.length ? data : [data]).map((each) => game.read(each));

export async function readFile(game, file) {
  if (file.size > MOST_BYTES)
    throw new Unreadable(t("builder_file_too_big", { most: MOST_BYTES.toLocaleString(language) }));
  return readAll(game, parse(new Uint8Array(await file.arrayBuffer()), /\.ya?ml$/i.test(file.name)));
}

function parse(bytes, isYaml) {
  try {
    return parseJson(new TextDecoder(MARKED_ENCODINGS[bytes.slice(0, 2)], { fatal: true }).decode(bytes));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    if (isYaml) throw new Unreadable(t("builder_file_yaml"));
    if (error instanceof SyntaxError) throw new Unreadable(t("builder_file_not_json", { why: error.message }));
    throw new Unreadable(t("builder_file_not_utf8"));
  }
}
