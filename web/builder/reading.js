// Reads a character file as forgivingly as the command line does, against the JSON Schema of the same model.
import { wholeNumber } from "../numbers.js";
import { fold } from "./names.js";

export class Unreadable extends Error {}

const YES = ["true", "yes", "on", "y", "t", "1"];
const NO = ["false", "no", "off", "n", "f", "0"];

const isMap = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

function refuse(key, message) {
  throw new Unreadable(`${key ? `“${key}”` : "it"} ${message}`);
}

// JSON.parse would silently take the last of a repeated key.
export function parseJson(text) {
  const data = JSON.parse(text);
  const open = []; // the keys so far of each object that has begun and not ended
  for (const [token, string, colon] of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")\s*(:)?|[{}]/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (colon) {
      const key = JSON.parse(string);
      if (open.at(-1).has(key)) refuse(key, "is given twice");
      open.at(-1).add(key);
    }
  }
  return data;
}

// The whole character, with every key that the file leaves out at its default.
export function readCharacter(game, data) {
  const { id, name, format, schema } = game.tables;
  if (!isMap(data)) refuse("", "does not hold a character");
  const given = (key) => Object.entries(data).find(([typed]) => fold(typed) === key)?.[1];
  if (!given("game")) refuse("", "does not say which game it is for");
  if (![id, name].map(fold).includes(fold(given("game")))) refuse("", `is for “${given("game")}”, not ${name}`);
  if (given("kind")) refuse("", "is an enemy or obstacle, and the builder makes only characters");
  if (Number(given("format") ?? format) !== format) {
    refuse("", `is in format ${given("format")}, and this site reads format ${format}`);
  }
  const character = { ...read(schema, data, "", schema.$defs), game: id };
  return game.tidy?.(game.tables, character) ?? character;
}

// The character as its file holds it, without what could be left out.
export function written(game, character) {
  const { properties } = game.tables.schema;
  const differs = ([key, value]) =>
    key === "format" || JSON.stringify(value) !== JSON.stringify(properties[key].default);
  const withoutNulls = (_, value) => value ?? undefined;
  return JSON.parse(JSON.stringify(Object.fromEntries(Object.entries(character).filter(differs)), withoutNulls));
}

function read(schema, value, key, definitions) {
  if (schema.$ref) return read(definitions[schema.$ref.split("/").pop()], value, key, definitions);
  if (schema.anyOf) return read(schema.anyOf[0], value, key, definitions); // the other branch is null
  return READERS[schema.type](schema, value, key, (inner, item, name) => read(inner, item, name, definitions));
}

const READERS = {
  string(_, value, key) {
    if (typeof value !== "string" && typeof value !== "number") refuse(key, "should be text");
    return String(value).normalize().trim();
  },

  integer(schema, value, key) {
    const number = (typeof value === "object" ? null : wholeNumber(value)) ?? refuse(key, "should be a whole number");
    const [least, most] = [schema.minimum ?? schema.ge, schema.maximum ?? schema.le];
    if (number < least || number > most) refuse(key, `should be from ${least} to ${most}, not ${number}`);
    return number;
  },

  boolean(_, value, key) {
    const typed = String(value).toLowerCase();
    return YES.includes(typed) || (NO.includes(typed) ? false : refuse(key, "should be true or false"));
  },

  array(schema, value, key, inner) {
    const items = typeof value === "string" || Number.isInteger(value) || isMap(value) ? [value] : value;
    if (!Array.isArray(items)) refuse(key, "should be a list");
    if (items.length > schema.maxItems) refuse(key, `should have at most ${schema.maxItems} items`);
    return items.map((item) => inner(schema.items, item, key));
  },

  object(schema, value, key, inner) {
    if (!isMap(value)) refuse(key, "should be a set of keys and values");
    if (schema.properties) return model(schema, value, inner);
    const entries = Object.entries(value);
    if (entries.length > schema.maxProperties) refuse(key, `should have at most ${schema.maxProperties} items`);
    const map = Object.fromEntries(
      entries.map(([name, item]) => [name.normalize().trim(), inner(schema.additionalProperties, item, name)]),
    );
    return Object.keys(map).length === entries.length ? map : refuse(key, "gives one name twice");
  },
};

function model({ properties, required = [] }, data, inner) {
  const keys = new Map(Object.keys(properties).map((key) => [fold(key), key]));
  const given = new Map();
  for (const [typed, value] of Object.entries(data)) {
    const key = keys.get(fold(typed)) ?? refuse(typed, "is not a key of a character file");
    if (given.has(key)) refuse(key, "is given twice, in two spellings");
    const asText = typeof value === "boolean" && properties[key].type === "string";
    if (value !== null) given.set(key, asText ? String(value) : value);
  }
  const valueOf = (key, schema) => {
    if (given.has(key)) return inner(schema, given.get(key), key);
    return required.includes(key) ? refuse(key, "is missing") : structuredClone(schema.default ?? null);
  };
  return Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, valueOf(key, schema)]));
}
