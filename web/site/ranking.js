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
    this.#records = docs.map((doc) => {
      const record = { doc, spelling: spelling(doc.title), letters: words(doc.title).join("") };
      const add = (text, weight) => {
        const start = matcher.textAt.length;
        const added = { record, weight, start, length: matcher.add(this.#texts.length, text, weight > 0) };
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
    const terms = all.filter((term) => !term.records.size).length > all.length / 2 ? [] : all; // mostly unknown words
    const query = { spelling: spelling(text), letters: typed.join(""), terms, phrases: this.#phrases(terms) };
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

  /** How well each text has a term, and how telling that is. */
  #weigh(term) {
    if (this.#weighed.has(term)) return this.#weighed.get(term);
    const [within, records] = [new Map(), new Set()];
    for (const [place, length, fit] of term.hits) {
      const text = this.#texts[this.#matcher.textAt[place]];
      if (!text.weight && !isSure(fit)) continue;
      let found = within.get(text);
      if (!found) within.set(text, (found = { fit: 0, count: 0, covered: 0 }));
      found.fit = Math.max(found.fit, fit);
      found.count += place - text.start < OPENING ? 3 : 1;
      if (text.weight) found.covered |= (2 ** length - 1) << (place - text.start);
      if (fit > FIT.unlikelySlip) records.add(text.record);
    }
    const rarity = records.size ? Math.log(1 + this.#records.length / records.size) : UNKNOWN;
    const weighed = { ...term, within, records, rarity };
    this.#weighed.set(term, weighed);
    return weighed;
  }

  /** For each text in which a term stands near the next, how closely, from 0 to 1. */
  #phrases(terms) {
    const phrases = new Map();
    terms.slice(1).forEach((next, at) => {
      const [fitAt, best] = [new Float32Array(this.#matcher.textAt.length), new Map()];
      for (const [place, length, fit] of next.hits) if (fit >= FIT.slip) fitAt.fill(fit, place, place + length);
      for (const [place, length, fit] of terms[at].hits) {
        const number = this.#matcher.textAt[place];
        const beside = (other) => (this.#matcher.textAt[other] === number ? fitAt[other] : 0);
        let closeness = 0;
        for (let gap = 1; gap <= NEAR; gap++) {
          closeness = Math.max(closeness, beside(place + length - 1 + gap) / gap, beside(place - gap) / (gap + 0.5));
        }
        if (closeness * fit > (best.get(number) ?? 0)) best.set(number, closeness * fit);
      }
      for (const [number, closeness] of best) {
        const text = this.#texts[number];
        phrases.set(text, (phrases.get(text) ?? 0) + closeness / (terms.length - 1));
      }
    });
    return phrases;
  }
}

/** An entry whose very name was typed comes first, and sooner still if the punctuation agrees. */
function exactScore({ doc, spelling, letters }, query) {
  if (!isEntry(doc)) return 0;
  return WEIGHT.entryName * ((spelling === query.spelling) + (letters !== "" && letters === query.letters));
}

function looseScore(record, { terms, joined, phrases }) {
  if (!terms.some((term) => term.records.has(record)) && !joined?.records?.has(record)) return 0;
  const share = (fitOf) =>
    sum(terms.map((term) => term.rarity * fitOf(term))) / (sum(terms.map((term) => term.rarity)) || 1);
  const found = share((term) => term.records.has(record));
  const minor = record.doc.minor ? MINOR : 1;

  const nameScore = (name) => {
    if (joined && name.length === 1 && joined.within.has(name)) return joined.within.get(name).fit ** 2;
    if (found < ENOUGH_FOUND.inName) return 0;
    const places = terms.reduce((all, term) => all | (term.within.get(name)?.covered ?? 0), 0);
    const covered = places.toString(2).replaceAll("0", "").length / (name.length || 1);
    const wholeness = covered === 1 ? 1 : PART_OF_A_NAME * (0.9 + covered + (places & 1) / 10) * minor;
    const score = (found * share((term) => term.within.get(name)?.fit ?? 0)) ** 2 * wholeness;
    return record.doc.kind ? score : score * minor;
  };
  const named = Math.max(...record.names.map((name) => nameScore(name) * name.weight));
  if (found < ENOUGH_FOUND.inText) return named;
  const brevity = LONG_TEXT / (LONG_TEXT + (record.doc.text?.length ?? 0));
  const mentioned = share((term) => {
    const { fit = 0, count = 1 } = term.within.get(record.text) ?? {};
    return fit * (1 - 0.5 / Math.sqrt(count));
  });
  return named + minor * found * brevity * (WEIGHT.text * mentioned + WEIGHT.phrase * (phrases.get(record.text) ?? 0));
}
