// The interface's text. The build writes wording.js from templates/strings/ and a project's own `strings`;
// builder/wording.js and fight/wording.js add what only those pages need.
import wording from "./wording.js";
import { printed, signed } from "./numbers.js";

export const language = globalThis.document?.documentElement.lang || "en";

const plurals = new Intl.PluralRules(language);
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"].filter((category) =>
  plurals.resolvedOptions().pluralCategories.includes(category),
);

/** Two forms are for one and for several. More stand in the order of the language's plural categories. */
function pluralForm(number, forms) {
  const category = plurals.select(number);
  return forms[forms.length === 2 ? Number(category !== "one") : CATEGORIES.indexOf(category)] ?? forms.at(-1);
}

/** "a, b and c". */
export function listed(texts) {
  if (texts.length < 2) return texts.join(); // the first ListFormat is slow to make
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(texts.map(String));
}

/** The command's messages have no capital and no full stop. */
export function sentence(words) {
  const closed = /[.?!…。]["”’]?$/u.test(words) ? words : `${words}.`;
  return closed
    .replace(/^\p{Ll}/u, (letter) => letter.toLocaleUpperCase(language))
    .replace(/(?<=\p{L})'(?=\p{L})/gu, "’");
}

/**
 * The string `key`, with its placeholders filled from `values`. With `{n: 2}`, `{n}` gives "2", `{n:+}` "+2",
 * `{n:die/dice}` "2 dice" and `{n|is/are}` "are". A list gives "a, b and c".
 */
export function t(key, values = {}) {
  if (!(key in wording)) throw new Error(`templates/strings/ has no "${key}"`);
  return wording[key].replace(/\{(\w+)(?:([:|])([^{}]+))?\}/g, (placeholder, name, mark, style) => {
    const value = values[name];
    if (value === undefined) return placeholder;
    if (Array.isArray(value)) return listed(value);
    if (typeof value !== "number") return value;
    if (!style) return printed(value);
    if (style === "+") return signed(value);
    const form = pluralForm(value, style.split("/"));
    const numbered = [form, ...style.split("/")].find((each) => each.includes("#")); // only 1 may go without saying
    if (numbered) return (value === 1 ? form : numbered).replaceAll("#", printed(value));
    if (style === "words") return printed(value);
    return mark === "|" ? form : `${printed(value)} ${form}`;
  });
}
