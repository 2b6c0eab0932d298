// Reads a character file as forgivingly as the command line does, by the types of the game's fields.
import { wholeNumber } from "../numbers.js";
import { t } from "../strings.js";

export class Unreadable extends Error {}

/** The words of a caught error. Any other kind is a bug, and is thrown on. */
export function whyUnreadable(error) {
  if (error instanceof Unreadable) return error.message;
  throw error;
}

const YES = ["true", "yes", "on", "y", "t", "1"];
const NO = ["false", "no", "off", "n", "f", "0"];
const TEXT = { type: "text" };
const EMPTY = { flag: false, text: "", choice: "", choices: [], texts: [], rows: [], ranks: {}, dice_ranks: {} };

const isMap = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const isPlain = (value) => value !== null && value !== undefined && typeof value !== "function";

function refuse(why, values) {
  throw new Unreadable(t(`builder_file_${why}`, values));
}

/** What a field holds when a file leaves it out. */
export const defaultOf = (field) =>
  structuredClone(isPlain(field.default) ? field.default : (EMPTY[field.type] ?? null));

/** JSON.parse would silently take the last of a repeated key. */
export function parseJson(text) {
  const data = JSON.parse(text);
  const open = []; // the keys so far of each object that has begun and not ended
  for (const [token, string, colon] of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")\s*(:)?|[{}]/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (colon) {
      const key = JSON.parse(string);
      if (open.at(-1).has(key)) refuse("key_twice", { key });
      open.at(-1).add(key);
    }
  }
  return data;
}

/** Reads and writes the character files of a game's compiled `table`. */
export class CharacterFiles {
  constructor(table) {
    const { fields, purchases } = table.character;
    this.table = table;
    this.fields = { format: { type: "number", default: table.format }, game: TEXT, ...fields };
    if (Object.keys(purchases).length) this.fields.purchases = { type: "purchases", default: [] };
  }

  /** The whole character, with every key that the file leaves out at its default. */
  read(data) {
    const { id, name, format, runtime } = this.table;
    if (!isMap(data)) refuse("no_character");
    const given = (key) => Object.entries(data).find(([typed]) => runtime.fold(typed) === key)?.[1];
    const [game, kind] = ["game", "kind"].map((key) => runtime.fold(String(given(key) ?? "")));
    if (!game) refuse("no_game");
    if (![id, name].map(runtime.fold).includes(game)) refuse("other_game", { given: String(given("game")), name });
    if (!this.table.isEnemy && (this.fields.kind ? ["enemy", "obstacle"].includes(kind) : kind)) refuse("enemy");
    if ((wholeNumber(given("format") ?? format) ?? format) !== format)
      refuse("format", { given: given("format"), format });
    return { ...this.#record(this.fields, data, ["name"]), game: id };
  }

  /** The character as its file holds it, without what could be left out. */
  written(character) {
    const isNeeded = ([key, value]) =>
      ["format", "name"].includes(key) || JSON.stringify(value) !== JSON.stringify(defaultOf(this.fields[key]));
    return JSON.parse(
      JSON.stringify(Object.fromEntries(Object.entries(character).filter(isNeeded)), (_, value) => value ?? undefined),
    );
  }

  #record(fields, data, required = [], within = "") {
    if (!isMap(data)) refuse("not_map", { key: within });
    const { fold } = this.table.runtime;
    const keys = new Map(Object.keys(fields).map((key) => [fold(key), key]));
    const given = new Map();
    for (const [typed, value] of Object.entries(data)) {
      const key = keys.get(fold(typed)) ?? refuse("unknown_key", { key: typed });
      if (given.has(key)) refuse("key_twice", { key });
      const asText = typeof value === "boolean" && ["text", "choice"].includes(fields[key].type) && !fields[key].bare;
      if (value !== null) given.set(key, asText ? String(value) : value);
    }
    const read = ([key, field]) => {
      if (given.has(key)) return [key, this[field.type](given.get(key), key, field)];
      return required.includes(key) ? refuse("missing", { key }) : [key, field.bare ? null : defaultOf(field)];
    };
    return Object.fromEntries(Object.entries(fields).map(read));
  }

