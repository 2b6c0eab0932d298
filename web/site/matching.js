// Finds where the things that were typed stand in some texts: as they are, in another form, misspelt, or in other words.
import { FIT, isCharacter, isDice, isSure, slips, stem, words } from "./words.js";

const MOST_WORDS = 12;
const MOST_REMEMBERED = 100; // terms, since each keystroke changes only the last
const COMMON = 3; // times that a phrase must occur for its initials to stand for it

/** A bit for each letter in a text. Letters may share one. */
function lettersOf(text) {
  let bits = 0;
  for (let at = 0; at < text.length; at++) bits |= 1 << text.charCodeAt(at);
  return bits;
}

/** Whether more than `most` of some letters are not among others. Each takes a slip, and this is far quicker to tell. */
function lacks(others, letters, most) {
  let lacking = letters & ~others;
  for (let excused = 0; excused < most; excused++) lacking &= lacking - 1;
  return lacking !== 0;
}

/** Every word of every text stands in one row, with a gap after each text, so that neighbours can be told. */
export class Matcher {
  #filler; // the words of a question that don't say what it is about
  #synonyms; // groups of phrases, each a list of words
  #known = new Map(); // each word: its stem, the letters of both, and its places in the row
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
      if (!known) {
        const itsStem = stem(word);
        this.#known.set(word, (known = { word, stem: itsStem, letters: lettersOf(word + itsStem), places: [] }));
      }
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

  /** `hits` holds { places, length, fit } for each run of words that matches, and `words` the words that surely matched. */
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
    const { length } = phrase;
    const add = (places, fit) => {
      term.hits.push({ places, length, fit });
      if (isSure(fit)) for (let at = 0; at < length; at++) term.words.add(this.#row[places[0] + at].word);
    };
    for (const [first, firstFit] of phrase[0]) {
      if (length === 1) add(first.places, firstFit);
      for (const place of length > 1 ? first.places : []) {
        let fit = firstFit;
        for (let at = 1; at < length && fit; at++) fit = Math.min(fit, phrase[at].get(this.#row[place + at]) ?? 0);
        if (fit) add([place], fit);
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
    const [typedLetters, stemLetters] = [typed, typedStem].map(lettersOf);
    return this.#fitting(({ word, stem, letters }) => {
      if (word === typed) return FIT.same;
      if (isCode || isNumber) return isCode && isDice(word) && FIT.dice;
      if (stem === typedStem) return FIT.form;
      if (word.startsWith(typed)) return FIT.start + (0.1 * typed.length) / word.length;
      if (!allowed || (lacks(letters, typedLetters, allowed) && lacks(letters, stemLetters, 1))) return 0;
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
