// Finds where the things that were typed stand in some texts: as they are, in another form, misspelt, or in other words.
import { FIT, isCharacter, isDice, isSure, slips, stem, words } from "./words.js";

const MOST_WORDS = 12;
const MOST_REMEMBERED = 100; // terms, since each keystroke changes only the last
const COMMON = 3; // times that a phrase must occur for its initials to stand for it

/** Every word of every text stands in one row, with a gap after each text, so that neighbours can be told. */
export class Matcher {
  #filler; // the words of a question that don't say what it is about
  #synonyms; // groups of phrases, each a list of words
  #known = new Map(); // each word: its stem, and its places in the row
  #row = [];
  #byInitials = new Map();
  #terms = new Map();

  /** The number of the text that each place in the row belongs to. */
  textAt = [];

  constructor(filler, synonyms) {
    this.#filler = new Set(words(filler));
    this.#synonyms = synonyms.split(";").map((group) => group.split(",").map((phrase) => this.#telling(phrase)));
  }

  #telling(text) {
    const all = words(text);
    const telling = all.filter((word) => !this.#filler.has(word));
    return telling.length ? telling : all;
  }

  /** Adds the next text, and gives how many words it has. A name such as Armor Class is also found by its initials. */
  add(number, text, isName) {
    const telling = this.#telling(text);
    for (const word of telling) {
      let known = this.#known.get(word);
      if (!known) this.#known.set(word, (known = { word, stem: stem(word), places: [] }));
      known.places.push(this.#row.push(known) - 1);
      this.textAt.push(number);
    }
    this.#row.push(null);
    this.textAt.push(-1);
    if (isName && telling.length > 1 && telling.length < 4) {
      const initials = telling.map((word) => word[0]).join("");
      if (!this.#byInitials.has(initials)) this.#byInitials.set(initials, new Map());
      this.#byInitials.get(initials).set(telling.join(" "), telling);
    }
    return telling.length;
  }

  /** A term for each word that was typed, for a phrase that has synonyms, or for characters that stand together. */
  terms(text) {
    const [typed, terms] = [this.#telling(text).slice(0, MOST_WORDS), []];
    while (typed.length) {
      const opens = (phrase) => phrase.every((word, at) => stem(word) === stem(typed[at] ?? ""));
      let length = Math.max(
        1,
        ...this.#synonyms
          .flat()
          .filter(opens)
          .map((phrase) => phrase.length),
      );
      const goesOn = () =>
        typed.slice(0, length + 1).every(isCharacter) && this.term(typed.slice(0, length + 1)).hits[0];
      while (length < typed.length && goesOn()) length++;
      const isMeant = (phrase) => phrase.length === length && opens(phrase);
      const others = this.#synonyms.filter((group) => group.some(isMeant)).flat();
      terms.push(this.term(typed.splice(0, length), others));
    }
    return terms;
  }

  /** `hits` holds [place, number of words, fit] for each match, and `words` the words that surely matched. */
  term(typed, others = []) {
    const key = [...typed, others.length].join(" ");
    if (!this.#terms.has(key)) {
      if (this.#terms.size > MOST_REMEMBERED) this.#terms.clear();
      const term = { hits: [], words: new Set() };
      this.#find(
        term,
        typed.map((word) => this.#fits(word)),
      );
      for (const phrase of [...others, ...this.#spelledOut(typed.join(" "))]) {
        this.#find(
          term,
          phrase.map((word) => this.#forms(word)),
        );
      }
      this.#terms.set(key, term);
    }
    return this.#terms.get(key);
  }

  /** Adds each place where words stand in the order of `phrase`, which has a map of words to fits for each. */
  #find(term, phrase) {
    for (const first of phrase[0].keys()) {
      for (const place of first.places) {
        let fit = 1;
        for (let at = 0; at < phrase.length && fit; at++)
          fit = Math.min(fit, phrase[at].get(this.#row[place + at]) ?? 0);
        if (!fit) continue;
        term.hits.push([place, phrase.length, fit]);
        if (isSure(fit)) for (let at = 0; at < phrase.length; at++) term.words.add(this.#row[place + at].word);
      }
    }
  }

  /** The commonest name that has these initials, if the texts use them as a word. */
  #spelledOut(initials) {
    const phrases = this.#known.has(initials) ? [...(this.#byInitials.get(initials)?.values() ?? [])] : [];
    const count = ([first, ...rest]) =>
      this.#known
        .get(first)
        .places.filter((place) => rest.every((word, at) => this.#row[place + at + 1]?.word === word)).length;
    const counted = phrases.map((phrase) => [phrase, count(phrase)]).sort((a, b) => b[1] - a[1]);
    return counted[0]?.[1] >= COMMON ? [counted[0][0]] : [];
  }

  #forms(word) {
    const wanted = stem(word);
    return this.#fitting((known) => known.stem === wanted && FIT.synonym);
  }

  #fits(typed) {
    const [typedStem, isCode, isNumber] = [stem(typed), isDice(typed), /^\d+$/.test(typed)];
    const slip = this.#known.has(typed) ? FIT.unlikelySlip : FIT.slip;
    const allowed = typed.length < 4 ? 0 : typed.length < 7 || this.#known.has(typed) ? 1 : 2;
    return this.#fitting(({ word, stem }) => {
      if (word === typed) return FIT.same;
      if (isCode || isNumber) return isCode && isDice(word) && FIT.dice;
      if (stem === typedStem) return FIT.form;
      if (word.startsWith(typed)) return FIT.start + (0.1 * typed.length) / word.length;
      const most = word[0] === typed[0] ? allowed : Math.min(allowed, 1);
      const wrong = Math.min(slips(typed, word, most), typedStem.length > 4 ? slips(typedStem, stem, 1) : Infinity);
      return wrong <= most && slip + (most - wrong) / 50;
    });
  }

  #fitting(fitOf) {
    const fits = new Map();
    for (const known of this.#known.values()) {
      const fit = fitOf(known);
      if (fit) fits.set(known, fit);
    }
    return fits;
  }
}