  #list(value, key, read, most = this.table.limits.list) {
    const items = typeof value === "string" || Number.isInteger(value) || isMap(value) ? [value] : value;
    if (!Array.isArray(items)) refuse("not_list", { key });
    return items.length > most ? refuse("too_many", { key, n: most }) : items.map(read);
  }

  #map(value, key, readName, readRank) {
    if (!isMap(value)) refuse("not_map", { key });
    const pairs = this.#list(Object.entries(value), key, ([name, rank]) => [readName(name), readRank(rank, name)]);
    const map = Object.fromEntries(pairs);
    return Object.keys(map).length === pairs.length ? map : refuse("name_twice", { key });
  }

  // Each type of field, given the value, the key to blame and the field.

  text(value, key) {
    return ["string", "number"].includes(typeof value) ? String(value).normalize().trim() : refuse("not_text", { key });
  }

  choice(value, key) {
    return this.text(value, key);
  }

  number(value, key, { limits }) {
    const n = (typeof value === "object" ? null : wholeNumber(value)) ?? refuse("not_whole", { key });
    const [least, most] = limits ?? [-this.table.limits.number, this.table.limits.number];
    return n < least || n > most ? refuse("out_of_range", { key, least, most, n }) : n;
  }

  flag(value, key) {
    const typed = typeof value === "object" ? "" : String(value).toLowerCase();
    return YES.includes(typed) || (NO.includes(typed) ? false : refuse("not_flag", { key }));
  }

  dice(value, key, { sides }) {
    const { attribute, code } = this.table.runtime.builtIn;
    const typed = this.text(value, key).normalize("NFKC");
    let parts;
    try {
      parts = ["dice", "pips", "sides"].map((part) => attribute(typed, part));
    } catch {
      refuse("not_dice", { key, typed });
    }
    return sides && parts[2] !== sides ? refuse("wrong_sides", { key, typed, sides }) : code(...parts);
  }

  choices(value, key) {
    return this.#list(value, key, (item) => this.text(item, key));
  }

  texts(value, key) {
    return this.#list(value, key, (item) => this.text(item, key), Infinity);
  }

  rows(value, key, { fields }) {
    return this.#list(value, key, (item) => this.#record(fields, item, [], key));
  }

  ranks(value, key, field) {
    const readName = (name) => (field.of ? this.text(name) : name.normalize());
    return this.#map(value, key, readName, (rank, name) => this.number(rank, name, field));
  }

  dice_ranks(value, key, field) {
    return this.#map(
      value,
      key,
      (name) => this.text(name),
      (rank, name) => this.dice(rank, name, field),
    );
  }

  // A purchase gives a lone input bare, several as a map, and none as true.
  purchases(value, key) {
    const shape = ([kind, { inputs }]) => {
      const [only, another] = Object.values(inputs);
      return [kind, { ...(another ? { type: "inputs", inputs } : (only ?? { type: "true" })), bare: true }];
    };
    const kinds = Object.fromEntries(Object.entries(this.table.character.purchases).map(shape));
    return this.#list(value, key, (item) => {
      const line = this.#record(kinds, typeof item === "string" ? { [item]: true } : item, [], key);
      const isOne = Object.values(line).filter((given) => given !== null).length === 1;
      return isOne ? line : refuse("purchase", { kinds: Object.keys(kinds).join(", ") });
    });
  }

  inputs(value, key, { inputs }) {
    const isNeeded = (id) => !inputs[id].optional && inputs[id].default === null && inputs[id].type !== "flag";
    return this.#record(inputs, value, Object.keys(inputs).filter(isNeeded), key);
  }

  true(value, key) {
    return value === true || refuse("not_flag", { key });
  }
}
