// Ranks the records of the search index. What a thing is called always outweighs what its text mentions.
import { isDice, isSlip, stem, words } from "./words.js";

const LIKENESS = { same: 1, form: 0.9, dice: 0.8, start: 0.7, slip: 0.55 };
const WEIGHT = { exactTitle: 1000, title: 100, alias: 85, part: 0.55, text: 12 };
const KIND = { entry: 1.25, ruling: 0.95, section: 1 };
const GAME_BEING_READ = 1.3; // more than any kind, so that of two rules with one name, this game's comes first

const spelling = (text) => text.toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'").trim();

function likeness(typed, typedStem, word, wordStem) {
  if (typed === word) return LIKENESS.same;
  if (isDice(typed) && isDice(word)) return 0;
  if (typedStem === wordStem) return LIKENESS.form;
  if (word.startsWith(typed)) return LIKENESS.start - 0.1 + (0.1 * typed.length) / word.length;
  return typed.length > 3 && (isSlip(typed, word) || (typedStem.length > 4 && isSlip(typedStem, wordStem)))
    ? LIKENESS.slip
    : 0;
}

export class Index {
  #records;
  #stems = new Map(); // every word in the index, with its stem
  #mentions = new Map(); // for each word, how often each record's text has it

  constructor(docs) {
    this.#records = docs.map((doc) => {
      const halves = doc.title.includes("/") ? doc.title.split("/") : [];
      const names = [doc.title, ...halves, ...(doc.aliases ?? [])].map(words);
      const record = { doc, names, spelling: spelling(doc.title) };
      const text = words(doc.text ?? "");
      for (const word of [...names.flat(), ...text]) {
        if (this.#stems.has(word)) continue;
        this.#stems.set(word, stem(word));
        this.#mentions.set(word, new Map());
      }
      for (const counts of text.map((word) => this.#mentions.get(word))) counts.set(record, (counts.get(record) ?? 0) + 1);
      return record;
    });
  }

  /** The matching records, best first, and a test for the words that made them match. */
  search(query, game) {
    const typed = words(query).slice(0, 12);
    const wanted = typed.map((word) => this.#wanted(word));
    const joined = this.#wanted(typed.join(""));
    const scored = this.#records.map((record) => {
      const { doc } = record;
      const exact = (record.spelling === spelling(query)) + (typed.length > 0 && record.names[0].join("") === typed.join(""));
      const score = this.#score(record, wanted, joined) + (exact * WEIGHT.exactTitle) / (doc.kind ? 1 : 50);
      return { doc, score: score * KIND[doc.kind ?? "section"] * (game && doc.game === game ? GAME_BEING_READ : 1) };
    });
    return {
      docs: scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).map(({ doc }) => doc),
      matches: (word) => wanted.some(({ like }) => like.has(word)),
    };
  }

  /** What a typed word may stand for, how well each record's text has it, and how telling that is. */
  #wanted(typed) {
    const typedStem = stem(typed);
    const like = new Map();
    const inText = new Map();
    for (const [word, wordStem] of this.#stems) {
      const fit = typed && likeness(typed, typedStem, word, wordStem);
      if (!fit) continue;
      like.set(word, fit);
      if (fit === LIKENESS.slip && this.#stems.has(typed)) continue; // a real word is seldom a slip
      for (const [record, count] of this.#mentions.get(word)) {
        inText.set(record, Math.max(inText.get(record) ?? 0, fit * (1 - 0.5 / Math.sqrt(count))));
      }
    }
    const trust = (fit) => (fit === LIKENESS.slip && this.#stems.has(typed) ? fit / 4 : fit);
    const fit = (word) => trust(like.get(word) ?? (isDice(typed) && isDice(word) && word !== "1d6" ? LIKENESS.dice : 0));
    return { like, inText, fit, rarity: Math.log(1 + this.#records.length / (1 + inText.size)) };
  }

  #score(record, wanted, joined) {
    const total = wanted.reduce((sum, { rarity }) => sum + rarity, 0);
    const share = (fitOf) => wanted.reduce((sum, each) => sum + each.rarity * fitOf(each), 0) / total;
    const best = (name, each) => Math.max(0, ...name.map(each.fit));

    const byName = record.names.map((name, at) => {
      const covered = name.filter((word) => wanted.some((each) => each.fit(word))).length / name.length;
      const apart = covered ? share((each) => best(name, each)) ** 2 * (covered < 1 ? WEIGHT.part * (0.5 + covered / 2) : 1) : 0;
      const together = name.length === 1 && wanted.length > 1 ? joined.fit(name[0]) ** 2 : 0; // "shot gun"
      return Math.max(apart, together) * (at ? WEIGHT.alias : WEIGHT.title);
    });
    const named = Math.max(...byName);
    const found = share((each) => each.inText.has(record) || record.names.some((name) => best(name, each) > 0));
    return found > 0.5 || named > WEIGHT.text ? named + WEIGHT.text * found * share((each) => each.inText.get(record) ?? 0) : 0;
  }
}
