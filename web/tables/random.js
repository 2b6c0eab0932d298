// Rolls on a random table, and on each table that the row leads to.
import { h } from "../dom.js";
import { printed } from "../numbers.js";
import { rollDice } from "../play/dice.js";
import { t } from "../strings.js";

const MOST_ROLLS = 30; // for one tap, as a table may lead back to itself

/** `data-rows` gives each row's least and most, which are null at an open end, and then the tables that it leads to. */
function rollOn(table) {
  const { total } = rollDice(table.dataset.dice);
  const rows = JSON.parse(table.dataset.rows);
  const at = rows.findIndex(([least, most]) => total >= (least ?? total) && total <= (most ?? total));
  return { total, row: (table.content ?? table).querySelector("tbody").rows[at], then: rows[at].slice(2) };
}

/** A row's cells, less its totals and its chance. The copy takes none of its anchors. */
function copyOf(row, withChance) {
  const cells = [...row.cells].slice(1, withChance ? -1 : undefined).map((cell) => cell.cloneNode(true));
  const copy = h("div", {}, cells.map((cell, at) => [at > 0 && " · ", ...cell.childNodes]));
  for (const extra of copy.querySelectorAll(".then, .edit-rule")) extra.remove();
  for (const anchor of copy.querySelectorAll("[id]")) anchor.removeAttribute("id");
  return copy;
}

function enhance(box) {
  const tables = [box, ...box.querySelectorAll("template")];
  const result = h("div", { class: "rolled", role: "status", "data-no-roll": true });
  const button = box.querySelector(".roller button");
  box.querySelector(".roller").append(result);

  button.addEventListener("click", () => {
    box.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const lines = [];
    const waiting = [box];
    while (waiting.length && lines.length < MOST_ROLLS) {
      const table = waiting.shift();
      const { total, row, then } = rollOn(table);
      const copy = copyOf(row, "chances" in table.dataset);
      if (lines.length) copy.prepend(h("i", {}, table.dataset.name), ": ");
      else row.setAttribute("aria-current", true);
      lines.push(h("div", {}, h("b", {}, printed(total)), " ", copy));
      waiting.unshift(...then.flatMap((name) => tables.filter((each) => each.dataset.table === name)));
    }
    result.replaceChildren(...lines, waiting.length ? h("p", { class: "hint" }, t("random_endless")) : "");
  });
}

document.querySelectorAll("article .random-table").forEach(enhance);
