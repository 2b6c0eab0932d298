// Sorts and filters each long table. The choice is in the address, so that it can be shared and survives a reload.
import { h } from "../dom.js";
import { plain } from "../site/words.js";
import { t } from "../strings.js";
import { readColumn, sorted } from "./columns.js";

const AT_FIRST = 150; // rows: laying out thousands at each key would make typing lag

const slug = (text) => plain(text).match(/[\p{L}\d]+/gu)?.join("-") ?? "";
const option = (value, text) => h("option", { value }, text);
const field = (name, ...controls) => h("label", { class: "field" }, name, ...controls);

/** A column's controls. Each one's `name` is its key in the address. */
function filterFor(column) {
  const { name, key, options, isRange } = column;
  if (options.length)
    return field(name, h("select", { name: `by-${key}` }, option("", t("table_any")), options.map((it) => option(it, it))));
  if (!isRange) return null;
  const end = (which) =>
    h("input", { type: "number", step: "any", name: `${which}-${key}`, placeholder: t(`table_${which}`), "aria-label": `${name}: ${t(`table_${which}`)}` });
  return h("div", { class: "field" }, name, h("span", { class: "ends" }, end("least"), end("most")));
}

function controlsFor(columns) {
  const orders = columns.map(({ name, key }) => [
    option(key, t("table_ascending", { column: name })),
    option(`-${key}`, t("table_descending", { column: name })),
  ]);
  const sort = field(t("table_sort"), h("select", { name: "sort" }, option("", t("table_unsorted")), orders));
  const panel = h("div", { class: "fields", hidden: true }, sort, columns.slice(1).map(filterFor));
  const toggle = h("button", { class: "button", type: "button", "aria-expanded": false });
  const find = h("input", { type: "search", name: "find", placeholder: t("table_find_hint"), "aria-label": t("table_find") });
  const count = h("span", { role: "status" });
  const clear = h("button", { class: "clear", type: "button" }, t("table_clear"));
  const form = h(
    "form",
    { class: "table-controls site-only", autocomplete: "off", onsubmit: () => false },
    h("div", { class: "always" }, find, toggle),
    panel,
    h("p", { class: "hint" }, count, clear),
  );
  toggle.addEventListener("click", () => toggle.setAttribute("aria-expanded", !(panel.hidden = !panel.hidden)));
  return { form, panel, toggle, find, count, clear };
}

/** The positions of the rows that a choice lets through, in its order. */
function chosenRows(choice, columns, searched) {
  const words = plain(choice.find).split(/\s+/).filter(Boolean);
  const tests = [(at) => words.every((word) => searched[at].includes(word))];
  for (const { key, values, sizes } of columns) {
    const [wanted, least, most] = ["by", "least", "most"].map((kind) => choice[`${kind}-${key}`]);
    if (wanted) tests.push((at) => values[at].includes(wanted));
    if (least) tests.push((at) => sizes[at] >= Number(least));
    if (most) tests.push((at) => sizes[at] <= Number(most));
  }
  const found = [...searched.keys()].filter((at) => tests.every((test) => test(at)));
  const by = columns.find(({ key }) => key === choice.sort.replace(/^-/, ""));
  return by ? sorted(found, by, choice.sort.startsWith("-")) : found;
}

/** `prefix` keeps its keys in the address apart from those of the page's other tables. */
function enhance(box, prefix) {
  const table = box.querySelector("table");
  const [headings, body] = [[...table.tHead.rows[0].cells], table.tBodies[0]];
  const rows = [...body.rows];
  const columns = headings.map((heading) => readColumn(heading, rows));
  columns.forEach((column, at) => {
    const key = slug(column.name);
    column.key = key && !columns.some((other) => other.key === key) ? key : `column-${at + 1}`;
  });
  const searched = rows.map((_, at) => plain(columns.map(({ texts }) => texts[at]).join("\n")));
  const { form, panel, toggle, find, count, clear } = controlsFor(columns);
  const inputs = [...form.querySelectorAll("[name]")];
  const sort = panel.querySelector("[name=sort]");
  const more = h("button", { class: "button table-more site-only", type: "button", hidden: true });
  let shown = rows;

  function describe(choice, found) {
    const set = inputs.filter((input) => input !== find && input.value).length;
    toggle.textContent = set ? t("table_options_set", { n: set }) : t("table_options");
    const counts = { n: found, all: rows.length };
    count.textContent = t(found === rows.length ? "table_rows" : found ? "table_matching" : "table_none", counts);
    clear.hidden = !(set || find.value);
    columns.forEach(({ key }, at) => {
      const way = { [key]: "ascending", [`-${key}`]: "descending" }[choice.sort];
      if (way) headings[at].setAttribute("aria-sort", way);
      else headings[at].removeAttribute("aria-sort");
    });
  }

  function draw(most = AT_FIRST) {
    const choice = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    const found = chosenRows(choice, columns, searched).map((at) => rows[at]);
    const wanted = found.slice(0, most);
    if (wanted.length !== shown.length || wanted.some((row, at) => row !== shown[at])) body.replaceChildren(...wanted);
    shown = wanted;
    more.hidden = wanted.length === found.length;
    more.textContent = t("table_show_all", { n: found.length });
    describe(choice, found.length);
  }

  function changed(most) {
    draw(most);
    const address = new URL(location);
    for (const { name, value } of inputs) {
      if (value) address.searchParams.set(prefix + name, value);
      else address.searchParams.delete(prefix + name);
    }
    history.replaceState(history.state, "", address);
  }

  function readAddress() {
    const asked = new URLSearchParams(location.search);
    for (const input of inputs) input.value = asked.get(prefix + input.name) ?? "";
    draw(location.hash || !inputs.some((input) => input.value) ? Infinity : AT_FIRST);
  }

  /** A link may lead to a row that is filtered out. */
  function showTarget() {
    const isTarget = (element) => `#${encodeURI(element.id)}` === location.hash;
    const target = rows.flatMap((row) => (row.isConnected ? [] : [...row.querySelectorAll("[id]")])).find(isTarget);
    if (!target) return;
    for (const input of inputs) if (input !== sort) input.value = "";
    changed(Infinity);
    location.replace(location.hash);
  }

  headings.forEach((heading, at) => {
    const { key, name } = columns[at];
    if (!name || heading.querySelector("a")) return;
    const onclick = () => {
      sort.value = { [key]: `-${key}`, [`-${key}`]: "" }[sort.value] ?? key;
      changed();
    };
    heading.append(h("button", { class: "sorter", type: "button", onclick }, ...heading.childNodes));
  });
  form.addEventListener("input", () => changed());
  clear.addEventListener("click", () => {
    form.reset();
    changed();
    toggle.focus();
  });
  more.addEventListener("click", () => {
    const next = shown.length;
    draw(Infinity);
    Object.assign(shown[next], { tabIndex: -1 }).focus({ preventScroll: true });
  });
  addEventListener("popstate", readAddress);
  addEventListener("hashchange", showTarget);
  addEventListener("beforeprint", () => draw(Infinity));
  box.before(form);
  box.after(more);
  readAddress();
}

document.querySelectorAll("article .table.long").forEach((box, at) => enhance(box, at ? `${at + 1}-` : ""));
