// The search dialog: a combobox whose options are links. The index and its ranking load when first wanted.
import { h } from "../dom.js";
import { load } from "../loading.js";
import { guardDoubleTaps } from "../play/double-taps.js";
import { root } from "../root.js";
import { t } from "../strings.js";
import { badge } from "./badge.js";
import { words } from "./words.js";

const MOST_RESULTS = 20;
const MOST_AFTER_THEM = 5; // from other games
const EXCERPT = { before: 40, length: 140 };

const opener = document.querySelector(".open-search");
const dialog = document.querySelector(".finder");
const [input, closeButton] = dialog.querySelector("form").elements;
const status = dialog.querySelector("[role=status]");
const list = dialog.querySelector("[role=listbox]");
const { reading } = dialog.dataset;
let loading = null;
let loaded = null;

const textOf = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;

function fromZensical({ location, title, text, path }) {
  const game = Object.keys(gameNames()).find((id) => location.startsWith(`${id}/`));
  return { location, title: textOf(title), text: textOf(text), page: path.join(" · "), game };
}

const gameNames = () =>
  Object.fromEntries([...document.querySelectorAll(".game-tabs a")].map((tab) => [tab.dataset.game, tab.textContent]));

async function loadIndex() {
  const modules = ["matching.js", "ranking.js"].map((name) => load(new URL(name, import.meta.url)));
  const [response, { Matcher }, { Index }] = await Promise.all([
    fetch(new URL(dialog.dataset.index, root)),
    ...modules,
  ]);
  const { games = gameNames(), docs, items } = await response.json();
  const matcher = new Matcher(t("search_filler"), t("search_synonyms"));
  return { games, index: new Index(docs ?? items.map(fromZensical), matcher) };
}

const read = new Map(); // the same few thousand pieces are met at every keystroke
const wordsIn = (piece) => read.get(piece) ?? read.set(piece, words(piece)).get(piece);

/** The part of a text around its first match, with the matching words marked. */
function excerpt(text, matches, fromStart) {
  const pieces = text.split(/([\p{L}\p{N}+]+)/u);
  const isMatch = (piece, at) => at % 2 === 1 && wordsIn(piece).some(matches);
  let start = fromStart ? 0 : Math.max(pieces.findIndex(isMatch), 0);
  for (let room = EXCERPT.before; start > 0 && room > 0;) room -= pieces[--start].length;
  const shown = start > 0 ? ["… "] : [];
  let at = start;
  for (let room = EXCERPT.length; at < pieces.length && room > 0; room -= pieces[at++].length) {
    shown.push(isMatch(pieces[at], at) ? h("mark", {}, pieces[at]) : pieces[at]);
  }
  return at < pieces.length ? [...shown, " …"] : shown;
}

function option(doc, at, matches) {
  const { title, page, game, text = "" } = doc;
  const href = new URL(doc.location, root);
  const hasSeveral = Object.keys(loaded.games).length > 1;
  return h(
    "a",
    { class: "result", href, id: `result-${at}`, role: "option", tabindex: -1, "data-game": game },
    h("b", {}, title),
    " ",
    game && hasSeveral && h("span", { class: "result-game" }, loaded.games[game]),
    " ",
    h("small", {}, page !== title && page),
    " ",
    badge(doc.status),
    " ",
    h("span", { class: "result-text" }, excerpt(text, matches, ["entry", "ruling"].includes(doc.kind))),
  );
}

const options = () => [...list.querySelectorAll("[role=option]")];
const selected = () => list.querySelector("[aria-selected=true]");

function select(chosen) {
  for (const each of options()) each.setAttribute("aria-selected", each === chosen);
  if (chosen) input.setAttribute("aria-activedescendant", chosen.id);
  else input.removeAttribute("aria-activedescendant");
}

function showResults() {
  const query = input.value.trim();
  const { here, elsewhere, matches } = loaded.index.search(query, reading);
  const own = here.slice(0, MOST_RESULTS).map((doc, at) => option(doc, at, matches));
  const others = elsewhere
    .slice(0, own.length > 1 ? MOST_AFTER_THEM : MOST_RESULTS)
    .map((doc, at) => option(doc, own.length + at, matches));
  const title = own.length ? t("search_elsewhere") : t("search_none_here", { game: loaded.games[reading] });
  const heading = h("div", { class: "other-games", "aria-hidden": true }, title);
  list.replaceChildren(
    ...own,
    ...(others.length ? [h("div", { role: "group", "aria-label": title }, heading, others)] : []),
  );
  const n = own.length + others.length;
  list.hidden = !n;
  list.scrollTop = 0;
  status.textContent = n ? `${t("search_found")}: ${n}` : query && t("search_none");
  select(options()[0]);
  input.setAttribute("aria-expanded", n > 0);
}

async function update() {
  if (!loaded) {
    status.textContent = t("search_loading");
    loaded = await (loading ??= loadIndex()).catch(() => (loading = null));
  }
  if (loaded) showResults();
  else status.textContent = t("search_failed");
}

export function open(query) {
  if (!dialog.open) dialog.showModal();
  if (query) input.value = query;
  if (list.children.length) input.select(); // an earlier search, to type over
  update();
}

opener.addEventListener("click", () => open());
input.addEventListener("input", update);
addEventListener("online", () => dialog.open && !loaded && update());
guardDoubleTaps(opener);
guardDoubleTaps(dialog);

addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, select, textarea, [contenteditable]");
  if (typing || event.key !== "/" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  open();
});

input.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing || !(step || event.key === "Escape")) return;
  event.preventDefault(); // on Escape, a search field would only clear itself
  if (!step) return dialog.close();
  const all = options();
  select(all.at((all.indexOf(selected()) + step) % all.length));
  selected()?.scrollIntoView({ block: "nearest" });
});

input.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!selected()) await update();
  if (dialog.open) selected()?.click();
});

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || closeButton.contains(target) || target.closest("a")) dialog.close();
});

const asked = new URLSearchParams(location.search).get("q");
if (asked) open(asked);
