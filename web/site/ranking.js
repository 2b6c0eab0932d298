// Ranks the records of the search index. What a thing is called outweighs what its text mentions.
import { sum } from "../numbers.js";
import { FIT, isSure, words } from "./words.js";

const WEIGHT = { entryName: 1000, title: 100, alias: 85, text: 12, phrase: 22 };
const PART_OF_A_NAME = 0.28;
const KIND = { entry: 1.25, page: 1.2, section: 1, ruling: 1.05 };
const MINOR = 0.35; // a stat block or a summary, unless its whole name was typed
const NO_GAME = 0.6;
const ENOUGH_FOUND = { inName: 0.3, inText: 0.6 }; // of the terms typed, each weighed by its rarity
const LONG_TEXT = 2000; // characters; a text this long mentions most things, and counts for half
const UNKNOWN = 0.5; // the rarity of a word that no text has, which so can't keep the other words from finding
const NEAR = 3; // words from one term to the next, in a phrase
const OPENING = 25; // words, in which a text says what it is about

const spelling = (text) => text.toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'").trim();

const isEntry = ({ kind }) => kind === "entry" || kind === "ruling";

export class Index {
  #matcher;
  #records;
  #texts = []; // each name and text of each record, in the matcher's order
  #weighed = new WeakMap();

