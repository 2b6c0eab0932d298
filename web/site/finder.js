// The search dialog: a combobox whose options are links. It and the index load when first wanted.
import { h } from "../dom.js";
import { root } from "../root.js";
import { Index, isEntry } from "./ranking.js";
import { words } from "./words.js";

const MOST_RESULTS = 20;
const EXCERPT = { before: 40, length: 140 };

const dialog = document.querySelector(".finder");
const [input, closeButton] = dialog.querySelector("form").elements;
const status = dialog.querySelector("[role=status]");
const list = dialog.querySelector("[role=listbox]");
let loading = null;

const textOf = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;
const fromZensical = ({ location, title, text, path }) => ({
  location,
  title: textOf(title),
  text: textOf(text),
  page: path.join(" · "),
});

async function load() {
  const response = await fetch(new URL(dialog.dataset.index, root));
  const { games = {}, docs, items } = await response.json();
  return { games, index: new Index(docs ?? items.map(fromZensical), dialog.dataset.filler) };
}

/** The part of a text around its first match, with the matching words marked. */
function excerpt(text, matches, fromStart) {
  const pieces = text.split(/([\p{L}\p{N}+]+)/u);
  const isMatch = (piece, at) => at % 2 === 1 && words(piece).some(matches);
  let start = fromStart ? 0 : Math.max(pieces.findIndex(isMatch), 0);
  for (let room = EXCERPT.before; start > 0 && room > 0;) room -= pieces[--start].length;
  const shown = start > 0 ? ["… "] : [];
  let at = start;
  for (let room = EXCERPT.length; at < pieces.length && room > 0; room -= pieces[at++].length) {
    shown.push(isMatch(pieces[at], at) ? h("mark", {}, pieces[at]) : pieces[at]);
  }
  return at < pieces.length ? [...shown, " …"] : shown;
}

function option(doc, at, games, matches) {
  const { title, page, game, text = "" } = doc;
  const href = new URL(doc.location, root);
  return h(
    "a",
    { class: "result", href, id: `result-${at}`, role: "option", tabindex: -1, "data-game": game },
    h("b", {}, title),
    " ",
    game && h("span", { class: "result-game" }, games[game]),
    " ",
    h("small", {}, page !== title && page),
    " ",
    h("span", { class: "result-text" }, excerpt(text, matches, isEntry(doc))),
  );
}

const selected = () => list.querySelector("[aria-selected=true]");

function select(chosen) {
  for (const each of list.children) each.ariaSelected = each === chosen;
  if (chosen) input.setAttribute("aria-activedescendant", chosen.id);
  else input.removeAttribute("aria-activedescendant");
  requestAnimationFrame(() => selected()?.scrollIntoView({ block: "nearest" }));
}

async function update() {
  const loaded = await (loading ??= load()).catch(() => (loading = null));
  if (!loaded) {
    status.textContent = dialog.dataset.failed;
    return;
  }
  const query = input.value.trim();
  const { docs, matches } = query ? loaded.index.search(query, dialog.dataset.reading) : { docs: [] };
  list.replaceChildren(...docs.slice(0, MOST_RESULTS).map((doc, at) => option(doc, at, loaded.games, matches)));
  list.hidden = !docs.length;
  input.ariaExpanded = !list.hidden;
  status.textContent = docs.length ? `${dialog.dataset.found}: ${list.children.length}` : query && dialog.dataset.none;
  select(list.firstChild);
}

input.addEventListener("input", update);

input.addEventListener("keydown", (event) => {
  if (event.key === "ArrowDown") select(selected()?.nextSibling ?? list.firstChild);
  else if (event.key === "ArrowUp") select(selected()?.previousSibling ?? list.lastChild);
  else if (event.key === "Escape")
    dialog.close(); // a search field would only clear itself
  else return;
  event.preventDefault();
});

input.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!selected()) await update();
  selected()?.click();
});

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || closeButton.contains(target) || target.closest("a")) dialog.close();
});

export function open(query) {
  if (!dialog.open) dialog.showModal();
  if (query) input.value = query;
  if (list.children.length) input.select(); // an earlier search, to type over
  update();
}
