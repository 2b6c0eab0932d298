// Ranks the records of the search index. What a thing is called outweighs what its text mentions.
import { sum } from "../numbers.js";
import { isDice, isSlip, stem, words } from "./words.js";

const FIT = { same: 1, form: 0.9, dice: 0.8, start: 0.6, slip: 0.55, unlikelySlip: 0.15 };
const WEIGHT = { entryName: 1000, title: 100, alias: 85, text: 12 };
const PART_OF_A_NAME = 0.28;
const KIND = { entry: 1.25, page: 1.2, section: 1, ruling: 0.95, summary: 0.4 };
const GAME_BEING_READ = 1.7; // more than any kind, so that of two rules with one name, this game's comes first
const ENOUGH_FOUND = { inName: 0.3, inText: 0.6 }; // of the words typed, each weighed by its rarity
const LONG_TEXT = 2000; // characters; a text this long mentions most things, and counts for half
const MOST_WORDS = 12;

const spelling = (text) => text.toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'").trim();
const isSure = (fit) => fit >= FIT.slip && fit !== FIT.dice; // the rest count in a name, but not in a text

export const isEntry = ({ kind }) => kind === "entry" || kind === "ruling";

export class Index {
  #records;
  #filler; // the words of a question that don't say what it is about
  #words = new Map(); // each word in the index: its stem, the records named with it, its count in each text

  constructor(docs, filler) {
    this.#filler = new Set(words(filler));
    this.#records = docs.map((doc) => {
      const halves = doc.title.includes("/") ? doc.title.split("/") : [];
      const names = [doc.title, ...halves, ...(doc.aliases ?? [])].map((name) => this.#telling(words(name)));
      const record = { doc, names, spelling: spelling(doc.title), letters: words(doc.title).join("") };
      for (const word of names.flat()) this.#known(word).named.add(record);
      for (const { counts } of words(doc.text ?? "").map((word) => this.#known(word))) {
        counts.set(record, (counts.get(record) ?? 0) + 1);
      }
      return record;
    });
  }

  #telling(all) {
    const telling = all.filter((word) => !this.#filler.has(word));
    return telling.length ? telling : all;
  }

  #known(word) {
    if (!this.#words.has(word)) this.#words.set(word, { stem: stem(word), named: new Set(), counts: new Map() });
    return this.#words.get(word);
  }

  /** The matching records, best first, and a test for the words that made them match. */
  search(text, game) {
    const typed = words(text).slice(0, MOST_WORDS);
    const terms = this.#telling(typed).map((word) => this.#term(word));
    const query = { spelling: spelling(text), letters: typed.join(""), terms };
    query.joined = typed.length > 1 && this.#term(query.letters); // "shot gun"
    const isCandidate = (record) =>
      exactScore(record, query) ||
      [...query.terms, query.joined].some((term) => term && (term.inText.has(record) || term.inName.has(record)));
    const scored = this.#records.filter(isCandidate).map((record) => {
      const { doc } = record;
      const preference = KIND[doc.kind ?? "section"] * (game && doc.game === game ? GAME_BEING_READ : 1);
      return { doc, score: (exactScore(record, query) + looseScore(record, query)) * preference };
    });
    const found = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
    return {
      docs: found.map(({ doc }) => doc),
      matches: (word) => query.terms.some(({ fits }) => isSure(fits.get(word))),
    };
  }

  /** A typed word: the words that it may stand for, how well each record's text has it, and how telling that is. */
  #term(typed) {
    const typedStem = stem(typed);
    const slip = this.#words.has(typed) ? FIT.unlikelySlip : FIT.slip;
    const fitOf = (word, wordStem) => {
      if (word === typed) return FIT.same;
      if (isDice(typed)) return isDice(word) ? FIT.dice : 0;
      if (wordStem === typedStem) return FIT.form;
      if (word.startsWith(typed)) return FIT.start + (0.1 * typed.length) / word.length;
      if (typed.length > 3 && isSlip(typed, word)) return slip;
      return typedStem.length > 4 && isSlip(typedStem, wordStem) ? slip : 0;
    };

    const fits = new Map();
    const inName = new Set();
    const inText = new Map();
    for (const [word, known] of this.#words) {
      const fit = fitOf(word, known.stem);
      if (!fit) continue;
      fits.set(word, fit);
      for (const record of known.named) inName.add(record);
      if (!isSure(fit)) continue;
      for (const [record, count] of known.counts) {
        inText.set(record, Math.max(inText.get(record) ?? 0, fit * (1 - 0.5 / Math.sqrt(count))));
      }
    }
    return { fits, inName, inText, rarity: Math.log(1 + this.#records.length / (1 + inText.size)) };
  }
}

/** An entry whose very name was typed comes first, and sooner still if the punctuation agrees. */
function exactScore({ doc, spelling, letters }, query) {
  if (!isEntry(doc)) return 0;
  return WEIGHT.entryName * ((spelling === query.spelling) + (letters !== "" && letters === query.letters));
}

function looseScore(record, { terms, joined }) {
  if (!terms.length) return 0;
  const share = (fitOf) => sum(terms.map((term) => term.rarity * fitOf(term))) / sum(terms.map((term) => term.rarity));
  const bestFit = (name, { fits }) => Math.max(0, ...name.map((word) => fits.get(word) ?? 0));
  const found = share((term) => term.inText.has(record) || term.inName.has(record));

  const nameScore = (name) => {
    if (joined && name.length === 1 && joined.fits.has(name[0])) return joined.fits.get(name[0]) ** 2;
    if (found < ENOUGH_FOUND.inName) return 0;
    const covered = name.filter((word) => terms.some(({ fits }) => fits.has(word))).length / name.length;
    const wholeness = covered === 1 ? 1 : PART_OF_A_NAME * (1 + (covered || 0));
    return (found * share((term) => bestFit(name, term))) ** 2 * wholeness;
  };
  const named = Math.max(...record.names.map((name, at) => nameScore(name) * (at ? WEIGHT.alias : WEIGHT.title)));
  if (found < ENOUGH_FOUND.inText) return named;
  const brevity = LONG_TEXT / (LONG_TEXT + (record.doc.text?.length ?? 0));
  return named + WEIGHT.text * found * brevity * share((term) => term.inText.get(record) ?? 0);
}