  /** `matcher` is a new Matcher. Neither module imports the other, so that each can be retried if it fails to load. */
  constructor(docs, matcher) {
    this.#matcher = matcher;
    this.#records = docs.map((doc, number) => {
      const record = { doc, number, spelling: spelling(doc.title), letters: words(doc.title).join("") };
      const add = (text, weight) => {
        const [start, number] = [matcher.textAt.length, this.#texts.length];
        const added = { record, number, weight, start, length: matcher.add(number, text, weight > 0) };
        this.#texts.push(added);
        return added;
      };
      const others = [...(doc.title.includes("/") ? doc.title.split("/") : []), ...(doc.aliases ?? [])];
      if (isEntry(doc)) others.push(doc.location.split("#").at(-1)); // its id often says it another way
      record.names = [add(doc.title, WEIGHT.title), ...others.map((name) => add(name, WEIGHT.alias))];
      record.text = add(doc.text ?? "", 0);
      return record;
    });
  }

  /**
   * The matching records, best first: `here` if they belong with `game`, and otherwise `elsewhere`.
   * `matches` tests for the words that made them match.
   */
  search(text, game) {
    const typed = words(text);
    const all = this.#matcher.terms(text).map((term) => this.#weigh(term));
    const terms = all.filter((term) => !term.isFound).length > all.length / 2 ? [] : all; // mostly unknown words
    const phrases = terms.slice(1).map((next, at) => this.#closeness(terms[at], next));
    const rarity = sum(terms.map((term) => term.rarity)) || 1;
    const query = { spelling: spelling(text), letters: typed.join(""), terms, phrases, rarity };
    query.joined = typed.length > 1 && typed.length < 4 && this.#weigh(this.#matcher.term([query.letters])); // "shot gun"
    const found = [];
    for (const record of this.#records) {
      const { doc } = record;
      const score = (exactScore(record, query) + looseScore(record, query)) * KIND[doc.kind ?? "section"];
      if (score > 0) found.push({ doc, score: game && !doc.game ? score * NO_GAME : score });
    }
    const docs = found.sort((a, b) => b.score - a.score).map(({ doc }) => doc);
    const hasOwn = docs.some((doc) => doc.game === game);
    const isHere = (doc) => !game || doc.game === game || (!doc.game && (hasOwn || doc === docs[0]));
    return {
      here: docs.filter(isHere),
      elsewhere: docs.filter((doc) => !isHere(doc)),
      matches: (word) => terms.some((term) => term.words.has(word)),
    };
  }

  /**
   * How telling a term is, and which `records` have it. By each text's number, it has how well it `fits`, a `count`,
   * and a bit for each word of a name that it has `covered`.
   */
  #weigh(term) {
    if (this.#weighed.has(term)) return this.#weighed.get(term);
    const [texts, { textAt }] = [this.#texts, this.#matcher];
    const [fits, count, covered] = [Float64Array, Int32Array, Int32Array].map((Numbers) => new Numbers(texts.length));
    const records = new Uint8Array(this.#records.length);
    for (const { places, length, fit } of term.hits) {
      const isForNames = !isSure(fit);
      for (const place of places) {
        const { number, weight, start, record } = texts[textAt[place]];
        if (isForNames && !weight) continue;
        fits[number] = Math.max(fits[number], fit);
        count[number] += place - start < OPENING ? 3 : 1;
        if (weight) covered[number] |= (2 ** length - 1) << (place - start);
        if (fit > FIT.unlikelySlip) records[record.number] = 1;
      }
    }
    const found = sum(records);
    const rarity = found ? Math.log(1 + records.length / found) : UNKNOWN;
    const weighed = { ...term, fits, count, covered, records, rarity, isFound: found > 0, before: new WeakMap() };
    this.#weighed.set(term, weighed);
    return weighed;
  }

  /** By each text's number, how near a term stands to the next, from 0 to 1. */
  #closeness(term, next) {
    if (term.before.has(next)) return term.before.get(next);
    const { textAt } = this.#matcher;
    const [fitAt, best] = [new Float32Array(textAt.length), new Float64Array(this.#texts.length)];
    for (const { places, length, fit } of next.hits.filter((hit) => hit.fit >= FIT.slip)) {
      for (const place of places) for (let at = 0; at < length; at++) fitAt[place + at] = fit;
    }
    const beside = (place, other) => (textAt[other] === textAt[place] ? fitAt[other] : 0);
    for (const { places, length, fit } of term.hits) {
      for (const place of places) {
        for (let gap = 1; gap <= NEAR; gap++) {
          const near = Math.max(beside(place, place + length - 1 + gap) / gap, beside(place, place - gap) / (gap + 0.5));
          if (near * fit > best[textAt[place]]) best[textAt[place]] = near * fit;
        }
      }
    }
    term.before.set(next, best);
    return best;
  }
}

/** An entry whose very name was typed comes first, and sooner still if the punctuation agrees. */
function exactScore({ doc, spelling, letters }, query) {
  if (!isEntry(doc)) return 0;
  return WEIGHT.entryName * ((spelling === query.spelling) + (letters !== "" && letters === query.letters));
}

/** The mean over the terms, each weighed by its rarity, of what `scoreOf` gives for it and a record or text. */
function share({ terms, rarity }, scoreOf, { number }) {
  let total = 0;
  for (const term of terms) total += term.rarity * scoreOf(term, number);
  return total / rarity;
}

const isIn = (term, number) => term.records[number];
const fitIn = (term, number) => term.fits[number];
const mentionsIn = (term, number) => term.fits[number] * (1 - 0.5 / Math.sqrt(term.count[number] || 1));

/** `found` is the share of the terms that its record has. */
function nameScore(name, query, found, minor) {
  const { terms, joined } = query;
  if (joined && name.length === 1 && fitIn(joined, name.number)) return fitIn(joined, name.number) ** 2;
  const fit = found >= ENOUGH_FOUND.inName && share(query, fitIn, name);
  if (!fit) return 0;
  const places = terms.reduce((all, term) => all | term.covered[name.number], 0);
  const covered = places.toString(2).replaceAll("0", "").length / (name.length || 1);
  const wholeness = covered === 1 ? 1 : PART_OF_A_NAME * (0.9 + covered + (places & 1) / 10) * minor;
  const score = (found * fit) ** 2 * wholeness;
  return name.record.doc.kind ? score : score * minor;
}

function looseScore(record, query) {
  const { doc, names, text } = record;
  const found = share(query, isIn, record);
  if (!found && !(query.joined && isIn(query.joined, record.number))) return 0;
  const minor = doc.minor ? MINOR : 1;
  let [named, phrase] = [0, 0];
  for (const name of names) named = Math.max(named, nameScore(name, query, found, minor) * name.weight);
  if (found < ENOUGH_FOUND.inText) return named;
  for (const closeness of query.phrases) phrase += closeness[text.number] / query.phrases.length;
  const brevity = LONG_TEXT / (LONG_TEXT + (doc.text?.length ?? 0));
  return named + minor * found * brevity * (WEIGHT.text * share(query, mentionsIn, text) + WEIGHT.phrase * phrase);
}
